import type { LessonWords } from '../../i18n/lesson-words.js';
import { formatNumber, scientific } from '../../i18n/numbers.js';

const UNITS = [
  ['years', 365.25 * 24 * 3600e3],
  ['days', 24 * 3600e3],
  ['hours', 3600e3],
  ['minutes', 60e3],
  ['seconds', 1e3],
  ['milliseconds', 1],
  ['microseconds', 1e-3],
] as const;

/** To two digits, in the largest unit that it fills. It takes a logarithm, as forecasts can be vast. */
export function formatDuration(log10Milliseconds: number, { race }: LessonWords): string {
  const [unit, length] = UNITS.find(([, one]) => log10Milliseconds >= Math.log10(one) - 1e-9) ?? [
    'nanoseconds',
    1e-6,
  ];
  const log10 = log10Milliseconds - Math.log10(length);
  return race.units[unit](
    log10 > 9 ? scientific(log10, 2) : formatNumber(Number((10 ** log10).toPrecision(2))),
  );
}
