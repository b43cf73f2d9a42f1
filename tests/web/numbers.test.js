import { expect, test } from 'vitest';
import { normalLog10 } from '../../web/chart/data/normal.ts';
import {
  formatDecimal,
  formatFigure,
  formatOneIn,
  formatPercent,
  formatTotal,
  formatTyped,
} from '../../web/i18n/numbers.ts';
import { readNumber } from '../../web/i18n/typed-number.ts';

const odds = (value, log10 = Math.log10(value)) => ({ value, log10, certain: false });

test.each([
  [odds(0), '0%'],
  [odds(0, -400), '10⁻³⁹⁸%'],
  [odds(9.99996e-8), '10⁻⁵%'],
  [odds(1.5e-6), '0.00015%'],
  [odds(0.5), '50%'],
  [odds(0.998996), '99.9%'],
  [odds(0.99996), '99.996%'],
  [odds(1 - 1.2e-8), '99.9999988%'],
  [odds(1 - 1e-12), '>99.999999%'],
  [odds(1), '>99.999999%'],
  [{ ...odds(1), certain: true }, '100%'],
])('%j reads %s', (chance, text) => {
  expect(formatPercent(chance)).toBe(text);
});

test('no chance short of certainty reads 100% or 1', () => {
  for (let miss = 0.1; miss > 1e-18; miss *= 0.93) {
    expect(formatPercent(odds(1 - miss))).not.toMatch(/^100/);
    for (const isExact of [true, false])
      expect(Number(formatDecimal(odds(1 - miss), isExact))).toBeLessThan(1);
  }
});

test('rounded figures say so', () => {
  expect([10.5, -1234.5, 35 / 6, 2 ** 53 - 2].map(formatFigure)).toEqual([
    '10.5',
    '−1,234.5',
    '≈ 5.833',
    '≈ 9,007,199,254,740,990',
  ]);
  expect(formatOneIn(odds(1 / 6))).toEqual({ n: '6', isRounded: false });
  expect(formatOneIn(odds(1 / 1296))).toEqual({ n: '1,300', isRounded: true });
});

test.each([
  [' 12 ', { value: 12 }],
  ['－１２．５\r\n', { value: -12.5 }],
  ['−3', { value: -3 }],
  ['3，500，000', { value: 3_500_000 }],
  ['9007199254740991', { value: Number.MAX_SAFE_INTEGER }],
  ['9007199254740993', { problem: 'tooLong' }],
  ['10.0000000000000001', { problem: 'tooLong' }],
  ['0,500', { problem: 'comma' }],
  ['1 000 000', { value: 1e6 }],
  ['1\u202F000\u00A0000', { value: 1e6 }],
  ['１　０００', { value: 1000 }],
  ["-1'000.5", { value: -1000.5 }],
  ['1 00', { problem: 'notANumber' }],
  ['1,000 000', { problem: 'notANumber' }],
  ['12 3', { problem: 'notANumber' }],
  ['0x10', { problem: 'notANumber' }],
  ['-', { problem: 'notANumber' }],
])('%j is typed as %j', (text, expected) => {
  expect(readNumber(text)).toEqual(expected);
});

test.each([-2, 0, 0.5, 2.999, 3.001, 8, 50])(
  'the normal tail at %s agrees with integrating the density',
  (z) => {
    const step = 1e-5;
    let area = 0;
    for (let t = step / 2; t < 12; t += step) area += Math.exp(-z * t - (t * t) / 2) * step;
    const expected = (Math.log(area / Math.sqrt(2 * Math.PI)) - (z * z) / 2) / Math.LN10;
    const standard = { mean: 0, standardDeviation: 1 };
    expect(normalLog10(standard, z + 0.5, 'at-least')).toBeCloseTo(expected, 7);
    expect(normalLog10(standard, -z - 0.5, 'at-most')).toBeCloseTo(expected, 7);
  },
);

test('a tie rounds the same way by every route to it', () => {
  for (const [chance, text] of [
    [10 / 1280, '0.7813%'],
    [1 / 64, '1.563%'],
    [63 / 64, '98.44%'],
    [0.999875, '99.988%'],
    [1.2345e-9, '1.235×10⁻⁷%'],
    [1e-6, '0.0001%'],
  ]) {
    for (const noise of [-8, -1, 0, 1, 8])
      expect(formatPercent(odds(chance * (1 + noise * Number.EPSILON)))).toBe(text);
  }
});

test('what only a stopped explosion could miss is a bound, and is rounded down', () => {
  const chance = { ...odds(1), missAtMost: 1 / 216 };
  expect([formatPercent(chance), formatDecimal(chance, true)]).toEqual(['≥ 99.53%', '>=0.9953']);
});

test.each([
  [1 / 3, '1/3'],
  [-22 / 7, '−22/7'],
  [1234.5, '1,234.5'],
  [1 / 999_983, '1/999,983'],
  [6.727499949325601, '≈ 6.727499949325601'],
  [7.055079108655332e-10, '≈ 7.055079108655332e-10'],
])('the total %d is written %s, and can be typed back', (total, text) => {
  expect(formatTotal(total)).toBe(text);
  expect(readNumber(formatTyped(total))).toEqual({ value: total });
});
