import type { ChanceRows } from './blocks.js';
import type { ScaledNumber } from './scaled.js';

/** wasm/core/distribution_writer.h says what these mean. */
interface RecordSummary {
  lowest: number;
  size: number;
  step: number;
  largestDenominator: number;
  isMirrored: boolean;
  mean: number;
  variance: number;
  median: number;
  resolution: number;
  cutoff: number;
  truncatedLow: number;
  truncatedHigh: number;
  allRolls: ScaledNumber;
}

/** As wasm/bindings/record_sink.h sends them. */
type FigureName =
  | Exclude<keyof RecordSummary, 'allRolls'>
  | Exclude<keyof ExactMoments, 'limbs'>
  | 'allRollsMantissa'
  | 'allRollsExponent';

/** Where each figure is in the array that holds them. */
export type FigurePositions = Record<FigureName, number>;

/** As `ExactMoments` in wasm/core/distribution_writer.h. The ends count pairs of limbs. */
export interface ExactMoments {
  isMeanNegative: boolean;
  limbs: Uint32Array;
  meanEnd: number;
  varianceEnd: number;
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
  /** Prefix sums of the counts at regular rows, filled on demand or by `precompute`. */
  checkpoints?: bigint[];
}

/** A result as plain data that JavaScript owns, so it needs no freeing and can move between threads. */
export interface DistributionRecord extends RecordSummary, ChanceRows {
  /** The possible totals; unset when they are every whole number from `lowest` on. */
  totals: Float64Array | undefined;
  modeRuns: Uint32Array;
  counts: Counts | undefined;
  moments: ExactMoments | undefined;
  /** Built on first use, or by `precompute`. */
  blockSums?: ChanceRows;
  blockPeaks?: Uint32Array;
}

export function lastRecord(records: DistributionRecord[]): DistributionRecord {
  const record = records.at(-1);
  if (!record) throw new Error('The core sent no summary.');
  return record;
}

export function buffersOf({
  totals,
  mantissas,
  exponents,
  counts,
}: DistributionRecord): ArrayBuffer[] {
  const exact = counts ? [counts.wordEnds, ...counts.batches.map((batch) => batch.limbs)] : [];
  return [mantissas, exponents, ...(totals ? [totals] : []), ...exact].map(
    (array) => array.buffer as ArrayBuffer,
  );
}

// A JavaScript exception must not unwind through WebAssembly, so running out of memory gives false.
export function fitsInMemory(allocate: () => void): boolean {
  try {
    allocate();
    return true;
  } catch (error) {
    if (error instanceof RangeError) return false;
    throw error;
  }
}

/**
 * Collects the rows that the engine streams out. The arrays passed in are views of WebAssembly
 * memory, so they are copied.
 */
export class RecordBuilder {
  readonly records: DistributionRecord[] = [];
  private rows = 0;

  open(
    at: FigurePositions,
    figures: Float64Array,
    allRolls: Uint32Array,
    totals: Float64Array,
    modeRuns: Uint32Array,
    moments: Uint32Array,
  ): boolean {
    const figure = (position: number): number => figures[position] ?? NaN;
    const [size, isMirrored] = [figure(at.size), figure(at.isMirrored) === 1];
    const rows = isMirrored ? Math.ceil(size / 2) : size;
    this.rows = 0;
    return fitsInMemory(() => {
      this.records.push({
        lowest: figure(at.lowest),
        size,
        step: figure(at.step),
        largestDenominator: figure(at.largestDenominator),
        isMirrored,
        mean: figure(at.mean),
        variance: figure(at.variance),
        median: figure(at.median),
        resolution: figure(at.resolution),
        cutoff: figure(at.cutoff),
        truncatedLow: figure(at.truncatedLow),
        truncatedHigh: figure(at.truncatedHigh),
        allRolls: { mantissa: figure(at.allRollsMantissa), exponent: figure(at.allRollsExponent) },
        totals: totals.length > 0 ? totals.slice() : undefined,
        modeRuns: modeRuns.slice(),
        mantissas: new Float64Array(rows),
        exponents: new Int32Array(rows),
        counts:
          allRolls.length > 0
            ? { allRolls: allRolls.slice(), batches: [], wordEnds: new Uint32Array(rows) }
            : undefined,
        moments:
          moments.length > 0
            ? {
                isMeanNegative: figure(at.isMeanNegative) === 1,
                limbs: moments.slice(),
                meanEnd: figure(at.meanEnd),
                varianceEnd: figure(at.varianceEnd),
              }
            : undefined,
      });
    });
  }

  append(
    mantissas: Float64Array,
    exponents: Int32Array,
    limbs: Uint32Array,
    wordEnds: Uint32Array,
  ): boolean {
    const [record, firstRow] = [lastRecord(this.records), this.rows];
    this.rows += mantissas.length;
    record.mantissas.set(mantissas, firstRow);
    record.exponents.set(exponents, firstRow);
    record.counts?.wordEnds.set(wordEnds, firstRow);
    return fitsInMemory(() =>
      record.counts?.batches.push({ firstRow, limbs: new Uint32Array(limbs) }),
    );
  }
}
