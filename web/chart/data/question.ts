import type { IndexRange, Result } from '../../engine/results/result.js';
import { formatTotal, formatTyped } from '../../i18n/numbers.js';
import { type NumberProblem, readNumber } from '../../i18n/typed-number.js';
import type { Words } from '../../i18n/words.js';
import type { Series } from './settings.js';

export const QUESTION_KINDS = [
  'exactly',
  'at-least',
  'at-most',
  'more-than',
  'less-than',
  'between',
] as const;
export type QuestionKind = (typeof QUESTION_KINDS)[number];

/** The totals to give the chance of, as typed. An unset one is suggested from the first roll. */
export interface Question {
  kind: QuestionKind;
  first: string | undefined;
  second: string | undefined;
  /** As typed, while counts are also shown modulo a number. */
  modulus?: string;
}

export const DEFAULT_QUESTION: Question = { kind: 'at-least', first: undefined, second: undefined };

/** What the fields show. The suggested totals are ones that a player might ask about. */
export function questionFields({ kind, first, second }: Question, result: Result): string[] {
  const near = (deviations: number): string => {
    const index =
      result.countUpTo(result.mean + deviations * result.standardDeviation + result.step / 2) - 1;
    return formatTyped(result.outcomeAt(Math.max(0, index)));
  };
  if (kind === 'between') return [first ?? near(-1), second ?? near(1)];
  const deviations = {
    exactly: 0,
    'at-least': 1.5,
    'more-than': 1,
    'at-most': -1.5,
    'less-than': -1,
  };
  return [first ?? near(deviations[kind])];
}

/**
 * The next double above or below `total`, which turns a strict comparison into an inclusive one.
 */
const justPast = (total: number, direction: number): number =>
  total + direction * Math.max(Math.abs(total) * 0.6 * Number.EPSILON, Number.MIN_VALUE);

/** A question whose totals have been read. */
export interface ParsedQuestion {
  indicesIn(result: Result): IndexRange;
  /** "at least 15" */
  describe(words: Words): string;
}

export type QuestionOrProblem = ParsedQuestion | { field: number; problem: NumberProblem };

export function readQuestion(kind: QuestionKind, fields: string[]): QuestionOrProblem {
  const totals: number[] = [];
  for (const [field, text] of fields.entries()) {
    const typed = readNumber(text);
    if ('problem' in typed) return { field, problem: typed.problem };
    totals.push(typed.value);
  }
  const [low, high] = [Math.min(...totals), Math.max(...totals)];
  return {
    describe: ({ asking }) =>
      `${asking.kinds[kind]} ${(kind === 'between' ? [low, high] : [low]).map(formatTotal).join(` ${asking.and} `)}`,
    indicesIn(result) {
      if (kind === 'more-than') return result.indicesBetween(justPast(low, 1), Infinity);
      if (kind === 'less-than') return result.indicesBetween(-Infinity, justPast(high, -1));
      return result.indicesBetween(
        kind === 'at-most' ? -Infinity : low,
        kind === 'at-least' ? Infinity : high,
      );
    },
  };
}

/**
 * Attaches the parsed question to each series, so that the chart shades the totals that answer it.
 */
export function withShading<One extends Series>(
  series: One[],
  question: Question | undefined,
): One[] {
  if (!question) return series;
  const [first] = series;
  const reading = first && readQuestion(question.kind, questionFields(question, first.result));
  return series.map((one) => ({
    ...one,
    question: reading && 'indicesIn' in reading ? reading : undefined,
  }));
}
