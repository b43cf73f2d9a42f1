import type { Fraction } from '../api/types.js';
import { toBigInt } from './count-sums.js';
import type { ExactMoments } from './record.js';

const scaleOf = ({ limbs, varianceEnd }: ExactMoments): bigint =>
  toBigInt(limbs.subarray(2 * varianceEnd));

/** Not reduced. */
export function meanOf(moments: ExactMoments): Fraction {
  const size = toBigInt(moments.limbs.subarray(0, 2 * moments.meanEnd));
  return { numerator: moments.isMeanNegative ? -size : size, denominator: scaleOf(moments) };
}

/** Not reduced. */
export function varianceOf(moments: ExactMoments): Fraction {
  const { limbs, meanEnd, varianceEnd } = moments;
  return {
    numerator: toBigInt(limbs.subarray(2 * meanEnd, 2 * varianceEnd)),
    denominator: scaleOf(moments) ** 2n,
  };
}
