import type { Fraction } from '../../engine/api/types.js';
import { outcomesToReach } from '../../engine/results/quantile.js';
import type { IndexRange, Result } from '../../engine/results/result.js';

/** The total that answers a reverse question. */
export interface Threshold {
  total: number;
  /** That total, and those beyond it. */
  indices: IndexRange;
  /** False when approximate chances, or a stopped explosion, leave a neighbour possible. */
  isResolved: boolean;
}

// How far approximate chances may be out: as a share of their size for fair dice, and else outright.
const FAIR_ERROR = 1e-9;
const OTHER_ERROR = 1e-12;

/** The nearest total to `end` whose chance, with all those between it and `end`, is at least `share`. */
export function thresholdOf(result: Result, share: Fraction, end: 'lowest' | 'highest'): Threshold {
  const { size } = result;
  const count = outcomesToReach(result, share, end);
  const runOf = (outcomes: number): IndexRange =>
    end === 'lowest' ? { from: 0, to: outcomes } : { from: size - outcomes, to: size };
  const index = end === 'lowest' ? count - 1 : size - count;
  const total = result.outcomeAt(index);

  // Measured from the nearer of 0 and 1, where the digits are.
  const isHigh = 2n * share.numerator > share.denominator;
  const wanted =
    Number(isHigh ? share.denominator - share.numerator : share.numerator) /
    Number(share.denominator);
  const isNearCutoff = result.isCutOffWithin(
    index > 0 ? result.outcomeAt(index - 1) : -Infinity,
    index < size - 1 ? result.outcomeAt(index + 1) : Infinity,
  );
  const error =
    (isNearCutoff ? result.cutoff : 0) +
    (result.exact ? 0 : result.resolution > 0 ? OTHER_ERROR : FAIR_ERROR * wanted);
  const isClear = (run: IndexRange): boolean =>
    Math.abs((isHigh ? result.roughChanceOutside(run) : result.roughChanceOf(run)).value - wanted) >
    error;
  return {
    total,
    indices:
      end === 'lowest'
        ? result.indicesBetween(-Infinity, total)
        : result.indicesBetween(total, Infinity),
    isResolved: error === 0 || (isClear(runOf(count)) && isClear(runOf(count - 1))),
  };
}
