import type { Chance } from '../../engine/api/types.js';
import type { Throws } from '../../engine/results/throws.js';
import { describeOdds, waysOrApproximate } from '../../i18n/chance-text.js';
import { formatNumber, formatPercent } from '../../i18n/numbers.js';
import type { Words } from '../../i18n/words.js';
import { NO } from './question.js';
import type { Series } from './settings.js';

/** What is shown of a condition, on the screen or in an image. */
export interface ConditionFigures {
  yes: Chance;
  /** Its fraction and its "1 in"; then the chance of no, if that was asked. */
  details: string[];
  /** The share of the throws that gave yes, with a sentence on them. */
  thrown?: { share: number; text: string };
}

export function figuresOf({ result, question, throws }: Series, words: Words): ConditionFigures {
  const { condition } = words;
  const indices = result.indicesBetween(1, 1);
  const yes = result.chanceOf(indices);
  const details = [
    waysOrApproximate(yes, result, words) ?? [],
    describeOdds(yes, result.roughChanceOutside(indices), result, words),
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
  if (count === 1) return condition.threw(condition.answerOf(Number(last)));
  const yeses = Math.round(mean * count);
  const share = {
    value: yeses / count,
    log10: Math.log10(yeses / count),
    certain: yeses === count,
  };
  return condition.thrown(formatNumber(yeses), formatNumber(count), formatPercent(share));
}
