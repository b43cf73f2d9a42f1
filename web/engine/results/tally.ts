import type { Thrown } from '../api/throw-steps.js';
import { loopInSlices } from '../workers/time-slices.js';
import type { IndexRange, Result } from './result.js';

/** How often each outcome of a result was thrown. */
export interface Tally {
  result: Result;
  count: number;
  /** What the last throw gave. */
  last: Thrown;
  /** NaN for named outcomes. */
  mean: number;
  countIn(run: IndexRange): number;
}

export function tallyOfOne(result: Result, last: Thrown): Tally {
  const own = result.indicesOf(last);
  return {
    result,
    count: 1,
    last,
    mean: typeof last === 'number' ? last : NaN,
    countIn: ({ from, to }) => Math.max(0, Math.min(to, own.to) - Math.max(from, own.from)),
  };
}

/** Makes a tally of throws that come one at a time. */
export class TallyCounter {
  // For each outcome's index, how many throws gave the one before it; once finished, any lower one.
  private readonly before: Uint32Array;
  private lastIndex = 0;
  // Measured from the median, so that large totals keep their digits.
  private sum = 0;

  constructor(private readonly result: Result) {
    this.before = new Uint32Array(result.size + 1);
  }

  add(index: number): void {
    const { before, result } = this;
    before[index + 1] = (before[index + 1] ?? 0) + 1;
    this.sum += result.outcomeAt(index) - result.median;
    this.lastIndex = index;
  }

  /** The tally is incomplete once `signal` aborts. */
  async finish(signal: AbortSignal): Promise<Tally> {
    const { before, result, lastIndex } = this;
    await loopInSlices(
      result.size,
      (i) => (before[i + 1] = (before[i + 1] ?? 0) + (before[i] ?? 0)),
      signal,
    );
    const count = before[result.size] ?? 0;
    return {
      result,
      count,
      last: result.names?.[lastIndex] ?? result.outcomeAt(lastIndex),
      mean: result.median + this.sum / count,
      countIn: ({ from, to }) => (before[to] ?? 0) - (before[from] ?? 0),
    };
  }
}
