import { blockPeaks, blockSums } from './blocks.js';
import { CountSums } from './count-sums.js';
import type { DistributionRecord } from './record.js';

// Below these sizes the main thread does the same work in a few milliseconds.
const FEWEST_ROWS = 50_000;
const FEWEST_LIMBS = 500_000;

/**
 * Builds a large record's prefix sums and block tables while it is still in the worker, so that
 * they do not block the page's first chart.
 */
export function precompute(record: DistributionRecord): void {
  const {
    counts,
    mantissas: { length: rows },
  } = record;
  if (counts && (rows >= FEWEST_ROWS || rows * counts.allRolls.length >= FEWEST_LIMBS))
    new CountSums(counts).before(rows);
  if (rows < FEWEST_ROWS) return;
  record.blockSums = blockSums(record);
  if (!record.isMirrored) record.blockPeaks = blockPeaks(record);
}
