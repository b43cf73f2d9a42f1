import { html, type TemplateResult } from 'lit';
import { formatNumber } from '../i18n/numbers.js';
import type { Words } from '../i18n/words.js';
import { iconButton, type IconName } from './icons.js';

export const ROWS_PER_PAGE = 25;

/** The first row of the page that holds a row, when pages are counted from the top. */
export const pageStart = (index: number, size = ROWS_PER_PAGE): number =>
  Math.max(0, index - (index % size));

/** The row after the last of the page that starts at `first`. */
export const pageEnd = (first: number, rows: number, size = ROWS_PER_PAGE): number =>
  Math.min(first + size, rows);

interface Page {
  first: number;
  rows: number;
  size?: number;
  /** Says which are shown, where they are not a table's rows. */
  text?: string;
}

/** Buttons that turn the pages of a table. A page may start at any row. */
export function pager(
  label: string,
  { first, rows, size = ROWS_PER_PAGE, text }: Page,
  { table }: Words,
  onTurn: (first: number) => void,
): TemplateResult {
  const end = pageEnd(first, rows, size);
  const turn = (name: IconName, title: string, target: number, enabled: boolean): TemplateResult =>
    iconButton(name, title, () => onTurn(target), { enabled, quiet: true });
  return html`<nav class="row pager" aria-label=${label}>
    ${turn('first', table.first, 0, first > 0)}
    ${turn('left', table.previous, Math.max(0, first - size), first > 0)}
    <span class="small"
      >${text ?? table.rows(formatNumber(first + 1), formatNumber(end), formatNumber(rows))}</span
    >
    ${turn('right', table.next, end, end < rows)}
    ${turn('last', table.last, pageStart(rows - 1, size), end < rows)}
  </nav>`;
}
