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
    return this.pairs.exactly(this.numberOf(first, second));
  }

  /** Not public API: a pair's number in `pairs`, or -1 if one of its outcomes is not listed. */
  numberOf(first: number | string, second: number | string): number {
    const [row, column] = [this.first.indicesOf(first), this.second.indicesOf(second)];
    const isListed = row.to > row.from && column.to > column.from;
    return isListed ? this.numberAt(row.from, column.from) : -1;
  }

  /** Not public API: a pair's number in `pairs`, by the indices of its outcomes. */
  numberAt(row: number, column: number): number {
    return row * this.second.size + column;
  }

  /** Not public API: the chance of a pair, by the indices of its outcomes. */
  chanceAt(row: number, column: number): Chance {
    return this.pairs.exactly(this.numberAt(row, column));
  }

  /** Not public API: the indices of the outcomes of one of the `pairs`, by its own index. */
  pairAt(index: number): [row: number, column: number] {
    return this.pairNumbered(this.pairs.outcomeAt(index));
  }

  /** Not public API: the inverse of `numberAt`. */
  pairNumbered(number: number): [row: number, column: number] {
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
