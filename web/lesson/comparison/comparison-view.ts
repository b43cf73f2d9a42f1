import { css, html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { formatShare } from '../../i18n/numbers.js';
import { Component } from '../../ui/component.js';
import { define } from '../../ui/define.js';
import type { Comparison } from '../chapter/content.js';
import { LessonComponent } from '../chapter/lesson-component.js';
import './compared-table.js';

/** What a run with mistakes ends with, beside the right answer. The slot is beside its verdict. */
@define('pipsum-comparison')
export class ComparisonView extends LessonComponent {
  static override styles = [
    Component.styles,
    css`
      p {
        overflow-wrap: anywhere;
      }
      .wrong {
        color: var(--danger);
        font-weight: 700;
      }
    `,
  ];

  @property({ attribute: false }) comparison!: Comparison;

  protected override render(): TemplateResult {
    const { got, counts, chances, isPast64Bits } = this.comparison;
    const { mistakes } = this.lesson;
    const added = formatShare(got.chances.reduce((sum, chance) => sum + chance, 0));
    const onlyChancesDiffer = counts.firstWrong === undefined && chances.firstWrong !== undefined;
    return html`<div class="stack">
      ${isPast64Bits ? html`<p class="small">${mistakes.wrapsAround}</p>` : nothing}
      <div class="row" role="status">
        <p>
          ${this.describeCounts()}
          <span class=${added === '100%' ? '' : 'wrong'}>${mistakes.addsUpTo(added)}</span>
        </p>
        <slot></slot>
      </div>
      <pipsum-compared-table
        .words=${this.words}
        .heading=${mistakes.thisRun}
        .compared=${onlyChancesDiffer ? chances : counts}
      ></pipsum-compared-table>
    </div>`;
  }

  private describeCounts(): string {
    const { counts, firstWrong: cell } = this.comparison;
    const { mistakes } = this.lesson;
    if (cell) return mistakes.firstWrong(cell.k, cell.total, cell.got, cell.right);
    if (counts.firstWrong === undefined) return mistakes.countsRight;
    return mistakes.firstWrongTotal(counts.rowAt(counts.firstWrong).total);
  }
}
