import { css, html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { sentences } from '../../i18n/text.js';
import { Component } from '../../ui/component.js';
import { define } from '../../ui/define.js';
import { iconButton, type IconName } from '../../ui/icons.js';
import { LazyModule } from '../../ui/lazy-module.js';
import { Memo } from '../../ui/memo.js';
import { splitByKind } from '../data/kinds.js';
import { fullRange, isSameRange, panAndZoom, shownRange, unitOf } from '../data/range.js';
import type { Columns } from '../data/sampling.js';
import {
  type ChartSettings,
  DEFAULT_SETTINGS,
  type Range,
  type Series,
  type SweepPlot,
} from '../data/settings.js';
import type { PictureList } from '../pictures/picture-list.js';
import './condition-list.js';
import {
  describeColumns,
  panelStyles,
  plotAreaClass,
  renderName,
  renderViews,
} from './panel-parts.js';
import './plot.js';

/**
 * The charts of some rolls, with their controls. Emits `settings` with the new ones, and `outcome`
 * with a name to ask about; its parent keeps them.
 */
@define('pipsum-chart-panel')
export class ChartPanel extends Component {
  static override styles = [
    Component.styles,
    panelStyles,
    css`
      pipsum-plot,
      .empty {
        position: absolute;
        inset: 0;
      }
      .bare {
        gap: 0;
      }
      .empty {
        display: grid;
        place-items: center;
      }
      .conditions {
        display: grid;
        flex: 0 1 auto;
        grid-template-rows: minmax(0, 1fr);
        min-height: 72px;
        order: -2;
      }
      pipsum-pictures {
        order: -2;
      }
      .bare pipsum-pictures:not(:only-child) {
        margin-bottom: 6px;
      }
      .pictures {
        flex: 1 0 auto;
      }
      .pictures:only-child {
        flex: auto;
        min-height: 0;
      }
      .conditions:last-child {
        flex: auto;
      }
      :is(.conditions, .pictures):not(:last-child) {
        padding-bottom: 12px;
        border-bottom: 1px solid var(--line);
      }
      .name {
        display: flex;
        gap: 8px;
        align-items: center;
        order: -2;
        font-size: 14px;
      }
      .bare .name {
        margin-top: 6px;
      }
      .caption {
        flex: 1 1 220px;
      }
      .zoom {
        gap: 0;
        margin-inline-start: auto;
      }
    `,
  ];

  @property({ attribute: false }) series: Series[] = [];
  @property({ attribute: false }) settings: ChartSettings = DEFAULT_SETTINGS;
  @property({ type: Boolean }) outOfDate = false;
  /** Without buttons. */
  @property({ type: Boolean }) bare = false;
  /** Reloads the page, should the code of a picture fail to load. */
  @property({ attribute: false }) reload: (() => void) | undefined;
  @state() private totalsPerPoint = 1;

  private readonly lastSplit = new Memo(splitByKind);
  private readonly picturesCode = new LazyModule(
    this,
    () => import('../pictures/picture-list.js'),
    () => this.reload?.(),
  );

  /** For the reader's own choice, which the focus follows. Without values, it goes back to the sweep. */
  openMember(member: string | undefined): void {
    this.renderRoot.querySelector<PictureList>('pipsum-pictures')?.moveFocus();
    this.change({ member, zoom: undefined });
  }

  /** The series that go on the axis of totals. */
  private get totals(): Series[] {
    return this.lastSplit.of(this.series).totals;
  }

  protected override render(): TemplateResult {
    const { conditions, totals, others } = this.lastSplit.of(this.series);
    const isMixed = conditions.length + others.length > 0;
    const hasPictures = others.length > 0 || this.series.some(({ member }) => member);
    return html`<div class=${this.bare ? 'panel bare' : 'panel'}>
      ${hasPictures ? this.picturesCode.render(this.words, () => this.renderPictures(others.length > 0)) : nothing}
      ${conditions.length > 0 ? this.renderConditions(conditions) : nothing}
      ${isMixed && totals.length === 1 ? totals.map(renderName) : nothing}
      ${isMixed && totals.length === 0 ? nothing : this.renderChart()}
    </div>`;
  }

  private renderPictures(hasAny: boolean): TemplateResult {
    return html`<pipsum-pictures
      class=${hasAny ? 'pictures' : ''}
      .words=${this.words}
      .look=${this.look}
      .series=${this.series}
      .bare=${this.bare}
      .outOfDate=${this.outOfDate}
      @member=${({ detail }: CustomEvent<string | null>) => this.openMember(detail ?? undefined)}
      @plot=${({ detail }: CustomEvent<SweepPlot>) => this.change({ plot: detail })}
      @outcome=${({ detail }: CustomEvent<string>) => this.emit('outcome', detail)}
    ></pipsum-pictures>`;
  }

  private renderConditions(conditions: Series[]): TemplateResult {
    return html`<div class="conditions">
      <pipsum-conditions
        .outOfDate=${this.outOfDate}
        .words=${this.words}
        .series=${conditions}
        .isCompared=${this.series.length > 1}
      ></pipsum-conditions>
    </div>`;
  }

  private renderChart(): TemplateResult {
    const { chart } = this.words;
    const { normal } = this.settings;
    const curve = html`<button
      aria-pressed=${normal}
      @click=${() => this.change({ normal: !normal })}
    >
      ${chart.normal}
    </button>`;
    return html`${this.bare ? nothing : renderViews(this.settings, this.words, (changes) => this.change(changes), curve)}
      <div class=${plotAreaClass(this.totals.length)}>${this.renderPlot()}</div>
      ${this.totals.length > 0 ? this.renderZoom() : nothing}`;
  }

  private renderPlot(): TemplateResult {
    if (this.totals.length === 0) {
      return html`<p class="empty small">
        ${this.outOfDate ? this.words.chart.nothingYet : nothing}
      </p>`;
    }
    return html`<pipsum-plot
        class=${this.outOfDate ? 'dimmed' : ''}
        .words=${this.words}
        .series=${this.totals}
        .zoomable=${!this.bare}
        .settings=${this.settings}
        .look=${this.look}
        @zoom=${(event: CustomEvent<Range>) => this.change({ zoom: event.detail })}
        @drawn=${(event: CustomEvent<Columns>) => (this.totalsPerPoint = event.detail.width)}
      ></pipsum-plot>
      ${this.outOfDate ? html`<span class="badge">${this.words.common.outOfDate}</span>` : nothing}`;
  }

  private renderZoom(): TemplateResult {
    const { chart } = this.words;
    const full = fullRange(this.totals);
    const shown = shownRange(this.totals, this.settings.zoom);
    const unit = unitOf(this.totals);
    const isPartial = !isSameRange(shown, full, unit);
    const move = (
      name: IconName,
      label: string,
      how: { scale?: number; slide?: number },
    ): TemplateResult => {
      const zoom = panAndZoom(shown, full, unit, how);
      return iconButton(name, label, () => this.change({ zoom }), {
        enabled: !isSameRange(zoom, shown, unit),
        quiet: true,
      });
    };
    const jump = (label: string, zoom: Range | undefined, enabled: boolean): TemplateResult =>
      html`<button
        class="quiet"
        aria-disabled=${!enabled}
        @click=${() => {
          if (enabled) this.change({ zoom });
        }}
      >
        ${label}
      </button>`;
    return html`<div class="row">
      <p class="caption small">
        ${sentences(...describeColumns(this.totals, this.settings, this.totalsPerPoint, this.words))}
        ${this.totalsPerPoint > 1 ? nothing : html`<span class="for-mouse" ?hidden=${this.bare}>${chart.dragToZoom}</span>`}
      </p>
      <div class="row zoom" ?hidden=${this.bare} role="group" aria-label=${chart.zoom}>
        ${move('left', chart.panLeft, { slide: -0.25 })}
        ${move('minus', chart.zoomOut, { scale: 2 })} ${move('plus', chart.zoomIn, { scale: 0.5 })}
        ${move('right', chart.panRight, { slide: 0.25 })} ${jump(chart.showAll, full, isPartial)}
        ${jump(chart.reset, undefined, this.settings.zoom !== undefined)}
      </div>
    </div>`;
  }

  private change(settings: Partial<ChartSettings>): void {
    this.emit('settings', { ...this.settings, ...settings });
  }
}
