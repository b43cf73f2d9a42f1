import { bisector } from 'd3-array';
import type { TraceColumns } from '../../engine/api/lesson-requests.js';

/** One step of the C++. A variable that is out of scope is -1. */
export interface TraceStep {
  name: string;
  k: number;
  total: number;
  face: number;
  flag: number;
  writesSoFar: number;
}

export const SCALAR_ROW = -1;

const NUMBERS_PER_STEP = 6;

const byWrites = bisector((step: TraceStep) => step.writesSoFar);
const byValue = bisector((write: number) => write);

/** A recorded run, which can say what any cell held after any step without replaying the rest. */
export class Trace {
  readonly steps: TraceStep[];
  private readonly longestByRow = new Map<number, number>();
  private readonly writesByCell = new Map<string, number[]>();

  constructor(private readonly columns: TraceColumns) {
    const { names, steps, cells, counts } = columns;
    this.steps = Array.from({ length: steps.length / NUMBERS_PER_STEP }, (_, index) => {
      const [name = 0, k = -1, total = -1, face = -1, flag = -1, writesSoFar = 0] = steps.subarray(
        index * NUMBERS_PER_STEP,
      );
      return { name: names[name] ?? '', k, total, face, flag, writesSoFar };
    });
    for (let write = 0; write < counts.length; write++) {
      const [row = 0, column = 0] = cells.subarray(2 * write, 2 * write + 2);
      this.longestByRow.set(row, Math.max(this.longestCount(row), String(counts[write]).length));
      const key = `${row},${column}`;
      const writes = this.writesByCell.get(key);
      if (writes) writes.push(write);
      else this.writesByCell.set(key, [write]);
    }
  }

  /** The number of characters in the longest count that a row ever holds. */
  longestCount(row: number): number {
    return this.longestByRow.get(row) ?? 1;
  }

  step(index: number): TraceStep {
    const step = this.steps[index];
    if (!step) throw new RangeError(`No step ${index}.`);
    return step;
  }

  /** The first step with this name from `index` on. */
  next(name: string, index: number): number | undefined {
    for (let at = index; at < this.steps.length; at++) if (this.step(at).name === name) return at;
    return undefined;
  }

  /** Nothing, if the cell has not been written by the end of that step. */
  count(index: number, row: number, column: number): bigint | undefined {
    return this.columns.counts[this.lastWrite(index, row, column)];
  }

  chance(index: number, row: number, column: number): number | undefined {
    return this.columns.chances[this.lastWrite(index, row, column)];
  }

  /** The step that last wrote the cell. */
  writer(index: number, row: number, column: number): number {
    return byWrites.right(this.steps, this.lastWrite(index, row, column));
  }

  private lastWrite(index: number, row: number, column: number): number {
    const writes = this.writesByCell.get(`${row},${column}`) ?? [];
    return writes[byValue.left(writes, this.step(index).writesSoFar) - 1] ?? -1;
  }
}
