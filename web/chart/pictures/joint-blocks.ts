import { range } from 'd3-array';
import type { JointResult } from '../../engine/results/joint-result.js';
import type { Result } from '../../engine/results/result.js';

// With more, a cell would be under three pixels wide on a phone.
const MOST_BLOCKS = 64;

/**
 * The pairs of `joint` in blocks, few enough to draw. As in the chart of totals, a block shows its
 * likeliest pair, and never a blend. The last row and column of blocks are the margins.
 */
export class JointBlocks {
  /** The index of each block's first row or column. */
  readonly down: number[];
  readonly across: number[];
  readonly isThinned: boolean;
  private readonly height: number;
  private readonly width: number;
  // Of each block, the index of a pair; −1 if none is possible.
  private readonly likeliest: Int32Array;

  constructor(private readonly joint: JointResult) {
    const { first, second, pairs } = joint;
    this.height = Math.ceil(first.size / MOST_BLOCKS);
    this.width = Math.ceil(second.size / MOST_BLOCKS);
    this.down = [...range(0, first.size, this.height), first.size];
    this.across = [...range(0, second.size, this.width), second.size];
    this.isThinned = this.height * this.width > 1;
    this.likeliest = new Int32Array(this.down.length * this.across.length).fill(-1);
    const chances = new Float64Array(this.likeliest.length).fill(-1);
    for (let index = 0; index < pairs.size; index++) {
      const block = this.blockOf(...joint.pairAt(index));
      const chance = pairs.probabilityAt(index);
      if (chance <= (chances[block] ?? 0)) continue;
      chances[block] = chance;
      this.likeliest[block] = index;
    }
  }

  /** The number of the block that holds a pair, counted row by row. */
  blockOf(row: number, column: number): number {
    return Math.floor(row / this.height) * this.across.length + Math.floor(column / this.width);
  }

  /** The row and column that a block shows. */
  cellOf(block: number): [row: number, column: number] {
    const { first, second } = this.joint;
    const row = this.down[Math.floor(block / this.across.length)] ?? 0;
    const column = this.across[block % this.across.length] ?? 0;
    const pair = this.likeliest[block] ?? -1;
    if (pair >= 0) return this.joint.pairAt(pair);
    const peak = (side: Result, from: number, length: number): number =>
      from < side.size ? side.likeliestIn({ from, to: Math.min(side.size, from + length) }) : from;
    return row === first.size || column === second.size
      ? [peak(first, row, this.height), peak(second, column, this.width)]
      : [row, column];
  }
}
