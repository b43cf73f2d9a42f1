import { bisector } from 'd3-array';
import type { CountBatch, Counts } from './record.js';

const ROWS_PER_CHECKPOINT = 256;
const LIMB = 2 ** 32;

const byFirstRow = bisector((batch: CountBatch) => batch.firstRow);

// Up to here, shifting words in one by one is the quicker; but it is quadratic, so longer numbers are
// put together from their halves.
const SHORT_WORDS = 64;

function fromWords(words: BigUint64Array): bigint {
  if (words.length <= SHORT_WORDS)
    return words.reduceRight((value, word) => (value << 64n) | word, 0n);
  const half = words.length >> 1;
  return (
    (fromWords(words.subarray(half)) << BigInt(64 * half)) | fromWords(words.subarray(0, half))
  );
}

export function toBigInt(limbs: Uint32Array): bigint {
  return fromWords(new BigUint64Array(limbs.buffer, limbs.byteOffset, limbs.length / 2));
}

/** The exact counts of a record, and their running totals. */
export class CountSums {
  readonly allRolls: bigint;
  private readonly checkpoints: bigint[];
  // The last prefix sum, since tables and exports ask for one row after another.
  private latest = { row: 0, before: 0n };

  constructor(private readonly counts: Counts) {
    this.allRolls = toBigInt(counts.allRolls);
    this.checkpoints = counts.checkpoints ??= [0n];
  }

  at(row: number): bigint {
    return toBigInt(this.limbsAt(row));
  }

  /** The sum of all rows before `row`. */
  before(row: number): bigint {
    const { latest } = this;
    if (row === latest.row) return latest.before;
    let before: bigint;
    if (row === latest.row + 1) before = latest.before + this.at(latest.row);
    else if (row === latest.row - 1) before = latest.before - this.at(row);
    else before = this.fromCheckpoint(row);
    this.latest = { row, before };
    return before;
  }

  private fromCheckpoint(row: number): bigint {
    const wanted = Math.floor(row / ROWS_PER_CHECKPOINT);
    const sumFrom = (checkpoint: number, end: number): bigint =>
      (this.checkpoints[checkpoint] ?? 0n) + this.addRows(checkpoint * ROWS_PER_CHECKPOINT, end);
    for (let next = this.checkpoints.length; next <= wanted; next++) {
      this.checkpoints.push(sumFrom(next - 1, next * ROWS_PER_CHECKPOINT));
    }
    return sumFrom(wanted, row);
  }

  private limbsAt(row: number): Uint32Array {
    const { batches, wordEnds } = this.counts;
    const batch = batches[byFirstRow.right(batches, row) - 1];
    const [start, end] = [row === batch?.firstRow ? 0 : wordEnds[row - 1], wordEnds[row]];
    if (!batch || start === undefined || end === undefined) throw new RangeError(`No row ${row}.`);
    return batch.limbs.subarray(2 * start, 2 * end);
  }

  // Column by column in doubles, carrying once at the end: far cheaper than a BigInt for each row.
  private addRows(from: number, to: number): bigint {
    const columns = new Float64Array(this.counts.allRolls.length);
    for (let row = from; row < to; row++) {
      const limbs = this.limbsAt(row);
      for (let i = 0; i < limbs.length; i++) columns[i] = (columns[i] ?? 0) + (limbs[i] ?? 0);
    }
    const sum = new Uint32Array(columns.length);
    let carry = 0;
    columns.forEach((column, i) => {
      sum[i] = column + carry;
      carry = Math.floor((column + carry) / LIMB);
    });
    return toBigInt(sum);
  }
}
