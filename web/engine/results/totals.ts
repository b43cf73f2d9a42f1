import { bisectLeft, bisectRight } from 'd3-array';
import { blockPeaks, likeliestRow, ROWS_PER_PEAK } from './blocks.js';
import type { DistributionRecord } from './record.js';

/** A record's possible totals and modes, by position, without ever listing them all. */
export class Totals {
  constructor(private readonly record: DistributionRecord) {}

  at(index: number): number {
    return this.record.totals?.[index] ?? this.record.lowest + index;
  }

  countBelow(total: number): number {
    const { totals, lowest } = this.record;
    return totals ? bisectLeft(totals, total) : this.clamp(Math.ceil(total) - lowest);
  }

  countUpTo(total: number): number {
    const { totals, lowest } = this.record;
    return totals ? bisectRight(totals, total) : this.clamp(Math.floor(total) - lowest + 1);
  }

  /** Stretches of positions at which the chance is highest. */
  get modeRuns(): { from: number; to: number }[] {
    const { modeRuns } = this.record;
    return Array.from({ length: modeRuns.length / 2 }, (_, run) => ({
      from: modeRuns[2 * run] ?? 0,
      to: modeRuns[2 * run + 1] ?? 0,
    }));
  }

  /** The position of a likeliest total among some, of which there must be one. */
  likeliestIn(from: number, to: number): number {
    const { record } = this;
    // A mirrored result rises to its middle and falls again.
    if (record.isMirrored) return Math.min(Math.max(record.modeRuns[0] ?? 0, from), to - 1);
    const [firstBlock, endBlock] = [
      Math.ceil(from / ROWS_PER_PEAK),
      Math.floor(to / ROWS_PER_PEAK),
    ];
    if (endBlock <= firstBlock) return likeliestRow(record, from, from, to);
    record.blockPeaks ??= blockPeaks(record);
    let best = likeliestRow(record, from, from, firstBlock * ROWS_PER_PEAK);
    for (const peak of record.blockPeaks.subarray(firstBlock, endBlock))
      best = likeliestRow(record, best, peak, peak + 1);
    return likeliestRow(record, best, endBlock * ROWS_PER_PEAK, to);
  }

  private clamp(count: number): number {
    // A record with no totals has NaN for its lowest.
    return count > 0 ? Math.min(count, this.record.size) : 0;
  }
}
