import type { IndexRange, Result } from '../../engine/results/result.js';
import type { ChanceView, Range } from './settings.js';

/** The horizontal axis: `count` columns from the total `low` on, each `width` steps of `unit` wide. */
export interface Columns extends Range {
  unit: number;
  width: number;
  count: number;
}

/** A real total and its true chance: a column shows one of its totals, never a blend. */
export interface Point {
  total: number;
  /** The total's position. */
  index: number;
  /** The totals whose chance is shown. */
  indices: IndexRange;
  log10: number;
  /** The totals whose throws the point counts: its whole column in the `exactly` view. */
  covers: IndexRange;
}

const PIXELS_PER_COLUMN = 2;

export function columnsFor({ low, high }: Range, unit: number, pixels: number): Columns {
  const steps = Math.round((high - low) / unit) + 1;
  const width = Math.ceil(steps / Math.max(1, Math.floor(pixels / PIXELS_PER_COLUMN)));
  return { low, high, unit, width, count: Math.ceil(steps / width) };
}

export function totalsOf({ low, high, unit, width }: Columns, column: number): Range {
  return {
    low: low + column * width * unit,
    high: Math.min(high, low + ((column + 1) * width - 1) * unit),
  };
}

/** The totals whose chance a view shows at `total`. */
export const indicesOf = (result: Result, total: number, view: ChanceView): IndexRange =>
  result.indicesBetween(
    view === 'at-most' ? -Infinity : total,
    view === 'at-least' ? Infinity : total,
  );

function highestPoint(result: Result, totals: IndexRange, view: ChanceView): Point | undefined {
  const index =
    view === 'exactly'
      ? result.likeliestIn(totals)
      : view === 'at-least'
        ? totals.from
        : totals.to - 1;
  const total = result.outcomeAt(index);
  const indices = indicesOf(result, total, view);
  const { log10, upperBound } = result.roughChanceOf(indices);
  // An upper bound is not the true chance, so it gets no bar.
  return upperBound
    ? undefined
    : { total, index, indices, log10, covers: view === 'exactly' ? totals : indices };
}

/** The highest point of each column; none where no total is possible. */
export function sample(result: Result, columns: Columns, view: ChanceView): (Point | undefined)[] {
  // Half a step short of each column, so that rounding cannot move a fraction into its neighbour.
  const before = (total: number): number =>
    result.countBelow(
      total - (Number.isInteger(columns.unit) && Number.isInteger(total) ? 0 : columns.unit / 2),
    );
  return Array.from({ length: columns.count }, (_, column) => {
    const { low, high } = totalsOf(columns, column);
    const totals = { from: before(low), to: before(high + columns.unit) };
    return totals.to > totals.from ? highestPoint(result, totals, view) : undefined;
  });
}
