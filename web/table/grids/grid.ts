import type { SweepMember } from '../../engine/results/sweep-result.js';

export interface GridAxis {
  title: string;
  size: number;
  labelAt: (index: number) => string;
}

export interface Cell {
  text: string;
  /** From 0 to 1. Unset, the cell is left clear. */
  shade?: number;
}

/** A two-way table, for the page, a heat map or Markdown. A cell is worked out when it is read. */
export interface Grid {
  title: string;
  rows: GridAxis;
  columns: GridAxis;
  cellAt: (row: number, column: number) => Cell;
  /** Sentences that a reader of its cells needs. */
  remarks: string[];
  /** Whether each axis has a margin, at the index after its last. */
  hasMargins?: boolean;
  /** The member of a sweep that a cell opens. Column −1 is the row's heading. */
  memberAt?: (row: number, column: number) => SweepMember | undefined;
}

/** What heads the labels of both axes. */
export const cornerOf = ({ rows, columns }: Grid): string =>
  [rows.title, columns.title].filter(Boolean).join(' \\ ');
