import { bisectLeft, bisectRight } from 'd3-array';
import type { DistributionRecord } from './record.js';
import { powerOfTwo } from './scaled.js';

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
    const { isMirrored, modeRuns, mantissas, exponents } = this.record;
    // A mirrored result rises to its middle and falls again.
    if (isMirrored) return Math.min(Math.max(modeRuns[0] ?? 0, from), to - 1);
    let best = from;
    for (let index = from + 1; index < to; index++) {
      const scale = powerOfTwo((exponents[index] ?? 0) - (exponents[best] ?? 0));
      if ((mantissas[index] ?? 0) * scale > (mantissas[best] ?? 0)) best = index;
    }
    return best;
  }

  private clamp(count: number): number {
    // A record with no totals has NaN for its lowest.
    return count > 0 ? Math.min(count, this.record.size) : 0;
  }
}
