import { blockPeaks, blockSums } from './blocks.js';
import { CountSums } from './count-sums.js';
import type { DistributionRecord } from './record.js';

// With fewer rows, or limbs of counts, the page makes its passes in a few milliseconds.
const FEWEST_ROWS = 50_000;
const FEWEST_LIMBS = 500_000;

/** Makes, in a worker, the passes over every row that would otherwise block the page's first chart. */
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
