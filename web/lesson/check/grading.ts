import { greatest, range } from 'd3-array';
import { USUAL_MODULI } from '../../engine/results/modular.js';
import type { Result } from '../../engine/results/result.js';
import { loopInSlices } from '../../engine/workers/time-slices.js';
import { type Agreement, agreementOf, finestPlace, type Fraction } from './agreement.js';
import type { Hypothesis } from './hypotheses.js';
import type { PrintedNumber } from './printed-numbers.js';
import type { PrintedColumn, PrintedTable } from './printed-table.js';

/** What a column's numbers are. A bigint is the modulus of counts. */
export type ColumnUnit = 'counts' | 'chances' | 'percentages' | bigint;

export interface GradedColumn extends PrintedColumn {
  unit: ColumnUnit;
  /** The totals for which it is wrong, has no number, or has one that it should not have. */
  wrongTotals: number[];
  /** The tolerance that the right numbers needed: truncation, or floating-point error. */
  allowed?: 'cut' | 'floating';
}

/** A printed table graded against the exact answer, under one hypothesis about its dice. */
export interface Grading {
  hypothesis: Hypothesis;
  right: Result;
  columns: GradedColumn[];
  /** Every total that is possible or was printed, ascending. */
  totals: number[];
  wrongTotals: number[];
  numberAt(column: PrintedColumn, total: number): PrintedNumber | undefined;
}

export function valueIn(unit: ColumnUnit, right: Result, total: number): Fraction {
  const { ways = 0n, total: rolls = 1n } = right.exactly(total);
  if (typeof unit === 'bigint') return [ways % unit, 1n];
  if (unit === 'counts') return [ways, 1n];
  return [unit === 'percentages' ? 100n * ways : ways, rolls];
}

/**
 * The units to try. The first is the default, and another wins only if it makes most of the numbers
 * right.
 */
function unitsOf({ holds, numbers }: PrintedColumn, right: Result): ColumnUnit[] {
  if (numbers.some(({ isPercent, form }) => isPercent || form === 'fraction')) return ['chances'];
  const moduli = USUAL_MODULI.filter((modulus) => (right.allRolls.count ?? 0n) > modulus);
  return holds === 'counts' ? ['counts', 'percentages', ...moduli] : ['chances', 'percentages'];
}

export async function grade(
  table: PrintedTable,
  hypothesis: Hypothesis,
  right: Result,
): Promise<Grading> {
  const rowOf = new Map(hypothesis.totals.map((total, row) => [total, row]));
  const totals = [...new Set([...hypothesis.totals, ...range(right.min, right.max + 1)])].sort(
    (a, b) => a - b,
  );
  const numberAt = ({ numbers }: PrintedColumn, total: number) => numbers[rowOf.get(total) ?? -1];

  async function gradeIn(column: PrintedColumn, unit: ColumnUnit): Promise<GradedColumn> {
    const finest = finestPlace(column.numbers);
    const agreements: (Agreement | undefined)[] = [];
    await loopInSlices(totals.length, (index) => {
      const total = totals[index] ?? 0;
      const number = numberAt(column, total);
      agreements.push(number && agreementOf(number, valueIn(unit, right, total), finest));
    });
    const wrongTotals = totals.filter(
      (_, i) => !agreements[i]?.rounded && !agreements[i]?.floating,
    );
    // One number that is a little low is wrong. All of them cut off at the same digit are not.
    if (wrongTotals.length > 0 && agreements.every((agreement) => agreement?.cut))
      return { ...column, unit, wrongTotals: [], allowed: 'cut' };
    const isFloating = agreements.some((agreement) => agreement?.floating);
    return { ...column, unit, wrongTotals, allowed: isFloating ? 'floating' : undefined };
  }

  const columns: GradedColumn[] = [];
  for (const column of table.columns) {
    const graded: GradedColumn[] = [];
    for (const unit of unitsOf(column, right)) {
      if (graded.at(-1)?.wrongTotals.length !== 0) graded.push(await gradeIn(column, unit));
    }
    const likely = graded.filter((one, i) => i === 0 || 2 * one.wrongTotals.length < totals.length);
    const best = greatest(likely, (one) => -one.wrongTotals.length);
    if (best) columns.push(best);
  }
  const wrong = new Set(columns.flatMap(({ wrongTotals }) => wrongTotals));
  return {
    hypothesis,
    right,
    columns,
    totals,
    wrongTotals: totals.filter((total) => wrong.has(total)),
    numberAt,
  };
}
