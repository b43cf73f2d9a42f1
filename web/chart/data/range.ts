import { firstIndexWhere } from '../../engine/results/quantile.js';
import type { Result } from '../../engine/results/result.js';
import type { Range, Series } from './settings.js';

// Results with this few totals are shown whole. Exploding rolls get a quarter of it, as their far
// tail is tiny.
const FEW_TOTALS = 120;

// The chance left out on each side of a wide result. Bars there would be lower than a pixel.
const HIDDEN_TAIL = 2e-5;

const FEWEST_ZOOMED_TOTALS = 3;

// Totals with no common measure are placed on a grid this much finer than their range.
const FINEST_SHARE = 1e-6;

/** The totals that hold nearly all the chance. */
export function likelyRange(result: Result): Range {
  const { size } = result;
  const all = { low: result.min, high: result.max };
  if (size <= (result.cutoff > 0 ? FEW_TOTALS / 4 : FEW_TOTALS)) return all;
  const chance = (from: number, to: number): number => result.roughChanceOf({ from, to }).value;
  const first = firstIndexWhere(size, (index) => chance(0, index + 1) > HIDDEN_TAIL);
  const end = firstIndexWhere(size, (index) => chance(index, size) <= HIDDEN_TAIL);
  return end - first > 0.9 * size
    ? all
    : { low: result.outcomeAt(first), high: result.outcomeAt(end - 1) };
}

function covering(ranges: Range[]): Range {
  return {
    low: Math.min(...ranges.map((range) => range.low)),
    high: Math.max(...ranges.map((range) => range.high)),
  };
}

export function fullRange(series: Series[]): Range {
  return covering(series.map(({ result }) => ({ low: result.min, high: result.max })));
}

/** The distance between neighbouring totals on the axis: 1 for dice, 10 for `d6*10`, ½ for `d6/2`. */
export function unitOf(series: Series[]): number {
  const { low, high } = fullRange(series);
  const finest = (high - low) * FINEST_SHARE || 1;
  if (series.some(({ result }) => result.step === 0)) return finest;
  const gaps = series.flatMap(({ result }) => [
    result.size > 1 ? result.step : 0,
    result.min - low,
  ]);
  const noise = gaps.every(Number.isInteger) ? 0 : finest;
  const measure = (a: number, b: number): number =>
    b <= noise ? a : measure(b, Math.abs(a - b * Math.round(a / b)));
  return gaps.reduce(measure) || 1;
}

/** The zoom, if it overlaps the results; otherwise the range that holds nearly all the chance. */
export function shownRange(series: Series[], zoom: Range | undefined): Range {
  const full = fullRange(series);
  if (!zoom || zoom.low > full.high || zoom.high < full.low)
    return covering(series.map(({ result }) => likelyRange(result)));
  const unit = unitOf(series);
  const onAxis = (total: number): number =>
    Math.min(
      Math.max(full.low + Math.round((total - full.low) / unit) * unit, full.low),
      full.high,
    );
  return { low: onAxis(zoom.low), high: onAxis(zoom.high) };
}

export const isSameRange = (a: Range, b: Range, unit: number): boolean =>
  Math.abs(a.low - b.low) + Math.abs(a.high - b.high) < unit / 2;

/** Scales `range` about its middle and slides it by a share of its width, staying inside `full`. */
export function panAndZoom(
  range: Range,
  full: Range,
  unit: number,
  { scale = 1, slide = 0 },
): Range {
  const stepsTo = (total: number): number => Math.round((total - full.low) / unit);
  const [first, all] = [stepsTo(range.low), stepsTo(full.high) + 1];
  const width = stepsTo(range.high) - first + 1;
  const newWidth = Math.min(
    Math.max(Math.round(width * scale), scale === 1 ? 1 : FEWEST_ZOOMED_TOTALS),
    all,
  );
  const shift =
    Math.floor((width - newWidth) / 2) + Math.sign(slide) * Math.ceil(Math.abs(slide) * width);
  const start = Math.max(0, Math.min(first + shift, all - newWidth));
  return { low: full.low + start * unit, high: full.low + (start + newWidth - 1) * unit };
}
