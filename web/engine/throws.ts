import Alea from 'alea';
import { bisectRight, cumsum } from 'd3-array';
import type { Result, Run } from './result.js';

/** Totals drawn at random with their true chances. The same seed always draws the same ones. */
export class Throws {
  /** The total of the last throw. */
  readonly last: number;
  readonly mean: number;
  private readonly before: Uint32Array;

  constructor(
    result: Result,
    readonly count: number,
    seed: string,
  ) {
    const random = Alea(seed);
    const upTo = cumsum(result.probabilities);
    const all = upTo[result.size - 1] ?? 1;
    const before = new Uint32Array(result.size + 1);
    let [index, sum] = [0, 0];
    for (let thrown = 0; thrown < count; thrown++) {
      index = Math.min(bisectRight(upTo, random.fract53() * all), result.size - 1);
      before[index + 1] = (before[index + 1] ?? 0) + 1;
      sum += result.outcomeAt(index) - result.median;
    }
    for (let i = 1; i < before.length; i++) before[i] = (before[i] ?? 0) + (before[i - 1] ?? 0);
    this.before = before;
    this.last = result.outcomeAt(index);
    this.mean = result.median + sum / count;
  }

  countIn({ from, to }: Run): number {
    return (this.before[to] ?? 0) - (this.before[from] ?? 0);
  }
}
