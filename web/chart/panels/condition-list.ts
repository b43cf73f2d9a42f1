import { css, html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { styleMap } from 'lit/directives/style-map.js';
import { formatPercent } from '../../i18n/numbers.js';
import { LONGEST_NAME, shortened } from '../../i18n/text.js';
import { Component } from '../../ui/component.js';
import { define } from '../../ui/define.js';
import { figuresOf } from '../data/conditions.js';
import type { Series } from '../data/settings.js';
import { markerFor, markerIcon } from '../drawing/markers.js';

/** The chance of yes of each condition, in figures and as a share of a bar. */
@define('pipsum-conditions')
export class ConditionList extends Component {
  static override styles = [
    Component.styles,
    css`
      :host {
        display: grid;
        min-height: 0;
      }
      /* It scrolls in an element of fixed height. */
      .list {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        align-content: safe center;
        gap: 8px;
        overflow: auto;
        outline-offset: -2px;
      }
      ul {
        list-style: none;
      }
      li {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 4px;
        font-variant-numeric: tabular-nums;
        overflow-wrap: anywhere;
      }
      .head {
        display: flex;
        gap: 8px;
        align-items: center;
      }
      .roll {
        flex: 1;
        font-size: 14px;
      }
      .percent {
        font-size: 22px;
        line-height: 1.2;
        letter-spacing: -0.02em;
      }
      .bar {
        position: relative;
        height: 12px;
        border: 1px solid var(--line);
        border-radius: 4px;
        background: var(--sunken);
        print-color-adjust: exact;
      }
      .yes {
        height: 100%;
        border-radius: 3px;
      }
      .thrown {
        position: absolute;
        inset-block: -4px;
        border-left: 3px solid var(--text);
      }
      .title {
        min-height: 24px;
      }
      .stale .percent {
        color: var(--muted);
      }
      .stale .bar {
        opacity: 0.35;
      }
      .alone li {
        gap: 10px;
      }
      .alone .percent {
        font-size: 48px;
      }
      .alone .bar {
        height: 28px;
      }
      .alone .small {
        font-size: 16px;
      }
    `,
  ];

  @property({ attribute: false }) series: Series[] = [];
  /** Whether other rolls are shown too, so that each needs its name. */
  @property({ type: Boolean }) isCompared = false;
  @property({ type: Boolean }) outOfDate = false;

  protected override render(): TemplateResult {
    return html`<div
      class=${classMap({ list: true, alone: !this.isCompared, stale: this.outOfDate })}
      role="group"
      aria-labelledby="title"
      tabindex="0"
    >
      <p class="row apart title">
        <span class="label" id="title">${this.words.condition.title}</span
        >${this.outOfDate ? html`<span class="badge">${this.words.common.outOfDate}</span>` : nothing}
      </p>
      <ul class="stack">
        ${this.series.map((one) => this.renderCondition(one))}
      </ul>
    </div>`;
  }

  private renderCondition(series: Series): TemplateResult {
    const { name, slot } = series;
    const { yes, details, thrown } = figuresOf(series, this.words);
    const filled = styleMap({
      width: `${yes.upperBound ? 0 : (100 * yes.value).toFixed(2)}%`,
      background: `var(${markerFor(slot).colour})`,
    });
    return html`<li>
      <p class="head">
        ${this.isCompared ? html`${markerIcon(slot)}<span class="roll whole">${shortened(name, LONGEST_NAME)}</span>` : nothing}
        <strong class="percent">${formatPercent(yes)}</strong>
      </p>
      <div class="bar" aria-hidden="true">
        <div class="yes" style=${filled}></div>
        ${thrown ? html`<div class="thrown" style=${styleMap({ left: `calc(${thrown.share.toFixed(4)} * (100% - 3px))` })}></div>` : nothing}
      </div>
      <p class="small">${details.join(' · ')}</p>
      ${thrown ? html`<p class="small">${thrown.text}</p>` : nothing}
    </li>`;
  }
}
