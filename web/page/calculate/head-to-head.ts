import { css, html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Series } from '../../chart/data/settings.js';
import { distinctLabels, LABEL_WIDTH } from '../../chart/drawing/labels.js';
import { markerIcon } from '../../chart/drawing/markers.js';
import type { Chance } from '../../engine/api/types.js';
import type { Contest } from '../../engine/results/contest.js';
import { waysOrApproximate } from '../../i18n/chance-text.js';
import { formatPercent } from '../../i18n/numbers.js';
import { explain } from '../../i18n/phrases.js';
import { define } from '../../ui/define.js';
import { problem } from '../../ui/problem.js';
import { renderProgress } from '../../ui/status.js';
import { PageComponent } from '../shell/page-component.js';
import { LiveContests, pairsOf } from './live-contests.js';

/** How often each roll beats, ties with and loses to each other one. */
@define('pipsum-versus')
export class HeadToHead extends PageComponent {
  static override styles = [
    PageComponent.styles,
    css`
      .table {
        max-height: 480px;
      }
      .name {
        display: flex;
        gap: 6px;
        align-items: center;
        font-weight: 400;
        text-align: start;
      }
      @media (min-width: 1100px) {
        .name {
          min-width: 7em;
        }
      }
      .start {
        text-align: start;
      }
      td .small {
        display: block;
        white-space: normal;
      }
      @media (max-width: 700px) {
        td .counts {
          display: none;
        }
      }
      /* The two names go on a line of their own. */
      @media (max-width: 520px) {
        tr {
          grid-template-columns: repeat(6, minmax(0, 1fr));
        }
        tr > * {
          grid-column: span 2;
        }
        tr > :nth-child(-n + 2) {
          grid-column: span 3;
          padding-bottom: 0;
        }
      }
    `,
  ];

  @property({ attribute: false }) series: Series[] = [];

  private readonly live = new LiveContests(() => this.requestUpdate());

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.live.cancel();
  }

  protected override willUpdate(): void {
    this.live.setRolls(this.series);
  }

  protected override render(): TemplateResult | typeof nothing {
    const { live } = this;
    const { status } = live;
    if (status.is === 'answered') return this.renderTable(status.contests);
    if (status.is === 'asked') return nothing;
    if (status.is === 'failed')
      return problem('versus-problem', explain(status.failure.reason, this.words.locale));
    return renderProgress(status.is === 'working' ? status.fractionDone : undefined, this.words, {
      cancel: () => live.cancel(),
      retry: () => void live.start(),
    });
  }

  private renderTable(contests: Contest[]): TemplateResult {
    const {
      series,
      words,
      words: { versus },
    } = this;
    const labels = distinctLabels(series, LABEL_WIDTH);
    const named = series.map(({ slot }, position) => ({ slot, name: labels[position] }));
    const pairs = pairsOf(named);
    const cell = (chance: Chance, exact: boolean): TemplateResult => {
      const ways = waysOrApproximate(chance, { exact }, words) ?? '';
      const [start, denominator] = ways.split('/');
      const note = denominator ? html`${start}/<wbr />${denominator}` : ways;
      const below = html`<span class="small ${exact ? 'counts' : ''}">${note}</span>`;
      return html`<td>${formatPercent(chance)}${below}</td>`;
    };
    return html`<div class="table" role="group" aria-label=${versus.heading} tabindex="0">
      <table class="two-lines">
        <thead>
          <tr>
            ${[versus.roll, versus.against, versus.beats, versus.ties, versus.loses].map((name, i) => html`<th scope="col" class=${i < 2 ? 'start' : ''}>${name}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${contests.map(
            ({ chances, exact }, pair) =>
              html`<tr>
                ${pairs[pair]?.map(
                  ({ name, slot }) =>
                    html`<th scope="row">
                      <span class="name"
                        >${markerIcon(slot)}<span class="roll whole">${name}</span></span
                      >
                    </th>`,
                )}
                ${chances.map((chance) => cell(chance, exact))}
              </tr>`,
          )}
        </tbody>
      </table>
    </div>`;
  }
}
