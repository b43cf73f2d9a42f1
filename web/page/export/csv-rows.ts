import { formatName, hasTotals, labelAt } from '../../chart/data/kinds.js';
import type { Chance } from '../../engine/api/types.js';
import type { Result } from '../../engine/results/result.js';
import type { SweepResult } from '../../engine/results/sweep-result.js';
import type { Words } from '../../i18n/words.js';
import { rowAt } from '../../table/rows.js';
import { entryAt } from './entries.js';
import type { NamedDistribution } from './format.js';

/** What a row of CSV can hold. Each kind of roll fills its own columns. */
export interface CsvRow {
  exact: boolean;
  total?: number;
  exactly?: Chance;
  atLeast?: Chance;
  atMost?: Chance;
  answer?: string;
  outcome?: string;
  second?: number | string;
  values?: Record<string, number>;
  question?: string;
  mean?: number;
  deviation?: number;
}

/** A sweep has a row for each member or, if they are named, for each outcome of each. */
export const rowsInSweep = ({ outputs, names }: SweepResult): number =>
  outputs.length * (names?.length ?? 1);

function memberRow(
  { question }: NamedDistribution,
  sweep: SweepResult,
  index: number,
  words: Words,
): CsvRow {
  const { outputs, names = [undefined] } = sweep;
  const member = outputs[Math.floor(index / names.length)];
  if (!member) return { exact: false };
  const { distribution: result, values } = member;
  const row = { exact: result.exact, values };
  const name = names[index % names.length];
  if (name !== undefined)
    return { ...row, outcome: formatName(name, words), exactly: result.exactly(name) };
  const indices = question?.indicesIn(result);
  const exactly = indices && result.chanceOf(indices);
  const asked = question?.describe(words, result);
  return result.isCondition
    ? { ...row, exactly, total: indices?.low, answer: asked }
    : { ...row, exactly, question: asked, mean: result.mean, deviation: result.standardDeviation };
}

function outcomeRow(result: Result, index: number, words: Words): CsvRow {
  const {
    sides: [[first, row] = [result, index], other],
    source,
  } = entryAt(result, index);
  const { exactly, atLeast, atMost } = rowAt(source, index);
  const label = hasTotals(first) ? undefined : labelAt(first, row, words);
  return {
    exact: source.exact,
    exactly,
    ...(first.names ? { outcome: label } : { total: first.outcomeAt(row), answer: label }),
    ...(!first.names && !other && { atLeast, atMost }),
    second:
      other && (hasTotals(other[0]) ? other[0].outcomeAt(other[1]) : labelAt(...other, words)),
  };
}

export const csvRowAt = (roll: NamedDistribution, index: number, words: Words): CsvRow =>
  roll.sweep ? memberRow(roll, roll.sweep, index, words) : outcomeRow(roll.result, index, words);
