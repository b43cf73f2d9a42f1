import type { Result, Run } from '../engine/result.js';
import type { Range, View } from './settings.js';

/** The horizontal axis: `count` columns from the total `low` on, each `width` totals wide. */
export interface Columns {
  low: number;
  high: number;
  width: number;
  count: number;
}

/** A real total and its true chance: a column shows one of its totals, never a blend. */
export interface Point {
  total: number;
  run: Run;
  log10: number;
}

const PIXELS_PER_COLUMN = 2;

export function columnsFor({ low, high }: Range, pixels: number): Columns {
  const totals = high - low + 1;
  const width = Math.ceil(totals / Math.max(1, Math.floor(pixels / PIXELS_PER_COLUMN)));
  return { low, high, width, count: Math.ceil(totals / width) };
}

export function totalsOf({ low, high, width }: Columns, column: number): Range {
  return { low: low + column * width, high: Math.min(high, low + (column + 1) * width - 1) };
}

function highestPoint(result: Result, totals: Run, view: View): Point {
  const index = {
    exactly: result.likeliestIn(totals),
    'at-least': totals.from,
    'at-most': totals.to - 1,
  }[view];
  const run = {
    from: view === 'at-most' ? 0 : index,
    to: view === 'at-least' ? result.size : index + 1,
  };
  return { total: result.outcomeAt(index), run, log10: result.roughChanceOf(run).log10 };
}

/** The highest point of each column; none where no total is possible. */
export function sample(result: Result, columns: Columns, view: View): (Point | undefined)[] {
  return Array.from({ length: columns.count }, (_, column) => {
    const { low, high } = totalsOf(columns, column);
    const totals = result.runBetween(low, high);
    return totals.to > totals.from ? highestPoint(result, totals, view) : undefined;
  });
}
