import type { Fraction } from '../../engine/api/types.js';
import { foldedName } from '../../engine/results/named-outcomes.js';
import type { IndexRange, Result } from '../../engine/results/result.js';
import { formatNumber, formatTotal, formatTyped, markedUnless } from '../../i18n/numbers.js';
import { quoted } from '../../i18n/text.js';
import { type NumberProblem, readNumber } from '../../i18n/typed-number.js';
import type { Words } from '../../i18n/words.js';
import { readPercent } from '../../i18n/typed-percent.js';
import { formatName, hasTotals, namesOf } from './kinds.js';
import type { Series } from './settings.js';
import { type Threshold, thresholdOf } from './threshold.js';

/** These give some totals, and ask for their chance. */
export const CHANCE_KINDS = [
  'exactly',
  'at-least',
  'at-most',
  'more-than',
  'less-than',
  'between',
] as const;
/** These give a chance, and ask for the total. */
export const REVERSE_KINDS = ['reached', 'not-exceeded'] as const;
export const QUESTION_KINDS = [...CHANCE_KINDS, ...REVERSE_KINDS];
export type QuestionKind = (typeof QUESTION_KINDS)[number];
type ReverseKind = (typeof REVERSE_KINDS)[number];

export const isReverse = (kind: QuestionKind): kind is ReverseKind =>
  REVERSE_KINDS.some((one) => one === kind);

/** The totals to give the chance of, as typed. An unset one is suggested from the first roll. */
export interface Question {
  kind: QuestionKind;
  first: string | undefined;
  second: string | undefined;
  /** As typed: the chance that a reverse question gives. */
  percent?: string;
  /** As typed, while counts are also shown modulo a number. */
  modulus?: string;
  /** What is asked of named outcomes. A roll that lacks it is asked for its first. */
  outcome?: string;
}

export const DEFAULT_QUESTION: Question = { kind: 'at-least', first: undefined, second: undefined };

/** Whether anything was asked of totals, beyond what the page suggests. */
export const asksOfTotals = ({ kind, first }: Question): boolean =>
  kind !== DEFAULT_QUESTION.kind || first !== undefined;

const SUGGESTED_PERCENT = '90';

/** What the fields show. The suggested totals are ones that a player might ask about. */
export function questionFields(
  { kind, first, second, percent }: Question,
  result: Result,
): string[] {
  if (isReverse(kind)) return [percent ?? SUGGESTED_PERCENT];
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
  describe(words: Words, result: Result): string;
  /** Set for a reverse question, whose answer this is. */
  thresholdIn?: (result: Result) => Threshold;
  /** "Chance of a total at least 15": what is asked, whichever result answers it. */
  title(words: Words): string;
  /** Set when a named outcome is asked for. */
  outcome?: string;
}

const answering = (total: 0 | 1): ParsedQuestion => ({
  indicesIn: (result) => result.indicesBetween(total, total),
  describe: ({ condition }) => condition.answerOf(total),
  title: ({ asking, condition }) => asking.chanceOfAnswer(condition.answerOf(total)),
});

export const YES = answering(1);
export const NO = answering(0);

/** A condition is asked for yes, unless the question is one that only its 0 answers. */
export function askedOfCondition(question: Question, result: Result): ParsedQuestion {
  if (question.first === undefined || isReverse(question.kind)) return YES;
  const asked = readQuestion(question.kind, questionFields(question, result));
  const { low = NaN, high = NaN } = 'problem' in asked ? {} : asked.indicesIn(result);
  return low <= 0 && high >= 0 && high < 1 ? NO : YES;
}

export function askedOfNames({ outcome: wanted }: Question, names: string[]): ParsedQuestion {
  const folded = wanted === undefined ? wanted : foldedName(wanted);
  const outcome = names.find((name) => foldedName(name) === folded) ?? names[0] ?? '';
  return {
    outcome,
    indicesIn: (result) => result.indicesOf(outcome),
    describe: (words) => formatName(outcome, words),
    title: (words) => words.asking.chanceOfAnswer(quoted(formatName(outcome, words))),
  };
}

function reverseQuestion(kind: ReverseKind, share: Fraction): ParsedQuestion {
  const isReached = kind === 'reached';
  // The chart, its key and the answer all ask, and each search adds up many long counts.
  const known = new WeakMap<Result, Threshold>();
  const thresholdIn = (result: Result): Threshold => {
    const threshold =
      known.get(result) ?? thresholdOf(result, share, isReached ? 'highest' : 'lowest');
    known.set(result, threshold);
    return threshold;
  };
  return {
    thresholdIn,
    title: ({ asking }) =>
      asking.totalThatIs(
        asking.kinds[kind],
        formatNumber(Number(100n * share.numerator) / Number(share.denominator)),
      ),
    indicesIn: (result) => thresholdIn(result).indices,
    describe({ asking }, result) {
      const { total, isResolved } = thresholdIn(result);
      return `${asking.kinds[isReached ? 'at-least' : 'at-most']} ${markedUnless(isResolved, formatTotal(total))}`;
    },
  };
}

export type QuestionOrProblem =
  ParsedQuestion | { field: number; problem: NumberProblem | 'notAPercent' };

export function readQuestion(kind: QuestionKind, fields: string[]): QuestionOrProblem {
  if (isReverse(kind)) {
    const share = readPercent(fields[0] ?? '');
    return 'problem' in share ? { field: 0, ...share } : reverseQuestion(kind, share);
  }
  const totals: number[] = [];
  for (const [field, text] of fields.entries()) {
    const typed = readNumber(text);
    if ('problem' in typed) return { field, problem: typed.problem };
    totals.push(typed.value);
  }
  const [low, high] = [Math.min(...totals), Math.max(...totals)];
  const describe = ({ asking }: Words): string =>
    `${asking.kinds[kind]} ${(kind === 'between' ? [low, high] : [low]).map(formatTotal).join(` ${asking.and} `)}`;
  return {
    describe,
    title: (words) => words.asking.chanceOfTotal(describe(words)),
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

/** The result that suggests the totals of a question, which is then the same for every roll. */
export const suggesterOf = (series: Series[]): Result | undefined =>
  series.map(({ result, suggester = result }) => suggester).find(hasTotals);

/**
 * Attaches the parsed question to each series, so that the chart shades the totals that answer it.
 * A sweep has nothing to show without one, and takes the default.
 */
export function withShading<One extends Series>(series: One[], given: Question | undefined): One[] {
  const question = given ?? DEFAULT_QUESTION;
  const first = suggesterOf(series);
  const reading = first && readQuestion(question.kind, questionFields(question, first));
  const ofTotals = reading && 'indicesIn' in reading ? reading : undefined;
  const askedOf = (one: One): ParsedQuestion | undefined => {
    const names = namesOf(one);
    // No named outcome stands out until one is picked.
    if (names)
      return one.sweep || question.outcome !== undefined
        ? askedOfNames(question, names)
        : undefined;
    return one.result.isCondition ? askedOfCondition(question, one.result) : ofTotals;
  };
  return series.map((one) => (given || one.sweep ? { ...one, question: askedOf(one) } : one));
}
