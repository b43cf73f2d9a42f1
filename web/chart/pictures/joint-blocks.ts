import { range } from 'd3-array';
import type { JointResult } from '../../engine/results/joint-result.js';
import type { IndexRange, Result } from '../../engine/results/result.js';
import { likelyRange } from '../data/range.js';

// With more, a cell would be under three pixels wide on a phone.
const MOST_BLOCKS = 64;

/** The outcomes of one value that are drawn, in runs of equal length. */
class Runs {
  readonly shown: IndexRange;
  readonly length: number;
  /** The first index of each run, and then the margin's. */
  readonly starts: number[];

  constructor(private readonly side: Result) {
    const { low, high } = side.names ? { low: 0, high: side.size } : likelyRange(side);
    this.shown = side.indicesBetween(low, high);
    const { from, to } = this.shown;
    this.length = Math.ceil((to - from) / MOST_BLOCKS);
    this.starts = [...range(from, to, this.length), side.size];
  }

  get isPartial(): boolean {
    return this.shown.to - this.shown.from < this.side.size;
  }

  /** NaN for an outcome that is not drawn. */
  runOf(index: number): number {
    const { from, to } = this.shown;
    return index >= from && index < to ? Math.floor((index - from) / this.length) : NaN;
  }

  likeliestIn(run: number): number {
    const { side, shown, length } = this;
    const from = this.starts[run] ?? side.size;
    return from < side.size
      ? side.likeliestIn({ from, to: Math.min(shown.to, from + length) })
      : from;
  }
}

/**
 * The pairs of `joint` in blocks, few enough to draw. As in the chart of totals, far tails are left
 * out, and a block shows its likeliest pair, never a blend. The last row and column are the margins.
 */
export class JointBlocks {
  readonly rows: Runs;
  readonly columns: Runs;
  // Of each block that has any, the index of a pair.
  private readonly likeliest = new Map<number, number>();

  constructor(private readonly joint: JointResult) {
    const { first, second, pairs } = joint;
    this.rows = new Runs(first);
    this.columns = new Runs(second);
    for (let index = 0; index < pairs.size; index++) {
      const block = this.blockOf(...joint.pairAt(index));
      const best = this.likeliest.get(block);
      if (best === undefined || pairs.probabilityAt(index) > pairs.probabilityAt(best))
        this.likeliest.set(block, index);
    }
  }

  get isThinned(): boolean {
    return this.rows.length * this.columns.length > 1;
  }

  /** The number of the block that holds a pair, counted row by row; NaN if it is not drawn. */
  blockOf(row: number, column: number): number {
    return this.rows.runOf(row) * this.columns.starts.length + this.columns.runOf(column);
  }

  /** The row and column that a block shows. */
  cellOf(block: number): [row: number, column: number] {
    const pair = this.likeliest.get(block);
    if (pair !== undefined) return this.joint.pairAt(pair);
    const across = this.columns.starts.length;
    return [
      this.rows.likeliestIn(Math.floor(block / across)),
      this.columns.likeliestIn(block % across),
    ];
  }
}
