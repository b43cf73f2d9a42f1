import type { IndexRange, Result } from '../../engine/results/result.js';
import type { Tally } from '../../engine/results/tally.js';
import { waysOrApproximate } from '../../i18n/chance-text.js';
import { formatNumber, formatPercent } from '../../i18n/numbers.js';
import type { Words } from '../../i18n/words.js';

/** For a tooltip: an outcome's chance, its counts, and how often it was thrown. */
export function outcomeLines(
  result: Result,
  indices: IndexRange,
  tally: Tally | undefined,
  words: Words,
): string[] {
  const chance = result.chanceOf(indices);
  return [
    formatPercent(chance),
    waysOrApproximate(chance, result, words) ?? [],
    tally
      ? words.throwing.thrown(formatNumber(tally.countIn(indices)), formatNumber(tally.count))
      : [],
  ].flat();
}
