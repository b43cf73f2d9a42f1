import type { LessonWords } from '../../i18n/lesson-words.js';
import { formatShare } from '../../i18n/numbers.js';
import { abridged, sentences, shortened } from '../../i18n/text.js';
import type { DiceSize } from '../chapter/state.js';
import type { ComparedRow, ComparedRows } from '../comparison/differences.js';
import { writtenLike } from './agreement.js';
import type { Verdict } from './checker.js';
import { type GradedColumn, valueIn } from './grading.js';

// What a double prints, in full, with room to spare.
const LONGEST_NUMBER = 60;

/** The column with the first wrong number in it, or else the first column. */
export function columnToShow({ columns, wrongTotals }: Verdict): GradedColumn {
  const column = columns.find((one) => one.wrongTotals[0] === wrongTotals[0]);
  if (!column) throw new RangeError('A verdict has no column.');
  return column;
}

export function comparedOf(verdict: Verdict): ComparedRows {
  const { totals, right } = verdict;
  const column = columnToShow(verdict);
  const { unit, numbers, wrongTotals } = column;
  const wrong = new Set(wrongTotals);
  const rowAt = (index: number): ComparedRow => {
    const total = totals[index] ?? 0;
    const number = verdict.numberAt(column, total);
    const model = number ?? numbers[numbers.length >> 1];
    const isCount = unit === 'counts' || typeof unit === 'bigint';
    const value = model && writtenLike(model, valueIn(unit, right, total), isCount);
    return {
      total,
      got: number && shortened(number.text, LONGEST_NUMBER),
      right: value && shortened(value, LONGEST_NUMBER),
      isWrong: wrong.has(total),
    };
  };
  const [first] = wrongTotals;
  return {
    size: totals.length,
    rowAt,
    firstWrong: first === undefined ? undefined : totals.indexOf(first),
  };
}

/** "All 11 totals are right.", or the first wrong place and how many more there are. */
export function headlineOf(verdict: Verdict, { check }: LessonWords): string {
  const { right, wrongTotals, offset } = verdict;
  const { firstWrong, rowAt } = comparedOf(verdict);
  if (firstWrong === undefined) return check.allRight(right.size);
  const { total, got, right: wanted = '' } = rowAt(firstWrong);
  const isPossible = total >= right.min && total <= right.max;
  const place =
    got === undefined
      ? check.missing(total, wanted)
      : isPossible
        ? check.wrong(total, got, wanted)
        : check.impossible(total, got);
  return sentences(
    place,
    offset ? check.offset(offset) : check.othersWrong(wrongTotals.length - 1),
  );
}

/** What was assumed, and what was passed over or allowed for. */
export function assumptionsOf(
  verdict: Verdict,
  given: Partial<DiceSize>,
  { check }: LessonWords,
): string[] {
  const { table, hypothesis, right, columns, wrongTotals } = verdict;
  const { dice, faces, totals } = hypothesis;
  const [first = 0, last = 0] = [totals[0], totals.at(-1)];
  const isGiven = given.dice !== undefined && given.faces !== undefined;
  const source = table.totals ? check.fromTotals(first, last) : check.fromLength(totals.length);
  const isPadded =
    !table.totals && (first < right.min || (last > right.max && hypothesis.misfits === 0));
  const chances = columns.find(({ unit }) => unit === 'chances');
  const added = chances?.numbers.reduce(
    (sum, one) => sum + one.rough / (one.isPercent ? 100 : 1),
    0,
  );
  const notes = [
    isGiven ? check.given(dice, faces) : check.assumed(dice, faces, source),
    ...columns.map(({ unit }) =>
      typeof unit === 'bigint' ? check.remainders(unit) : check.units[unit],
    ),
    isPadded && check.padded(first, right.min, right.max),
    table.commas !== 'separate' && check.commas[table.commas],
    table.leftOut.length > 0 &&
      check.leftOut(
        abridged(
          table.leftOut.map(({ text }) => shortened(text)),
          ', ',
        ),
      ),
    ...new Set(columns.map(({ allowed }) => allowed && check.allowed[allowed])),
    wrongTotals.length > 0 &&
      added !== undefined &&
      Number.isFinite(100 * added) &&
      check.addsUpTo(formatShare(added)),
  ];
  return notes.filter((note) => typeof note === 'string').filter(Boolean);
}
