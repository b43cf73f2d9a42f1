import type { StickyMargins } from '../walkthroughs/walkthrough.js';
import type { DisplayList, Rect, Tone } from './display-list.js';

export interface CellLook {
  tone: Tone;
  text?: string;
}

/**
 * The size of the program's table. Rows and columns are the program's, even when drawn on their
 * side.
 */
export interface GridPlan {
  rows: number;
  columns: number;
  /** The number of characters in a row's longest cell. */
  characters(row: number): number;
  labelWidth: number;
}

export interface GridContent {
  corner: string;
  rowLabel(row: number): string;
  columnLabel(column: number): string;
  look(row: number, column: number): CellLook | undefined;
  /** Drawn over the cells, but under labels that stay in view. */
  drawLines?(): void;
}

/** Where the cells of a table go. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly stickyMargins?: StickyMargins;
  cell(row: number, column: number): Rect;
  /** Draws only what is in view. */
  draw(displayList: DisplayList, content: GridContent): void;
}

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(value, most));

export function drawCell(
  displayList: DisplayList,
  grid: Grid,
  content: GridContent,
  [row, column]: [number, number],
): void {
  const look = content.look(row, column);
  if (look)
    displayList.box(grid.cell(row, column), look.tone, { text: look.text, id: `${row},${column}` });
}
