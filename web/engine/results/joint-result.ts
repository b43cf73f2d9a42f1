import type { Chance, Joint } from '../api/types.js';
import type { Result } from './result.js';

export class JointResult implements Joint {
  #correlation: number | undefined;

  /**
   * `pairs` is not public API. Its totals number the pairs row by row: the index of the first
   * outcome times the size of `second`, plus the index of the second.
   */
  constructor(
    readonly first: Result,
    readonly second: Result,
    readonly pairs: Result,
  ) {}

  get correlation(): number {
    return (this.#correlation ??= this.#findCorrelation());
  }

  exactly(first: number | string, second: number | string): Chance {
    const [row, column] = [this.first.indicesOf(first), this.second.indicesOf(second)];
    const isListed = row.to > row.from && column.to > column.from;
    return isListed ? this.chanceAt(row.from, column.from) : this.pairs.exactly(-1);
  }

  /** Not public API: the chance of a pair, by the indices of its outcomes. */
  chanceAt(row: number, column: number): Chance {
    return this.pairs.exactly(row * this.second.size + column);
  }

  /** Not public API: the indices of the outcomes of one of the `pairs`, by its own index. */
  pairAt(index: number): [row: number, column: number] {
    const number = this.pairs.outcomeAt(index);
    return [Math.floor(number / this.second.size), number % this.second.size];
  }

  #findCorrelation(): number {
    const { first, second, pairs } = this;
    if (first.size < 2 || second.size < 2) return NaN;
    let covariance = 0;
    for (let index = 0; index < pairs.size; index++) {
      const [row, column] = this.pairAt(index);
      covariance +=
        pairs.probabilityAt(index) *
        (first.outcomeAt(row) - first.mean) *
        (second.outcomeAt(column) - second.mean);
    }
    const correlation = covariance / (first.standardDeviation * second.standardDeviation);
    return Math.max(-1, Math.min(1, correlation));
  }
}
