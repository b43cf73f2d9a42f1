import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { styleMap } from 'lit/directives/style-map.js';
import { hasTotals, labelAt } from '../chart/data/kinds.js';
import type { Chance } from '../engine/api/types.js';
import { modularFraction } from '../engine/results/modular.js';
import type { Result } from '../engine/results/result.js';
import { formatCount, formatPercent, formatTotal } from '../i18n/numbers.js';
import type { Explanation } from '../i18n/phrases.js';
import { shortened } from '../i18n/text.js';
import { readNumber } from '../i18n/typed-number.js';
import { Clipboard } from '../ui/clipboard.js';
import { Component } from '../ui/component.js';
import { define } from '../ui/define.js';
import { pageEnd, pager, pageStart, ROWS_PER_PAGE } from '../ui/pager.js';
import { problem, spanOfAll } from '../ui/problem.js';
import { textField } from '../ui/text-field.js';
import { countStyles, renderCount } from './count.js';
import { rowAt } from './rows.js';

// A table of more pages than this opens at its median.
const FEW_PAGES = 4;

// The total typed in "Go to" is this many rows down: near the field, and above a phone's keyboard.
const ROWS_ABOVE_SOUGHT = 2;

// On a phone, counts of more digits than this leave the chances no room beside them.
const MOST_DIGITS_IN_LINE = 6;

/** A percentage that may wrap before its power of ten. */
function renderPercent(chance: Chance): unknown {
  const [digits, power] = formatPercent(chance).split('×');
  return power === undefined ? digits : html`${digits}<wbr />×${power}`;
}

function nearestIndex(result: Result, total: number): number {
  const above = Math.min(result.countBelow(total), result.size - 1);
  const below = Math.max(above - 1, 0);
  return total - result.outcomeAt(below) < result.outcomeAt(above) - total ? below : above;
}

/** Every total, or named outcome, of one result, a page at a time. */
@define('pipsum-table')
export class Table extends Component {
  static override styles = [
    Component.styles,
    countStyles,
    css`
      thead th {
        color: var(--muted);
        font-size: 13px;
      }
      th {
        font-weight: 600;
      }
      tr[aria-current='true'] {
        background: var(--accent-wash);
      }
      .name {
        overflow-wrap: anywhere;
      }
      .name,
      .modulo th.last {
        white-space: normal;
      }
      .bar {
        width: 22%;
      }
      .bar div {
        height: 8px;
        border-radius: 0 4px 4px 0;
        background: var(--accent);
        opacity: 0.6;
      }
      input {
        width: 9em;
      }
      @media (max-width: 520px) {
        .bar {
          display: none;
        }
        th,
        td {
          white-space: normal;
        }
        .two-lines tr {
          grid-template-columns: minmax(0, 2fr) repeat(3, minmax(0, 3fr));
        }
        .two-lines.chance-only tr {
          grid-template-columns: repeat(2, minmax(0, 1fr));
        }
        .two-lines.modulo tr {
          grid-template-columns: minmax(0, 3fr) minmax(0, 5fr) repeat(2, minmax(0, 7fr));
        }
        .two-lines.modulo tr > * {
          padding-inline: 2px;
        }
        .modulo th.last {
          font-size: 11px;
          font-weight: 500;
        }
        .two-lines .ways {
          grid-column: 1 / -1;
          order: 1;
          padding-top: 0;
          color: var(--muted);
        }
      }
    `,
  ];

  @property({ attribute: false }) result: Result | undefined;
  @property() name = '';
  /** When set, an exact result shows remainders in place of its cumulative chances. */
  @property({ attribute: false }) modulus: bigint | undefined;
  @state() private first = 0;
  @state() private sought = '';

  private highestLog10 = 0;
  private readonly clipboard = new Clipboard(this);

  protected override willUpdate(changed: PropertyValues): void {
    const { result } = this;
    if (!result || !changed.has('result')) return;
    this.sought = '';
    const from = result.firstMode;
    this.highestLog10 = result.roughChanceOf({ from, to: from + 1 }).log10;
    this.first =
      result.names || result.size <= FEW_PAGES * ROWS_PER_PAGE
        ? 0
        : pageStart(result.countBelow(result.median));
  }

  protected override render(): TemplateResult | typeof nothing {
    const { result } = this;
    if (!result) return nothing;
    const { table, modulo, condition, outcomes } = this.words;
    const { isCondition, names } = result;
    const [from, to] = [this.first, pageEnd(this.first, result.size)];
    const hasLongCounts = result.exact && result.allRolls.log10 > MOST_DIGITS_IN_LINE;
    const modulus = result.exact && this.modulus && formatCount(this.modulus).text;
    const lastHeadings = modulus
      ? [modulo.ways(modulus), modulo.chance(modulus)]
      : hasTotals(result)
        ? [table.atLeast, table.atMost]
        : [];
    const caption = (names ? outcomes : isCondition ? condition : table).caption(
      shortened(this.name),
    );
    const { index: found } = this.seek(result);
    return html`<div class="stack">
      ${result.size > ROWS_PER_PAGE ? this.renderPaging(result) : nothing}
      <div class="table" role="group" aria-label=${caption} tabindex="0">
        <table
          class=${classMap({ 'two-lines': hasLongCounts || Boolean(modulus), modulo: Boolean(modulus), 'chance-only': lastHeadings.length === 0 })}
          aria-label=${caption}
        >
          <thead>
            <tr>
              <th scope="col">
                ${names ? outcomes.outcome : isCondition ? condition.answer : table.total}
              </th>
              ${result.exact ? html`<th scope="col" class="ways">${table.ways}</th>` : nothing}
              <th scope="col">${table.chance}</th>
              <td class="bar" aria-hidden="true"></td>
              ${lastHeadings.map((heading) => html`<th scope="col" class="last">${heading}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${Array.from({ length: to - from }, (_, i) => this.renderRow(result, from + i, from + i === found))}
          </tbody>
        </table>
      </div>
      <p class="small">${table.rounding}</p>
      ${this.clipboard.render(this.words)}
    </div>`;
  }

  private renderRow(result: Result, index: number, isFound: boolean): TemplateResult {
    const { total, exactly, atLeast, atMost } = rowAt(result, index);
    const cumulative = hasTotals(result) ? [atLeast, atMost] : [];
    const share = exactly.upperBound ? 0 : 10 ** (exactly.log10 - this.highestLog10);
    return html`<tr aria-current=${isFound}>
      <th scope="row" class=${result.names ? 'name' : ''}>${labelAt(result, index, this.words)}</th>
      ${exactly.ways === undefined ? nothing : html`<td class="ways">${renderCount(String(total), exactly.ways, this.clipboard, this.words)}</td>`}
      <td>${renderPercent(exactly)}</td>
      <td class="bar" aria-hidden="true">
        <div style=${styleMap({ width: `${(100 * share).toFixed(1)}%` })}></div>
      </td>
      ${(this.remaindersOf(exactly) ?? cumulative.map(renderPercent)).map((cell) => html`<td>${cell}</td>`)}
    </tr>`;
  }

  private remaindersOf({ ways, total }: Chance): string[] | undefined {
    const { modulus } = this;
    if (!modulus || ways === undefined || total === undefined) return undefined;
    return [ways % modulus, modularFraction(ways, total, modulus) ?? this.words.modulo.none].map(
      String,
    );
  }

  private renderPaging(result: Result): TemplateResult {
    const { table } = this.words;
    const { trouble } = this.seek(result);
    const onText = (text: string): void => {
      this.sought = text;
      const { index } = this.seek(result);
      if (index !== undefined) void this.goTo(index);
    };
    return html`<div>
      <div class="row apart">
        <label class="row" ?hidden=${result.names !== undefined}
          ><span class="label">${table.goTo}</span
          >${textField({ id: 'go-to', value: this.sought, onText, numeric: result.isNatural, invalid: trouble !== undefined })}</label
        >
        ${pager(table.pages, { first: this.first, rows: result.size }, this.words, (first) => (this.first = first))}
      </div>
      ${trouble ? problem('go-to-problem', trouble, spanOfAll(this.sought)) : nothing}
    </div>`;
  }

  private async goTo(index: number): Promise<void> {
    this.first = Math.max(0, index - ROWS_ABOVE_SOUGHT);
    await this.updateComplete;
    this.renderRoot.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' });
  }

  private seek(result: Result): { index?: number; trouble?: Explanation } {
    const typed = readNumber(this.sought);
    if ('problem' in typed) {
      return typed.problem === 'empty' ? {} : { trouble: this.words.numberProblems[typed.problem] };
    }
    const index = nearestIndex(result, typed.value);
    const nearest = result.outcomeAt(index);
    if (nearest === typed.value) return { index };
    const chance = result.exactly(typed.value);
    if (chance.upperBound)
      return {
        index,
        trouble: this.words.table.beyondCutoff(
          formatTotal(typed.value),
          formatPercent(chance),
          result.hasRepeat,
        ),
      };
    return {
      index,
      trouble: this.words.table.notPossible(formatTotal(typed.value), formatTotal(nearest)),
    };
  }
}
