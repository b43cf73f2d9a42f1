import type { Result } from '../../engine/results/result.js';
import { formatFigure, formatPercent } from '../../i18n/numbers.js';
import type { Words } from '../../i18n/words.js';
import { hasTotals } from './kinds.js';
import type { ParsedQuestion } from './question.js';
import type { Series } from './settings.js';

/** What is asked of a sweep. */
export type SweepQuestion = Pick<Series, 'name' | 'result' | 'plot' | 'question'>;

/** One figure of each member of a sweep. */
export interface SweepFigure {
  kind: 'chance' | 'mean' | 'total';
  title: string;
  /** For a chance, its log10. Unset when only a bound is known. */
  valueOf: (member: Result) => number | undefined;
  textOf: (member: Result) => string;
}

export const meanFigure = ({ figures }: Words): SweepFigure => ({
  kind: 'mean',
  title: figures.mean,
  valueOf: ({ mean }) => mean,
  textOf: ({ mean }) => formatFigure(mean),
});

export function answerFigure(question: ParsedQuestion, words: Words): SweepFigure {
  const title = question.title(words);
  const { thresholdIn } = question;
  if (thresholdIn) {
    const textOf = (member: Result): string => question.describe(words, member);
    return { kind: 'total', title, valueOf: (member) => thresholdIn(member).total, textOf };
  }
  const chanceIn = (member: Result) => member.roughChanceOf(question.indicesIn(member));
  return {
    kind: 'chance',
    title,
    valueOf(member) {
      const { log10, upperBound } = chanceIn(member);
      return upperBound ? undefined : log10;
    },
    textOf: (member) => formatPercent(chanceIn(member)),
  };
}

/** What a sweep's picture shows. Only a sweep of totals has no question, while that is mistyped. */
export const figureOf = ({ result, plot, question }: SweepQuestion, words: Words): SweepFigure =>
  !question || (plot === 'means' && hasTotals(result))
    ? meanFigure(words)
    : answerFigure(question, words);
