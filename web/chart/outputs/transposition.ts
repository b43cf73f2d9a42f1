import { max, min } from 'd3-array';
import type { Chance } from '../../engine/api/types.js';
import type { Result } from '../../engine/results/result.js';
import { indicesOf } from '../data/sampling.js';
import type { ChanceView } from '../data/settings.js';
import { MOST_SERIES } from '../drawing/markers.js';
import type { SeriesList } from './series-list.js';

/** The totals that the transposed view has a line for: up to twelve that some output can give. */
export class Transposition {
  readonly totals: number[];
  /** Where the lines would start, one page lower or higher. */
  readonly lower: number | undefined;
  readonly higher: number | undefined;
  private readonly results: Result[];

  constructor({ alongAxis, selected, choice }: SeriesList) {
    this.results = alongAxis.map(({ result }) => result);
    const median = selected?.result.median ?? 0;
    const wanted = choice.from ?? this.below(median, MOST_SERIES / 2)[0] ?? median;
    const above = this.from(wanted, MOST_SERIES);
    this.totals = [...this.below(wanted, MOST_SERIES - above.length), ...above];
    this.lower = this.below(this.totals[0] ?? 0, MOST_SERIES)[0];
    this.higher = this.from((this.totals.at(-1) ?? 0) + 1, 1)[0];
  }

  private from(lowest: number, count: number): number[] {
    const next = min(this.results, (one) =>
      one.max >= lowest ? one.outcomeAt(one.countBelow(lowest)) : undefined,
    );
    return count === 0 || next === undefined ? [] : [next, ...this.from(next + 1, count - 1)];
  }

  private below(limit: number, count: number): number[] {
    const next = max(this.results, (one) =>
      one.min < limit ? one.outcomeAt(one.countBelow(limit) - 1) : undefined,
    );
    return count === 0 || next === undefined ? [] : [...this.below(next, count - 1), next];
  }
}

export function chanceIn(result: Result, total: number, view: ChanceView): Chance {
  return result.roughChanceOf(indicesOf(result, total, view));
}
