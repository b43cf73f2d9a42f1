import type { Scaled } from './scaled.js';

/** Every whole number from `lowest` on is a possible total, `size` in all. */
export interface Summary {
  lowest: number;
  size: number;
  mean: number;
  variance: number;
  median: number;
  lowestMode: number;
  highestMode: number;
  allRolls: Scaled;
}

/** The counts of consecutive rows, end to end. */
export interface CountBatch {
  firstRow: number;
  limbs: Uint32Array;
}

/** Big numbers are runs of 32-bit limbs, the least significant first. */
export interface Counts {
  allRolls: Uint32Array;
  batches: CountBatch[];
  /** Where each row ends in its batch, counted in pairs of limbs. */
  wordEnds: Uint32Array;
}

/**
 * A result as plain data that JavaScript owns, so it needs no freeing and can move between threads.
 * Chances are symmetric: the rows reach from the lowest total to the middle.
 */
export interface DistributionRecord extends Summary {
  mantissas: Float64Array;
  exponents: Int32Array;
  counts: Counts | undefined;
}

export function buffersOf({ mantissas, exponents, counts }: DistributionRecord): ArrayBuffer[] {
  const exact = counts ? [counts.wordEnds, ...counts.batches.map((batch) => batch.limbs)] : [];
  return [mantissas, exponents, ...exact].map((array) => array.buffer as ArrayBuffer);
}

// An exception must not pass through the core, so running out of memory is returned as false.
function fitsInMemory(allocate: () => void): boolean {
  try {
    allocate();
    return true;
  } catch (error) {
    if (error instanceof RangeError) return false;
    throw error;
  }
}

/** Receives the rows that the core streams out. The arrays given are views of the core's memory. */
export class RecordBuilder {
  private opened: DistributionRecord | undefined;
  private rows = 0;

  get record(): DistributionRecord {
    if (!this.opened) throw new Error('The core sent no summary.');
    return this.opened;
  }

  open(summary: Summary, allRolls: Uint32Array): boolean {
    const rows = Math.ceil(summary.size / 2);
    return fitsInMemory(() => {
      this.opened = {
        ...summary,
        mantissas: new Float64Array(rows),
        exponents: new Int32Array(rows),
        counts:
          allRolls.length > 0
            ? { allRolls: allRolls.slice(), batches: [], wordEnds: new Uint32Array(rows) }
            : undefined,
      };
    });
  }

  append(
    mantissas: Float64Array,
    exponents: Int32Array,
    limbs: Uint32Array,
    wordEnds: Uint32Array,
  ): boolean {
    const { record, rows: firstRow } = this;
    this.rows += mantissas.length;
    record.mantissas.set(mantissas, firstRow);
    record.exponents.set(exponents, firstRow);
    record.counts?.wordEnds.set(wordEnds, firstRow);
    return fitsInMemory(() => record.counts?.batches.push({ firstRow, limbs: limbs.slice() }));
  }
}
