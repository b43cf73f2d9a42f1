// Sums and maxima of fixed blocks of rows, so that a range query need not visit every row.
import { powerOfTwo, ScaledSum } from './scaled.js';

export const ROWS_PER_SUM = 16;
export const ROWS_PER_PEAK = 256;

/** Chances, each a mantissa times a power of two. */
export interface ChanceRows {
  mantissas: Float64Array;
  exponents: Int32Array;
}

export function addRows(
  sum: ScaledSum,
  { mantissas, exponents }: ChanceRows,
  from: number,
  to: number,
): void {
  for (let row = from; row < to; row++) sum.add(mantissas[row] ?? 0, exponents[row] ?? 0);
}

/** The sum of each whole block. */
export function blockSums(rows: ChanceRows): ChanceRows {
  const count = Math.floor(rows.mantissas.length / ROWS_PER_SUM);
  const sums = { mantissas: new Float64Array(count), exponents: new Int32Array(count) };
  for (let block = 0; block < count; block++) {
    const sum = new ScaledSum();
    addRows(sum, rows, block * ROWS_PER_SUM, (block + 1) * ROWS_PER_SUM);
    sums.mantissas[block] = sum.mantissa;
    sums.exponents[block] = sum.exponent;
  }
  return sums;
}

/** The first of the likeliest among the row `best` and those from `from` up to but not including `to`. */
export function likeliestRow(
  { mantissas, exponents }: ChanceRows,
  best: number,
  from: number,
  to: number,
): number {
  for (let row = from; row < to; row++) {
    const scale = powerOfTwo((exponents[row] ?? 0) - (exponents[best] ?? 0));
    if ((mantissas[row] ?? 0) * scale > (mantissas[best] ?? 0)) best = row;
  }
  return best;
}

/** The likeliest row of each whole block. */
export function blockPeaks(rows: ChanceRows): Uint32Array {
  return new Uint32Array(Math.floor(rows.mantissas.length / ROWS_PER_PEAK)).map((_, block) => {
    const start = block * ROWS_PER_PEAK;
    return likeliestRow(rows, start, start, start + ROWS_PER_PEAK);
  });
}
