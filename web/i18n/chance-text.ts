import { formatCount, formatOneIn, formatReduced, type FormattableChance } from './numbers.js';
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

/** As `describeWays`, but a chance of an approximate result says that it is one. */
export const waysOrApproximate = (
  chance: Counted,
  { exact }: { exact: boolean },
  words: Words,
): string | undefined => (exact ? describeWays(chance, words) : words.common.approximate);

// Above this, "1 in 1.02" says less than how often it fails.
const NEARLY_ALWAYS = 0.9;

/** "about 1 in 10.8", from a chance, the chance of missing, and where the result was stopped. */
export function describeOdds(
  chance: FormattableChance,
  miss: FormattableChance,
  { cutoff, hasRepeat }: { cutoff: number; hasRepeat: boolean },
  { odds }: Words,
): string {
  if (chance.certain || miss.certain) return chance.certain ? odds.certain : odds.impossible;
  if (chance.missAtMost) return odds.failsPastCutoff(hasRepeat);
  if (chance.upperBound && chance.value === cutoff) return odds.pastCutoff(hasRepeat);
  if (chance.upperBound || miss.upperBound)
    return chance.upperBound ? odds.atMostBound : odds.failsRarely;
  const isLikely = chance.value > NEARLY_ALWAYS;
  const { n, isRounded } = formatOneIn(isLikely ? miss : chance);
  return isLikely ? odds.failsOneIn(odds.oneIn(n, isRounded)) : odds.oneIn(n, isRounded);
}
