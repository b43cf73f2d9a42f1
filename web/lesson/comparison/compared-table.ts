import { range } from 'd3-array';
import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { Component } from '../../ui/component.js';
import { define } from '../../ui/define.js';
import { pageEnd, pager, ROWS_PER_PAGE } from '../../ui/pager.js';
import { LessonComponent } from '../chapter/lesson-component.js';
import type { ComparedRows } from './differences.js';

const ROWS_ABOVE_FIRST_WRONG = 2;

/** Every total of an answer beside the right one. It opens at the first that differs. */
@define('pipsum-compared-table')
export class ComparedTable extends LessonComponent {
  static override styles = [
    Component.styles,
    css`
      td,
      thead th {
        overflow-wrap: anywhere;
        white-space: normal;
      }
      thead th:first-child {
        width: 4em;
        white-space: nowrap;
      }
      .wrong {
        background: var(--danger-wash);
        color: var(--danger);
        font-weight: 700;
      }
    `,
  ];

  @property({ attribute: false }) compared!: ComparedRows;
  /** The heading of the column that is being checked. */
  @property() heading = '';
  @state() private first = 0;

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('compared')) return;
    const { size, firstWrong = 0 } = this.compared;
    this.first = Math.max(0, Math.min(firstWrong - ROWS_ABOVE_FIRST_WRONG, size - ROWS_PER_PAGE));
  }

  protected override render(): TemplateResult {
    const { compared, first, words } = this;
    const { labels } = this.lesson;
    const turn = (to: number): void => void (this.first = to);
    return html`${compared.size > ROWS_PER_PAGE ? pager(words.table.pages, { first, rows: compared.size }, words, turn) : nothing}
      <table aria-label=${labels.compared(this.heading)}>
        <thead>
          <tr>
            ${[labels.total, this.heading, labels.right].map((name) => html`<th scope="col">${name}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${range(first, pageEnd(first, compared.size)).map((index) => {
            const {
              total,
              got = labels.none,
              right = labels.none,
              isWrong,
            } = compared.rowAt(index);
            return html`<tr>
              <th scope="row">${total}</th>
              <td class=${isWrong ? 'wrong' : ''}>${isWrong ? `✗\u00A0${got}` : got}</td>
              <td>${right}</td>
            </tr>`;
          })}
        </tbody>
      </table>`;
  }
}
