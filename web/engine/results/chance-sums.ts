import { addRows, blockSums, type ChanceRows, ROWS_PER_SUM } from './blocks.js';
import type { ScaledSum } from './scaled.js';

/**
 * Sums any range of chances in logarithmic time. It never subtracts, so a range deep in a tail
 * keeps the digits that a difference of prefix sums would lose.
 */
export class ChanceSums {
  private blocks: ChanceSums | undefined;

  constructor(private readonly rows: ChanceRows & { blockSums?: ChanceRows }) {}

  /** Adds the rows from `from` up to but not including `to`. */
  addTo(sum: ScaledSum, from: number, to: number): void {
    const { rows } = this;
    const firstBlock = Math.ceil(from / ROWS_PER_SUM);
    const endBlock = Math.floor(to / ROWS_PER_SUM);
    if (endBlock <= firstBlock) {
      addRows(sum, rows, from, to);
      return;
    }
    this.blocks ??= new ChanceSums(rows.blockSums ?? blockSums(rows));
    addRows(sum, rows, from, firstBlock * ROWS_PER_SUM);
    this.blocks.addTo(sum, firstBlock, endBlock);
    addRows(sum, rows, endBlock * ROWS_PER_SUM, to);
  }
}
