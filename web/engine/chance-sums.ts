import { ScaledSum } from './scaled.js';

const FAN_OUT = 16;

/**
 * Adds up any run of chances in logarithmic time. It only ever adds, so a run deep in a tail keeps
 * its digits, which a difference of running totals would lose.
 */
export class ChanceSums {
  private blocks: ChanceSums | undefined;

  constructor(
    private readonly mantissas: Float64Array,
    private readonly exponents: Int32Array,
  ) {}

  /** Adds the rows from `from` up to but not including `to`. */
  addTo(sum: ScaledSum, from: number, to: number): void {
    const firstBlock = Math.ceil(from / FAN_OUT);
    const endBlock = Math.floor(to / FAN_OUT);
    if (endBlock <= firstBlock) {
      this.addEach(sum, from, to);
      return;
    }
    this.blocks ??= this.sumBlocks();
    this.addEach(sum, from, firstBlock * FAN_OUT);
    this.blocks.addTo(sum, firstBlock, endBlock);
    this.addEach(sum, endBlock * FAN_OUT, to);
  }

  private addEach(sum: ScaledSum, from: number, to: number): void {
    for (let row = from; row < to; row++)
      sum.add(this.mantissas[row] ?? 0, this.exponents[row] ?? 0);
  }

  private sumBlocks(): ChanceSums {
    const count = Math.floor(this.mantissas.length / FAN_OUT);
    const blocks = new ChanceSums(new Float64Array(count), new Int32Array(count));
    for (let block = 0; block < count; block++) {
      const sum = new ScaledSum();
      this.addEach(sum, block * FAN_OUT, (block + 1) * FAN_OUT);
      blocks.mantissas[block] = sum.mantissa;
      blocks.exponents[block] = sum.exponent;
    }
    return blocks;
  }
}
