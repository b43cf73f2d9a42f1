import { range } from 'd3-array';
import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { ChanceView } from '../../chart/data/settings.js';
import { markerIcon } from '../../chart/drawing/markers.js';
import { isHidden, type OutputChoice, withHidden } from '../../chart/outputs/output-choice.js';
import type { SeriesList } from '../../chart/outputs/series-list.js';
import { chanceIn, Transposition } from '../../chart/outputs/transposition.js';
import type { NamedResult } from '../../engine/results/lazy-program.js';
import type { Result } from '../../engine/results/result.js';
import { formatFigure, formatMedian, formatPercent, formatTotal } from '../../i18n/numbers.js';
import { PROGRAM_WORDS } from '../../i18n/program-words.js';
import { LONGEST_NAME, shortened } from '../../i18n/text.js';
import { define } from '../../ui/define.js';
import { pageEnd, pager, pageStart, ROWS_PER_PAGE } from '../../ui/pager.js';
import { PageComponent } from '../shell/page-component.js';

type OutputColumn = [heading: string, cell: (result: Result) => string];

/** One row for each output: its figures or, beside the transposed chart, its chances. Emits `choice`. */
@define('pipsum-outputs-table')
export class OutputsTable extends PageComponent {
  static override styles = [
    PageComponent.styles,
    css`
      thead th {
        color: var(--muted);
        font-size: 13px;
        font-weight: 600;
      }
      th:first-child {
        padding-block: 2px;
        padding-inline-start: 0;
        text-align: start;
      }
      tr[aria-current='true'] {
        background: var(--accent-wash);
      }
      .output {
        display: flex;
        gap: 6px;
        align-items: center;
      }
      input {
        flex: none;
        width: 24px;
        min-height: 24px;
        scale: 0.75;
        accent-color: var(--accent);
      }
      button.name {
        justify-content: start;
        min-height: 28px;
        padding: 2px 4px;
        color: var(--text);
        text-align: start;
        white-space: normal;
      }
      button.name span {
        width: max-content;
        max-width: min(20em, 52vw);
        overflow-wrap: break-word;
      }
      .tools {
        gap: 0;
        margin-inline-start: -8px;
      }
      /* The name goes on a line of its own. */
      @media (max-width: 520px) {
        .two-lines tr {
          grid-template-columns: repeat(4, minmax(0, 1fr));
        }
        .two-lines tr > * {
          padding-top: 0;
        }
        .two-lines th:first-child,
        .two-lines td[colspan] {
          grid-column: 1 / -1;
        }
        .two-lines button.name,
        .two-lines button.name span {
          min-width: 0;
          max-width: 100%;
        }
      }
    `,
  ];

  @property({ attribute: false }) outputs: NamedResult[] = [];
  @property({ attribute: false }) seriesList!: SeriesList;
  @property() view: ChanceView = 'exactly';
  @state() private first = 0;

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { selected } = this.seriesList.choice;
    // A link chooses its output before there are any.
    const isFirstRun = changed.get('outputs')?.length === 0;
    if (
      isFirstRun ||
      (changed.has('seriesList') && changed.get('seriesList')?.choice.selected !== selected)
    )
      this.first = pageStart(selected);
    this.first = Math.min(this.first, pageStart(this.outputs.length - 1));
  }

  protected override render(): TemplateResult {
    const programWords = PROGRAM_WORDS[this.words.locale];
    const rows = this.outputs.length;
    const { first } = this;
    const columns = this.columns();
    return html`<div class="stack">
      <div class="row apart" ?hidden=${rows < 2 && this.seriesList.choice.hidden.length === 0}>
        <div class="row tools">
          <button class="quiet" @click=${() => this.choose({ hidden: [] })}>
            ${programWords.showAll}
          </button>
          <button
            class="quiet"
            @click=${() => this.choose({ hidden: [{ low: 0, high: rows - 1 }] })}
          >
            ${programWords.hideAll}
          </button>
        </div>
        ${rows > ROWS_PER_PAGE ? pager(programWords.pages, { first, rows }, this.words, (row) => (this.first = row)) : nothing}
      </div>
      <div class="table" role="group" aria-label=${programWords.outputs} tabindex="0">
        <table
          class=${this.seriesList.choice.plot === 'transposed' ? '' : 'two-lines'}
          aria-label=${programWords.outputs}
        >
          <thead>
            <tr>
              <th scope="col">${programWords.output}</th>
              ${columns.map(([heading]) => html`<th scope="col">${heading}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${range(first, pageEnd(first, rows)).map((index) => this.renderRow(index, columns))}
          </tbody>
        </table>
      </div>
    </div>`;
  }

  private columns(): OutputColumn[] {
    const {
      seriesList,
      view,
      words: { figures, common, chart },
    } = this;
    if (seriesList.choice.plot === 'transposed' && seriesList.selected) {
      return new Transposition(seriesList).totals.map((total) => [
        chart.point[view](formatTotal(total)),
        (result) => formatPercent(chanceIn(result, total, view)),
      ]);
    }
    return [
      [figures.mean, ({ mean }) => formatFigure(mean)],
      [
        PROGRAM_WORDS[this.words.locale].deviation,
        ({ standardDeviation }) => formatFigure(standardDeviation),
      ],
      [figures.median, formatMedian],
      [figures.range, ({ min, max }) => common.range(formatTotal(min), formatTotal(max))],
    ];
  }

  private renderRow(index: number, columns: OutputColumn[]): TemplateResult | typeof nothing {
    const output = this.outputs[index];
    if (!output) return nothing;
    const programWords = PROGRAM_WORDS[this.words.locale];
    const { choice, series, selected } = this.seriesList;
    const { distribution: result } = output;
    const name = output.name.trim() || programWords.unnamed(index + 1);
    const isEmpty = result.size === 0;
    const isShown = !isEmpty && !isHidden(choice.hidden, index);
    const slot =
      choice.plot === 'chances' ? series.find((one) => one.index === index)?.slot : undefined;
    return html`<tr aria-current=${index === selected?.index}>
      <th scope="row">
        <div class="output">
          <input
            type="checkbox"
            aria-label=${programWords.show(shortened(name, LONGEST_NAME))}
            .checked=${live(isShown)}
            ?disabled=${isEmpty}
            @change=${() => this.choose({ hidden: withHidden(choice.hidden, index, isShown) })}
          />
          ${slot === undefined ? nothing : markerIcon(slot)}
          <button
            class="quiet name"
            ?disabled=${isEmpty}
            @click=${() => this.choose({ selected: index, hidden: withHidden(choice.hidden, index, false) })}
          >
            <span>${shortened(name, LONGEST_NAME)}</span>
          </button>
          ${result.exact ? nothing : html`<span class="badge">${this.words.common.approximate}</span>`}
        </div>
      </th>
      ${isEmpty ? html`<td class="small" colspan=${columns.length}>${programWords.noOutcomes}</td>` : columns.map(([, cell]) => html`<td>${cell(result)}</td>`)}
    </tr>`;
  }

  private choose(changes: Partial<OutputChoice>): void {
    this.emit('choice', { ...this.seriesList.choice, ...changes });
  }
}
