import { formatCount, formatReduced, type FormattableChance } from './numbers.js';
import type { Words } from './words.js';

type Counted = FormattableChance & { ways?: bigint; total?: bigint };

/**
 * A chance's exact counts. A bound has none, since its counts leave out the truncated explosions.
 */
export function countsOf({
  ways,
  total,
  upperBound,
  missAtMost,
}: Counted): { ways: bigint; total: bigint } | undefined {
  return ways === undefined || total === undefined || upperBound || missAtMost
    ? undefined
    : { ways, total };
}

/** "20 of 216 = 5/54", when the chance has counts. */
export function describeWays(chance: Counted, words: Words): string | undefined {
  const counts = countsOf(chance);
  if (!counts) return undefined;
  const { ways, total } = counts;
  const count = (value: bigint): string => {
    const { text, digits } = formatCount(value);
    return digits ? `${text} (${words.common.digits(digits)})` : text;
  };
  const reduced = formatReduced(ways, total);
  return words.common.waysOf(count(ways), count(total)).join('') + (reduced ? ` = ${reduced}` : '');
}
