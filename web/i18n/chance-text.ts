import { formatCount, formatReduced } from './numbers.js';
import type { Words } from './words.js';

/** "20 of 216 = 5/54", when the chance has counts. */
export function describeWays(
  { ways, total, upperBound }: { ways?: bigint; total?: bigint; upperBound: boolean },
  words: Words,
): string | undefined {
  if (ways === undefined || total === undefined || upperBound) return undefined;
  const count = (value: bigint): string => {
    const { text, digits } = formatCount(value);
    return digits ? `${text} (${words.common.digits(digits)})` : text;
  };
  const reduced = formatReduced(ways, total);
  return words.common.waysOf(count(ways), count(total)) + (reduced ? ` = ${reduced}` : '');
}
