import type { Scale, ScaleOptions } from 'chart.js';
import { range, ticks } from 'd3-array';
import { formatNumber, formatPercent } from '../../i18n/numbers.js';
import type { Palette } from '../../ui/palette.js';
import type { Columns } from '../data/sampling.js';
import { distinctLabels, LETTER_PIXELS } from './labels.js';

type Axis = ScaleOptions<'linear'>;

/** About what the axis of heights takes of a chart's width. */
export const AXIS_PIXELS = 60;

const FEWEST_UPRIGHT_LETTERS = 7;
const SIDEWAYS_LETTERS = 12;

/**
 * Turns chances into heights. The log scale is a linear axis of logarithms, since Chart.js's own
 * fails near 10^-300.
 */
export interface HeightScale {
  of(log10: number): number;
  base: number;
  axis: Axis;
}

const percentOf = (log10: number): string =>
  formatPercent({ value: 10 ** log10, log10, certain: log10 >= 0 });

export function withTicks(values: (scale: Scale) => number[]): Pick<Axis, 'afterBuildTicks'> {
  return {
    afterBuildTicks(scale) {
      scale.ticks = values(scale).map((value) => ({ value }));
    },
  };
}

export function heightAxis(palette: Palette, label: (height: number) => string): Axis {
  return {
    type: 'linear',
    border: { display: false },
    grid: { color: palette.colour('--line'), drawTicks: false },
    ticks: {
      color: palette.colour('--muted'),
      font: { family: palette.font },
      padding: 8,
      maxTicksLimit: 7,
      callback: (height) => label(Number(height)),
    },
  };
}

export function linearHeights(log10s: number[], palette: Palette): HeightScale {
  // Tiny chances are drawn in units of a power of ten, since they can underflow a double.
  const highest = Math.max(...log10s);
  const unit = highest < -6 && highest > -Infinity ? Math.floor(highest) : 0;
  return {
    of: (log10) => 10 ** (log10 - unit),
    base: 0,
    axis: {
      ...heightAxis(palette, (height) => percentOf(Math.log10(height) + unit)),
      min: 0,
      max: highest > -0.1 ? 1 : undefined,
    },
  };
}

export function logHeights(log10s: number[], palette: Palette): HeightScale {
  const [lowest, highest] = log10s.length > 0 ? [Math.min(...log10s), Math.max(...log10s)] : [0, 0];
  // Below the lowest chance, so that it too has a bar.
  const base = Math.floor(lowest - 0.1 - 0.03 * (highest - lowest));
  const top = Math.ceil(highest);
  // Round powers of ten as percentages, which is how they are labelled.
  const powers = ticks(base + 2, top + 2, Math.min(6, top - base)).map((power) => power - 2);
  return {
    of: (log10) => log10,
    base,
    axis: { ...heightAxis(palette, percentOf), ...withTicks(() => powers), min: base, max: top },
  };
}

// Steps that are fractions add up with some noise.
const labelOf = (total: number): string =>
  formatNumber(Number.isInteger(total) ? total : Number(total.toPrecision(12)));

/**
 * The horizontal axis. Its values are column indices, since Chart.js cannot place ticks near 2^53.
 */
export function totalsAxis(
  { low, high, unit, width, count }: Columns,
  title: string,
  palette: Palette,
): Axis {
  const middle = (width - 1) / 2;
  // The labels are round numbers, with fewer decimals than the ends may have.
  const decimals = 3 + Math.max(0, Math.floor(-Math.log10(high - low)));
  const lengthOf = (end: number): number =>
    Math.min(labelOf(end).length, labelOf(Math.trunc(end)).length + 1 + decimals);
  const letters = Math.max(lengthOf(low), lengthOf(high), Number.isInteger(unit) ? 0 : 4);
  const labelPixels = LETTER_PIXELS * letters + 15;
  let totals: number[] = [];
  const text = { color: palette.colour('--muted'), font: { family: palette.font } };
  return {
    type: 'linear',
    min: -0.5,
    max: count - 0.5,
    offset: false,
    grid: { display: false, offset: false },
    border: { color: palette.colour('--outline') },
    title: { ...text, display: true, text: title, padding: 0 },
    ticks: {
      ...text,
      autoSkip: false,
      maxRotation: 0,
      callback: (_, index) => labelOf(totals[index] ?? 0),
    },
    ...withTicks((scale) => {
      const room = Math.max(1, scale.maxWidth / labelPixels);
      const labelsEach = count <= room && width === 1 && Number.isInteger(1000 * unit);
      const step = labelsEach ? unit : roundStep((high - low) / room || 1);
      const first = labelsEach ? low : low + ((step - (low % step)) % step);
      totals = Array.from(
        { length: Math.floor((high - first) / step + 1e-9) + 1 },
        (_, i) => first + i * step,
      );
      // One label alone gives no scale.
      if (totals.length < 2 && high > low) totals = [low, high];
      return totals.map((total) => ((total - low) / unit - middle) / width);
    }),
  };
}

/** An axis with a place for each of `named`. Their labels turn on their side only if they must. */
export function namesAxis(
  named: { name: string; index?: number }[],
  pixels: number,
  palette: Palette,
): Axis {
  const fitting = Math.floor((pixels - AXIS_PIXELS) / named.length / LETTER_PIXELS) - 1;
  const isUpright =
    fitting >= FEWEST_UPRIGHT_LETTERS || named.every(({ name }) => name.length <= fitting);
  const labels = distinctLabels(named, isUpright ? fitting : SIDEWAYS_LETTERS);
  // A slanted label would reach past the left edge, and take its room from the plot.
  const rotation = isUpright ? 0 : 90;
  return {
    type: 'linear',
    min: -0.5,
    max: named.length - 0.5,
    offset: false,
    grid: { display: false, offset: false },
    border: { color: palette.colour('--outline') },
    ...withTicks(() => [...named.keys()]),
    ticks: {
      color: palette.colour('--muted'),
      font: { family: palette.font, size: 11 },
      minRotation: rotation,
      maxRotation: rotation,
      autoSkip: !isUpright,
      autoSkipPadding: 0,
      callback: (x) => labels[Number(x)],
    },
  };
}

/** The unseen axis of level bars, from the top down, with room for a label above the first. */
export const levelAxis = (bars: number): Axis => ({
  type: 'linear',
  display: false,
  reverse: true,
  offset: false,
  min: -0.8,
  max: bars - 0.5,
  // Chart.js makes no bar thicker than the space between two ticks.
  ...withTicks(() => range(bars)),
});

/** The least of 1, 2, 5, 10, 20, 50 and so on that is at least `step`. */
function roundStep(step: number): number {
  const power = 10 ** Math.floor(Math.log10(step));
  return power * ([1, 2, 5].find((factor) => factor * power >= step) ?? 10);
}
