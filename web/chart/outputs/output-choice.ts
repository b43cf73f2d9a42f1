import type { Range } from '../data/settings.js';

export const PLOTS = ['chances', 'means', 'transposed'] as const;
export type PlotKind = (typeof PLOTS)[number];

/** Which of a program's outputs are drawn, and how. Outputs are counted from 0. */
export interface OutputChoice {
  plot: PlotKind;
  selected: number;
  /** Ascending, and apart from each other. */
  hidden: Range[];
  /** The lowest total in the transposed view. Unset, it shows those around the selected median. */
  from: number | undefined;
}

export const DEFAULT_CHOICE: OutputChoice = {
  plot: 'chances',
  selected: 0,
  hidden: [],
  from: undefined,
};

export const isHidden = (hidden: Range[], index: number): boolean =>
  hidden.some(({ low, high }) => low <= index && index <= high);

export function mergeRanges(ranges: Range[]): Range[] {
  const all: Range[] = [];
  for (const { low, high } of ranges
    .filter((one) => one.low <= one.high)
    .sort((a, b) => a.low - b.low)) {
    const last = all.at(-1);
    if (last && low <= last.high + 1) last.high = Math.max(last.high, high);
    else all.push({ low, high });
  }
  return all;
}

export function withHidden(hidden: Range[], index: number, hides: boolean): Range[] {
  if (hides) return mergeRanges([...hidden, { low: index, high: index }]);
  return mergeRanges(
    hidden.flatMap(({ low, high }) => [
      { low, high: Math.min(high, index - 1) },
      { low: Math.max(low, index + 1), high },
    ]),
  );
}

// Links and attributes count outputs from 1.

export function readPosition(text: string): number | undefined {
  return /^\s*[1-9]\d{0,8}\s*$/.test(text) ? Number(text) - 1 : undefined;
}

/** As in `1+4..9`; commas or spaces do as well as `+`. */
export function readHidden(text: string): Range[] | undefined {
  const ranges: Range[] = [];
  for (const part of text.split(/[+,\s]/).filter(Boolean)) {
    const [, first = '', last = first] = /^(\d+)(?:\.\.(\d+))?$/.exec(part) ?? [];
    const [low, high] = [readPosition(first), readPosition(last)];
    if (low === undefined || high === undefined || low > high) return undefined;
    ranges.push({ low, high });
  }
  return mergeRanges(ranges);
}

export const writeHidden = (hidden: Range[]): string =>
  hidden
    .map(({ low, high }) => (low === high ? `${low + 1}` : `${low + 1}..${high + 1}`))
    .join('+');

export function readTotal(text: string): number | undefined {
  return /^\s*-?\d+\s*$/.test(text) && Number.isSafeInteger(Number(text))
    ? Number(text)
    : undefined;
}
