import { formatNumber, formatTotal } from '../../i18n/numbers.js';
import type { Words } from '../../i18n/words.js';
import type { Point } from './sampling.js';
import type { Series } from './settings.js';

/**
 * log10 of the share of throws that a point stands for. Where a column holds many totals, all their
 * throws count, scaled by the point's part of their chance: so the cross meets the bar when the throws
 * came as often as expected.
 */
export function tallyAt({ result, throws }: Series, point: Point | undefined): number | undefined {
  const thrown = point && throws?.countIn(point.covers);
  if (!point || !throws || !thrown) return undefined;
  return Math.log10(thrown / throws.count) + point.log10 - result.roughChanceOf(point.covers).log10;
}

/** How many throws a point's cross counts, and of which totals where that is not the point's own. */
export function describeThrows(
  { result, throws }: Series,
  { indices, covers }: Point,
  { throwing, common }: Words,
): string | undefined {
  if (!throws) return undefined;
  const thrown = throwing.thrown(formatNumber(throws.countIn(covers)), formatNumber(throws.count));
  if (covers.to - covers.from === indices.to - indices.from) return thrown;
  const totalAt = (index: number): string => formatTotal(result.outcomeAt(index));
  return `${common.range(totalAt(covers.from), totalAt(covers.to - 1))}: ${thrown}`;
}
