import { range } from 'd3-array';
import type { MethodRun } from '../../engine/api/lesson-requests.js';
import type { Result } from '../../engine/results/result.js';
import { formatPercent, formatShare } from '../../i18n/numbers.js';
import { groupThousands } from '../../i18n/text.js';

/** One total. A side that has no number for it is left out. */
export interface ComparedRow {
  total: number;
  got?: string;
  right?: string;
  isWrong: boolean;
}

/** An answer beside the right one. Rows are written only when shown, as there can be many. */
export interface ComparedRows {
  size: number;
  rowAt: (index: number) => ComparedRow;
  firstWrong: number | undefined;
}

export interface Differences {
  got: MethodRun;
  allRolls: bigint;
  counts: ComparedRows;
  chances: ComparedRows;
}

// Dividing two doubles is far more exact than this, and any mistake in the divisor far less.
const ROUNDING = 1e-12;

/** A run of the lesson's C++ against the engine's exact answer for the same dice. */
export function differencesOf(got: MethodRun, right: Result): Differences {
  const rightAt = (index: number) => right.exactly(right.min + index);
  const compare = (
    isWrong: (index: number) => boolean,
    texts: (index: number) => Pick<ComparedRow, 'got' | 'right'>,
  ): ComparedRows => ({
    size: right.size,
    rowAt: (index) => ({ total: right.min + index, isWrong: isWrong(index), ...texts(index) }),
    firstWrong: range(right.size).find(isWrong),
  });
  return {
    got,
    allRolls: right.allRolls.count ?? 0n,
    counts: compare(
      (index) => got.ways[index] !== rightAt(index).ways,
      (index) => {
        const ways = got.ways[index];
        return {
          got: ways === undefined ? undefined : groupThousands(ways),
          right: groupThousands(rightAt(index).ways ?? 0n),
        };
      },
    ),
    chances: compare(
      (index) => !(Math.abs((got.chances[index] ?? NaN) / rightAt(index).value - 1) < ROUNDING),
      (index) => {
        const chance = got.chances[index];
        return {
          got: chance === undefined ? undefined : formatShare(chance),
          right: formatPercent(rightAt(index)),
        };
      },
    ),
  };
}
