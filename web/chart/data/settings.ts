import type { Result } from '../../engine/results/result.js';
import type { Throws } from '../../engine/results/throws.js';
import type { ParsedQuestion } from './question.js';

export const VIEWS = ['exactly', 'at-least', 'at-most'] as const;
export type ChanceView = (typeof VIEWS)[number];

/** The totals from `low` to `high`, both included. */
export interface Range {
  low: number;
  high: number;
}

/** A range as links and attributes write it: `4..9`. */
export function readRange(text: string): Range | undefined {
  const [low = NaN, high = NaN] =
    /^(-?\d+(?:\.\d+)?(?:e-\d+)?)\.\.(-?\d+(?:\.\d+)?(?:e-\d+)?)$/
      .exec(text)
      ?.slice(1)
      .map(Number) ?? [];
  return low <= high && Math.max(-low, high) <= Number.MAX_SAFE_INTEGER ? { low, high } : undefined;
}

export const SCALES = ['linear', 'log'] as const;
export const CURVES = ['none', 'normal'] as const;

export interface ChartSettings {
  view: ChanceView;
  log: boolean;
  normal: boolean;
  /** Unset, the chart shows the range that holds nearly all the chance. */
  zoom: Range | undefined;
}

export const DEFAULT_SETTINGS: ChartSettings = {
  view: 'exactly',
  log: false,
  normal: false,
  zoom: undefined,
};

/**
 * Clears the zoom. It returns the same object if there was none, since new settings redraw the
 * chart.
 */
export function unzoomed(settings: ChartSettings): ChartSettings {
  return settings.zoom ? { ...settings, zoom: undefined } : settings;
}

export interface Series {
  name: string;
  result: Result;
  /** Picks its colour, marker and dashes. */
  slot: number;
  /** Drawn as bars. */
  selected: boolean;
  /** The bars that answer this question are shaded. */
  question?: ParsedQuestion;
  throws?: Throws;
}
