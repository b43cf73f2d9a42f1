import type { Chance } from '../../engine/api/types.js';
import type { Result } from '../../engine/results/result.js';
import type { Throws } from '../../engine/results/throws.js';
import { describeOdds, describeWays } from '../../i18n/chance-text.js';
import { formatNumber, formatPercent } from '../../i18n/numbers.js';
import type { Words } from '../../i18n/words.js';
import { NO } from './question.js';
import type { Series } from './settings.js';

export const areAllConditions = (series: { result: Result }[]): boolean =>
  series.length > 0 && series.every(({ result }) => result.isCondition);

/**
 * Conditions have one chance each, and stay off the axis of totals. While one of them is selected,
 * the first of the other rolls is drawn as bars.
 */
export function splitConditions(series: Series[]): Record<'conditions' | 'totals', Series[]> {
  const conditions = series.filter(({ result }) => result.isCondition);
  const totals = series.filter(({ result }) => !result.isCondition);
  const [first, ...others] = totals;
  return first && conditions.some(({ selected }) => selected)
    ? { conditions, totals: [{ ...first, selected: true }, ...others] }
    : { conditions, totals };
}

/** What is shown of a condition, on the screen or in an image. */
export interface ConditionFigures {
  yes: Chance;
  /** Its fraction and its "1 in"; then the chance of no, if that was asked. */
  details: string[];
  /** The share of the throws that gave yes, with a sentence on them. */
  thrown?: { share: number; text: string };
}

export function figuresOf({ result, question, throws }: Series, words: Words): ConditionFigures {
  const { condition, common } = words;
  const indices = result.indicesBetween(1, 1);
  const yes = result.chanceOf(indices);
  const details = [
    (result.exact ? describeWays(yes, words) : common.approximate) ?? [],
    describeOdds(yes, result.roughChanceOutside(indices), result.cutoff, words),
    question === NO
      ? condition.chanceOf(condition.answerOf(0), formatPercent(result.exactly(0)))
      : [],
  ].flat();
  const thrown = throws && {
    share: throws.countIn(indices) / throws.count,
    text: describeYeses(throws, words),
  };
  return { yes, details, thrown };
}

export function describeYeses(throws: Throws, { condition }: Words): string {
  const { count, last, mean } = throws;
  if (count === 1) return condition.threw(condition.answerOf(last));
  const yeses = Math.round(mean * count);
  const share = {
    value: yeses / count,
    log10: Math.log10(yeses / count),
    certain: yeses === count,
  };
  return condition.thrown(formatNumber(yeses), formatNumber(count), formatPercent(share));
}
