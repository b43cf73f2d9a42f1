import type { Result } from '../engine/result.js';
import type { Range, Series } from './settings.js';

// Results this narrow are shown whole.
const FEW_TOTALS = 120;

// The chance left out on each side of a wide result. Bars there would be lower than a pixel.
const HIDDEN_TAIL = 2e-5;

const FEWEST_ZOOMED_TOTALS = 3;

function firstIndexWhere(size: number, holds: (index: number) => boolean): number {
  let [low, high] = [0, size];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

function likelyRange(result: Result): Range {
  const { size } = result;
  const all = { low: result.min, high: result.max };
  if (size <= FEW_TOTALS) return all;
  const first = firstIndexWhere(
    size,
    (index) => result.roughChanceOf({ from: 0, to: index + 1 }).value > HIDDEN_TAIL,
  );
  const end = firstIndexWhere(
    size,
    (index) => result.roughChanceOf({ from: index, to: size }).value <= HIDDEN_TAIL,
  );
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

/** The zoom, if any total lies within it; otherwise, where the chance lies. */
export function shownRange(series: Series[], zoom: Range | undefined): Range {
  const full = fullRange(series);
  if (zoom && zoom.low <= full.high && zoom.high >= full.low) {
    return { low: Math.max(zoom.low, full.low), high: Math.min(zoom.high, full.high) };
  }
  return covering(series.map(({ result }) => likelyRange(result)));
}

export const isSameRange = (a: Range, b: Range): boolean => a.low === b.low && a.high === b.high;

/** Scales `range` about its middle and slides it by a share of its width, staying inside `full`. */
export function moved(range: Range, full: Range, { scale = 1, slide = 0 }): Range {
  const width = range.high - range.low + 1;
  const newWidth = Math.min(
    Math.max(Math.round(width * scale), scale === 1 ? 1 : FEWEST_ZOOMED_TOTALS),
    full.high - full.low + 1,
  );
  const shift =
    Math.floor((width - newWidth) / 2) + Math.sign(slide) * Math.ceil(Math.abs(slide) * width);
  const low = Math.max(full.low, Math.min(range.low + shift, full.high - newWidth + 1));
  return { low, high: low + (newWidth - 1) };
}
