import { range, sum } from 'd3-array';
import { css, html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { formatShare } from '../i18n/numbers.js';
import { grouped } from '../i18n/text.js';
import { define } from '../ui/define.js';
import { Part } from '../ui/part.js';
import type { Comparison } from './content.js';
import { LessonPart } from './lesson-part.js';

const TOTALS_SHOWN = 8;

/** What a run with mistakes ends with, beside the right answer. Emits `step`. */
@define('pipsum-comparison')
export class ComparisonView extends LessonPart {
  static override styles = [
    Part.styles,
    css`
      th[scope='row'] {
        padding-inline-start: 0;
        text-align: start;
      }
      .wrong {
        color: var(--danger);
        font-weight: 700;
      }
      td.wrong {
        background: var(--danger-wash);
        text-decoration: line-through;
      }
    `,
  ];

  @property({ attribute: false }) comparison: Comparison | undefined;

  protected override render(): TemplateResult | typeof nothing {
    if (!this.comparison) return nothing;
    const { dice, got, right, firstWrong } = this.comparison;
    const { mistakes, labels } = this.lesson;
    const firstDifference = got.ways.findIndex((ways, i) => ways !== right.ways[i]);
    const from = Math.max(0, Math.min(firstDifference - 2, got.ways.length - TOTALS_SHOWN));
    const columns = range(from, Math.min(from + TOTALS_SHOWN, got.ways.length));
    const added = formatShare(sum(got.chances));
    return html`<div class="stack">
      <div class="row" role="status">
        <p>
          ${
            firstWrong
              ? mistakes.firstWrong(
                  firstWrong.k,
                  firstWrong.total,
                  firstWrong.got,
                  firstWrong.right,
                )
              : firstDifference < 0
                ? mistakes.countsRight
                : mistakes.firstWrongTotal(firstDifference + dice)
          }
          <span class=${added === '100%' ? '' : 'wrong'}>${mistakes.addsUpTo(added)}</span>
        </p>
        ${firstWrong ? html`<button @click=${() => this.emit('step', firstWrong.step)}>${mistakes.showIt}</button>` : nothing}
      </div>
      <div class="table" role="group" aria-label=${mistakes.lastRow} tabindex="0">
        <table>
          <tr>
            <th scope="row">${labels.total}</th>
            ${columns.map((i) => html`<th scope="col">${i + dice}</th>`)}
          </tr>
          <tr>
            <th scope="row">${mistakes.thisRun}</th>
            ${columns.map((i) => html`<td class=${got.ways[i] === right.ways[i] ? '' : 'wrong'}>${grouped(got.ways[i] ?? 0n)}</td>`)}
          </tr>
          <tr>
            <th scope="row">${labels.right}</th>
            ${columns.map((i) => html`<td>${grouped(right.ways[i] ?? 0n)}</td>`)}
          </tr>
        </table>
      </div>
    </div>`;
  }
}
