import { cross } from 'd3-array';
import {
  type MethodRun,
  type Mistake,
  MISTAKES,
  MISTAKES_BY_PART,
} from '../../engine/api/lesson-requests.js';
import type { JobClient } from '../../engine/workers/job-client.js';
import { fits64Bits } from '../chapter/state.js';
import { agreementOf, finestPlace, type Fraction, fractionOf } from './agreement.js';
import type { GradedColumn, Grading } from './grading.js';

/** The mistakes that are switched on together. None at all is the overflow of 64-bit counts. */
export type Cause = Mistake[];

// Keeps the search to about a second: it runs some 200 pairs of mistakes, or some 20 single ones.
const MOST_ADDITIONS = { forPairs: 2e5, forSingles: 5e6 };

const { classic, loops, list, division } = MISTAKES_BY_PART;

/** From the simplest up. `fromone` is no mistake, but changes what the others do to the counts. */
function causesToTry({ hypothesis, columns }: Grading): Cause[][] {
  const additions = (hypothesis.dice * hypothesis.faces) ** 2 / 2;
  if (additions > MOST_ADDITIONS.forSingles) return [];
  const inCounting = [...classic, ...loops].filter((mistake) => mistake !== 'fromone');
  const afterwards = [...list, ...(columns.every(({ unit }) => unit === 'counts') ? [] : division)];
  const alone = (mistakes: Mistake[]): Cause[] => mistakes.map((mistake) => [mistake]);
  const fromOne = (causes: Cause[]): Cause[] => causes.map((cause) => [...cause, 'fromone']);
  const singles = [
    fits64Bits(hypothesis) ? [] : [[]],
    alone([...inCounting, ...afterwards]),
    fromOne(alone(inCounting)),
  ];
  if (additions > MOST_ADDITIONS.forPairs) return singles;
  const both = cross(inCounting, inCounting).filter(([a, b]) => a < b);
  const later = [...cross(inCounting, afterwards), ...cross(list, afterwards.slice(list.length))];
  return [...singles, [...both, ...later], fromOne([...both, ...cross(inCounting, afterwards)])];
}

function gives(run: MethodRun, column: GradedColumn, rows: number[]): boolean {
  const { unit, numbers } = column;
  const finest = finestPlace(numbers);
  const valueAt = (index: number): Fraction => {
    const ways = run.ways[index] ?? 0n;
    if (unit === 'counts' || typeof unit === 'bigint')
      return [unit === 'counts' ? ways : ways % unit, 1n];
    const isFraction = numbers[rows[index] ?? 0]?.form === 'fraction';
    const [top, bottom] = isFraction
      ? [ways, BigInt(run.divisor)]
      : fractionOf(run.chances[index] ?? 0);
    return [unit === 'percentages' ? 100n * top : top, bottom];
  };
  return rows.every((row, index) => {
    const number = numbers[row];
    const chance = run.chances[index] ?? 0;
    if (!number) return false;
    if (unit !== 'counts' && !Number.isFinite(chance + run.divisor))
      return Object.is(number.rough, chance);
    const { rounded, floating } = agreementOf(number, valueAt(index), finest);
    return rounded || floating;
  });
}

/** Whether every printed number, and no other, comes out of this run. */
function reproduces(
  run: MethodRun,
  cause: Cause,
  { hypothesis, right, columns }: Grading,
): boolean {
  const { totals } = hypothesis;
  const isPossible = (total: number): boolean => total >= right.min && total <= right.max;
  const rows = totals.flatMap((total, row) => (isPossible(total) ? row : []));
  const start = totals[rows[0] ?? 0] ?? 0;
  const isInPlace =
    rows.length === run.ways.length &&
    rows.every((row, index) => totals[row] === start + index) &&
    (start === right.min || cause.includes('nofirst'));
  return (
    isInPlace &&
    columns.every(
      (column) =>
        column.numbers.every(({ rough }, row) => rough === 0 || isPossible(totals[row] ?? 0)) &&
        gives(run, column, rows),
    )
  );
}

/**
 * Runs the lesson's C++ with each known mistake, and then with pairs of them. Gives the simplest
 * causes that print what was pasted, or nothing at all when the dice are too many to try.
 */
export async function findCauses(
  grading: Grading,
  client: Pick<JobClient, 'ask'>,
): Promise<Cause[] | undefined> {
  const { dice, faces } = grading.hypothesis;
  const rounds = causesToTry(grading);
  for (const round of rounds) {
    const found: Cause[] = [];
    for (const cause of round) {
      const mistakes = MISTAKES.filter((mistake) => cause.includes(mistake));
      const input = { method: 'mistaken' as const, dice, faces, mistakes, traced: false };
      const run = await client.ask({ kind: 'method', input });
      if ('failure' in run) return undefined;
      if (reproduces(run, cause, grading)) found.push(mistakes);
    }
    if (found.length > 0) return found;
  }
  return rounds.length > 0 ? [] : undefined;
}
