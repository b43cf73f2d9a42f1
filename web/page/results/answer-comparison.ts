import type { ChartConfiguration } from 'chart.js';
import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { ParsedQuestion } from '../../chart/data/question.js';
import type { Series } from '../../chart/data/settings.js';
import { linearHeights, namesAxis } from '../../chart/drawing/axes.js';
import { COLUMN_CHART } from '../../chart/drawing/chance-chart.js';
import { ChartCanvas } from '../../chart/drawing/chart-canvas.js';
import { markerFor, markerIcon } from '../../chart/drawing/markers.js';
import { tooltipOf } from '../../chart/drawing/tooltip.js';
import { MOST_ALONG_AXIS } from '../../chart/outputs/series-list.js';
import type { Chance } from '../../engine/api/types.js';
import { formatPercent } from '../../i18n/numbers.js';
import { LONGEST_NAME, shortened } from '../../i18n/text.js';
import { define } from '../../ui/define.js';
import { pageEnd, pager, pageStart, ROWS_PER_PAGE } from '../../ui/pager.js';
import { Palette } from '../../ui/palette.js';
import type { NamedDistribution } from '../export/format.js';
import { PageComponent } from '../shell/page-component.js';

/** The question's answer for every roll or output, plotted and in a table. */
@define('pipsum-across')
export class AnswerComparison extends PageComponent {
  static override styles = [
    PageComponent.styles,
    ChartCanvas.styles,
    css`
      .frame {
        height: 200px;
      }
      table {
        table-layout: fixed;
      }
      td {
        width: 8.5em;
      }
      th[scope='row'] {
        padding-inline-start: 0;
        font-weight: 400;
        text-align: start;
      }
      th span {
        display: flex;
        gap: 8px;
        align-items: center;
      }
      th .roll {
        display: block;
      }
    `,
  ];

  @property({ attribute: false }) everything: NamedDistribution[] = [];
  /** Those results that are also in the main chart, whose markers and colours are reused. */
  @property({ attribute: false }) series: Series[] = [];
  @property({ attribute: false }) asked!: ParsedQuestion;
  @state() private first = 0;

  private readonly chartCanvas = new ChartCanvas(this, () => this.draw());

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('everything'))
      this.first = Math.min(this.first, pageStart(this.everything.length - 1));
  }

  protected override render(): TemplateResult {
    const { everything, first, words } = this;
    const { question } = words;
    const rows = everything.length;
    // The answers to a reverse question are totals, whose chances are all much the same.
    return html`${
        this.asked.thresholdIn
          ? nothing
          : html`<div
              class="frame"
              role="img"
              aria-label=${question.across}
              ${this.chartCanvas.frameRef}
            >
              <canvas></canvas>
            </div>`
      }
      ${rows > ROWS_PER_PAGE ? pager(question.pages, { first, rows }, words, (row) => (this.first = row)) : nothing}
      <table aria-label=${question.across}>
        ${everything.slice(first, pageEnd(first, rows)).map((one) => this.renderRow(one))}
      </table>`;
  }

  protected override updated(): void {
    this.draw();
  }

  private renderRow(one: NamedDistribution): TemplateResult {
    const slot = this.slotOf(one);
    return html`<tr>
      <th scope="row">
        <span
          >${slot === undefined ? nothing : markerIcon(slot)}<span class="roll whole"
            >${shortened(one.name, LONGEST_NAME)}</span
          ></span
        >
      </th>
      <td>
        <strong
          >${this.asked.thresholdIn ? this.asked.describe(this.words, one.result) : formatPercent(this.chanceOf(one))}</strong
        >
      </td>
    </tr>`;
  }

  private slotOf({ result }: NamedDistribution): number | undefined {
    return this.series.find((one) => one.result === result)?.slot;
  }

  private chanceOf({ result }: NamedDistribution): Chance {
    return result.roughChanceOf(this.asked.indicesIn(result));
  }

  private draw(): void {
    this.chartCanvas.draw((pixels): ChartConfiguration<'bar', { x: number; y: number }[]> => {
      // As many as fit, around the table's page.
      const from = this.first - (this.first % MOST_ALONG_AXIS);
      const drawn = this.everything.slice(from, from + MOST_ALONG_AXIS);
      const chances = drawn.map((one) => this.chanceOf(one));
      const palette = new Palette(this);
      const heights = linearHeights(
        chances.map(({ log10 }) => log10),
        palette,
      );
      const data = chances.map(({ upperBound, log10 }, x) => ({
        x,
        y: upperBound ? 0 : heights.of(log10),
      }));
      const backgroundColor = drawn.map((one) => {
        const slot = this.slotOf(one);
        return palette.colour(slot === undefined ? '--outline' : markerFor(slot).colour);
      });
      const tooltip = {
        named: drawn,
        label: (_: number, index: number) => chances.slice(index, index + 1).map(formatPercent),
        hasMarkers: false,
      };
      return {
        type: 'bar',
        data: { datasets: [{ data, backgroundColor, maxBarThickness: 40 }] },
        options: {
          ...COLUMN_CHART,
          scales: { x: namesAxis(drawn, pixels, palette), y: heights.axis },
          plugins: { legend: { display: false }, tooltip: tooltipOf(tooltip, palette) },
        },
      };
    });
  }
}
