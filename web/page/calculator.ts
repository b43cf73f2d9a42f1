import { css, html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { markerIcon } from '../chart/markers.js';
import '../chart/panel.js';
import type { ChartSettings, Series } from '../chart/settings.js';
import { formatBound } from '../i18n/numbers.js';
import '../table/figures.js';
import '../table/table.js';
import { define } from '../ui/define.js';
import { Part } from '../ui/part.js';
import type { Calculation } from './calculation.js';
import './dice-picker.js';
import './export/menu.js';
import './guide/guide.js';
import { renderLinkProblems } from './link-problems.js';
import './question-box.js';
import type { Question } from './question.js';
import './roll-list.js';
import './throw-box.js';
import type { Throwing } from './throwing.js';
import './versus.js';
import type { Workspace } from './workspace.js';

/** The Calculate tab: it lays out the parts, and joins them to the calculation. */
@define('pipsum-calculator')
export class Calculator extends Part {
  static override styles = [
    Part.styles,
    css`
      :host {
        display: grid;
        grid-template-columns: 340px minmax(0, 1fr);
        gap: 16px;
        align-items: start;
      }
      .column {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 16px;
      }
      .title {
        display: flex;
        gap: 8px;
        align-items: center;
        min-height: 24px;
      }
      .title h2 {
        flex: none;
      }
      .title .badge:first-of-type {
        margin-inline-start: auto;
      }
      .summary {
        padding-top: 14px;
        border-top: 1px solid var(--line);
      }
      @media (max-width: 860px) {
        :host {
          grid-template-columns: minmax(0, 1fr);
          gap: 12px;
        }
        .column {
          display: contents;
        }
        .dice {
          order: -2;
        }
        .chart {
          order: -1;
        }
        .export {
          order: 1;
        }
      }
    `,
  ];

  // It changes in place, so every render of the parent counts as a change.
  @property({ attribute: false, hasChanged: () => true }) workspace!: Workspace;
  // The roll whose count was being typed when the typing went wrong.
  @state() private faultyCountOf: string | undefined;

  private get calculation(): Calculation {
    return this.workspace.calculation;
  }

  protected override willUpdate(): void {
    if (this.faultyCountOf !== this.calculation.selected?.roll.text) this.faultyCountOf = undefined;
  }

  protected override render(): TemplateResult {
    const { calculation, words } = this;
    const { series, settings } = calculation;
    const shown = series.find((one) => one.selected);
    const outOfDate =
      calculation.isOutOfDate || this.faultyCountOf !== undefined || this.workspace.linkIsBroken;
    const staleBadge = outOfDate
      ? html`<span class="badge">${words.common.outOfDate}</span>`
      : nothing;
    return html`<div class="column">
        ${this.renderDice()}
        <section class="card stack" aria-labelledby="question" ?hidden=${!shown}>
          <div class="title">
            <h2 id="question">${words.question.heading}</h2>
            ${staleBadge}
          </div>
          <pipsum-question
            .look=${this.look}
            .words=${words}
            .series=${series}
            .question=${calculation.question}
            @question=${(event: CustomEvent<Question>) => calculation.change({ question: event.detail })}
          ></pipsum-question>
        </section>
        <section class="card stack throwing" aria-labelledby="throwing" ?hidden=${!shown}>
          <h2 id="throwing">${words.throwing.heading}</h2>
          <pipsum-throw-box
            .words=${words}
            .throwing=${calculation.throwing}
            .throws=${shown?.throws}
            @throwing=${(event: CustomEvent<Throwing | null>) => calculation.change({ throwing: event.detail ?? undefined })}
          ></pipsum-throw-box>
        </section>
        <section class="card stack export" aria-labelledby="export">
          <h2 id="export">${words.export.heading}</h2>
          <pipsum-export
            .words=${words}
            .series=${series}
            .settings=${settings}
            .workspace=${this.workspace}
          ></pipsum-export>
        </section>
      </div>
      <div class="column">
        <section class="card stack chart" aria-label=${words.chart.heading}>
          <pipsum-chart-panel
            .words=${words}
            .series=${series}
            .settings=${settings}
            .look=${this.look}
            .outOfDate=${outOfDate}
            @settings=${(event: CustomEvent<ChartSettings>) => calculation.change({ settings: event.detail })}
          ></pipsum-chart-panel>
          ${shown ? this.renderSummary(shown, staleBadge) : nothing}
        </section>
        ${
          series.length > 1
            ? html`<section class="card stack" aria-labelledby="versus">
                <div class="title">
                  <h2 id="versus">${words.versus.heading}</h2>
                  ${staleBadge}
                </div>
                <pipsum-versus .words=${words} .series=${series}></pipsum-versus>
              </section>`
            : nothing
        }
        <section class="card stack" aria-labelledby="table" ?hidden=${!shown}>
          <div class="title">
            <h2 id="table">${words.table.heading}</h2>
            <span class="roll small">${shown?.name}</span>${staleBadge}
          </div>
          <pipsum-table
            .words=${words}
            .result=${shown?.result}
            .name=${shown?.name ?? ''}
          ></pipsum-table>
        </section>
      </div>`;
  }

  private renderDice(): TemplateResult {
    const {
      calculation,
      calculation: { selected },
      words,
    } = this;
    const onRoll = (event: CustomEvent<string>): void => {
      this.faultyCountOf = undefined;
      if (selected) calculation.write(selected, event.detail);
    };
    return html`<section class="card stack dice" aria-labelledby="dice">
      <h2 id="dice" class="unseen">${words.dice.heading}</h2>
      <pipsum-dice-picker
        .words=${words}
        .roll=${selected?.roll.text ?? ''}
        .faulty=${this.faultyCountOf !== undefined}
        @roll=${onRoll}
        @faulty=${() => (this.faultyCountOf = selected?.roll.text)}
      ></pipsum-dice-picker>
      <pipsum-roll-list .words=${words} .calculation=${calculation}></pipsum-roll-list>
      <pipsum-guide
        .words=${words}
        @example=${(event: CustomEvent<string[]>) => this.workspace.showExample(event.detail)}
      ></pipsum-guide>
      ${renderLinkProblems(this.workspace, words)}
    </section>`;
  }

  private renderSummary({ name, slot, result }: Series, staleBadge: unknown): TemplateResult {
    const { figures } = this.words;
    return html`<div class="summary stack">
      <div class="title">
        ${this.calculation.entries.length > 1 ? markerIcon(slot) : nothing}
        <strong class="roll">${name}</strong>
        ${staleBadge}
        <span class=${result.exact ? 'badge good' : 'badge'}
          >${result.exact ? figures.exact : figures.approximate}</span
        >
      </div>
      <pipsum-figures .words=${this.words} .result=${result}></pipsum-figures>
      ${result.exact ? nothing : html`<p class="small">${result.resolution > 0 ? figures.unresolved : figures.approximateNote}</p>`}
      ${result.cutoff > 0 ? html`<p class="small">${figures.cutoff(formatBound(result.cutoff))}</p>` : nothing}
    </div>`;
  }
}
