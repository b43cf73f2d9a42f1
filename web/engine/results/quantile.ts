import type { Fraction } from '../api/types.js';
import { decimalOf, reducedIfShort } from './fractions.js';
import type { IndexRange, Result } from './result.js';
import { ratio, toLog10 } from './scaled.js';

// Approximate chances this close, as a share of their size, are taken as equal, as for the median.
const TIE = 1e-12;

// Up to here, a caller can write a chance as a quotient of two numbers.
const MOST_DENOMINATOR = BigInt(Number.MAX_SAFE_INTEGER);

export function firstIndexWhere(size: number, holds: (index: number) => boolean): number {
  let [low, high] = [0, size];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

function log10Of(numerator: bigint, denominator: bigint): number {
  const { mantissa, exponent } = ratio(numerator, denominator);
  return toLog10(mantissa, exponent);
}

/** Tests whether the chance of some outcomes is at least `share`. */
function reaches(
  result: Result,
  { numerator, denominator }: Fraction,
): (run: IndexRange) => boolean {
  if (result.exact) {
    return (run) => {
      const { ways = 0n, total = 1n } = result.chanceOf(run);
      return ways * denominator >= numerator * total;
    };
  }
  // Near 1, the digits that matter are those of the chance of missing.
  const isHigh = 2n * numerator > denominator;
  const wanted = log10Of(isHigh ? denominator - numerator : numerator, denominator);
  return (run) => {
    const { log10, upperBound } = isHigh
      ? result.roughChanceOutside(run)
      : result.roughChanceOf(run);
    if (isHigh) return log10 <= wanted + TIE / Math.LN10;
    return !upperBound && log10 >= wanted - TIE / Math.LN10;
  };
}

/**
 * How many outcomes it takes, from one end, for their chance to be at least `share`; one or more.
 * Requires: `result` has outcomes, and `share` is from 0 to 1.
 */
export function outcomesToReach(
  result: Result,
  share: Fraction,
  end: 'lowest' | 'highest',
): number {
  const { size } = result;
  if (share.numerator === 0n) return 1;
  const isEnough = reaches(result, share);
  return (
    1 +
    firstIndexWhere(size - 1, (last) =>
      isEnough(end === 'lowest' ? { from: 0, to: last + 1 } : { from: size - last - 1, to: size }),
    )
  );
}

/** Whether the chance is a fraction whose nearest double is `p`, as with `5 / 6`. */
function isWrittenAs(p: number, result: Result, run: IndexRange): boolean {
  const { ways, total } = result.chanceOf(run);
  if (ways === undefined || total === undefined) return false;
  const short = reducedIfShort({ numerator: ways, denominator: total }, MOST_DENOMINATOR);
  return short !== undefined && Number(short.numerator) / Number(short.denominator) === p;
}

/** Requires: `p` is from 0 to 1. */
export function quantileOf(result: Result, p: number): number {
  if (result.size === 0) return NaN;
  // The median of fair dice is exact even when their chances are not.
  if (p === 0.5) return result.median;
  const last = outcomesToReach(result, decimalOf(p), 'lowest') - 1;
  // 5 / 6 is 0.8333333333333334, which as a decimal is more than five sixths.
  const isTie = last > 0 && isWrittenAs(p, result, { from: 0, to: last });
  return result.outcomeAt(isTie ? last - 1 : last);
}
