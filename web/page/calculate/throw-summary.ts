import { describeYeses } from '../../chart/data/conditions.js';
import { formatOutcome, hasTotals, labelAt } from '../../chart/data/kinds.js';
import type { Tally } from '../../engine/results/tally.js';
import type { Throws } from '../../engine/results/throws.js';
import { formatFigure, formatNumber } from '../../i18n/numbers.js';
import type { PageWords } from '../../i18n/page-words.js';
import { LONGEST_NAME, quoted, shortened } from '../../i18n/text.js';

const MOST_LISTED = 8;

function describeLast({ last, result }: Tally, words: PageWords): string {
  const outcome = shortened(formatOutcome(last, words, result.isCondition), LONGEST_NAME);
  return result.names ? `“${outcome}”` : outcome;
}

/** The mean of totals; otherwise how often each outcome came. */
function describeMany(tally: Tally, words: PageWords): string {
  const { result } = tally;
  const { thrown } = words;
  if (hasTotals(result)) return thrown.average(formatFigure(tally.mean));
  const listed = result.size > MOST_LISTED ? MOST_LISTED - 1 : result.size;
  const counted = (label: string, from: number, to: number): string =>
    `${label}\u00A0×\u00A0${formatNumber(tally.countIn({ from, to }))}`;
  const each = Array.from({ length: listed }, (_, index) => {
    const label = labelAt(result, index, words);
    return counted(result.names ? quoted(label) : label, index, index + 1);
  });
  return thrown.list(
    listed < result.size ? [...each, counted(thrown.others, listed, result.size)] : each,
  );
}

/** A sentence on what was thrown. */
export function summaryOf(throws: Throws, words: PageWords): string {
  const { throwing, thrown } = words;
  const { result, joint, count } = throws;
  if (!joint && result.isCondition) return describeYeses(throws, words);
  if (count === 1) {
    const first = describeLast(throws, words);
    return throwing.threw(joint ? thrown.pair(first, describeLast(joint.second, words)) : first);
  }
  const times = formatNumber(count);
  if (joint)
    return thrown.manyPairs(times, describeMany(throws, words), describeMany(joint.second, words));
  return result.names
    ? thrown.many(times, describeMany(throws, words))
    : throwing.averaged(times, formatFigure(throws.mean));
}
