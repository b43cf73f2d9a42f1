import { expect, test } from 'vitest';
import { modularFraction } from '../../web/engine/results/modular.ts';
import { readModulus } from '../../web/i18n/typed-modulus.ts';

test('a modular fraction is the one that a search of every remainder finds', () => {
  const upTo = (last) => Array.from({ length: last + 1 }, (_, i) => i);
  for (const modulus of upTo(30).slice(2)) {
    for (const total of [1, 6, 7, 16, 36, 60, 216]) {
      for (const ways of upTo(total)) {
        const common = upTo(total).findLast((k) => ways % k === 0 && total % k === 0);
        const timesBottomIs = (wanted) => (x) => (x * (total / common) - wanted) % modulus === 0;
        const hasInverse = upTo(modulus - 1).some(timesBottomIs(1));
        const found = upTo(modulus - 1).find(timesBottomIs(ways / common));
        expect(
          modularFraction(...[ways, total, modulus].map(BigInt)),
          `${ways}/${total} mod ${modulus}`,
        ).toBe(hasInverse ? BigInt(found) : undefined);
      }
    }
  }
});

test("a sixth is what contests' samples say, however large its terms", () => {
  const factor = 6n ** 5000n * 998_244_353n ** 300n;
  expect(modularFraction(factor, 6n * factor, 1_000_000_007n)).toBe(166_666_668n);
  expect(modularFraction(factor, 6n * factor, 998_244_353n)).toBe(166_374_059n);
});

test.each([
  '1000000007',
  ' 1,000,000,007 ',
  '1 000 000 007',
  "1'000'000'007",
  '1_000_000_007',
  '1e9+7',
  '1E9 + 7',
  '10^9+7',
  '10**9 + 7',
  '10⁹+7',
  '１０＾９＋７',
])('%j is read as a modulus', (text) => {
  expect(readModulus(text)).toBe(1_000_000_007n);
});

test('a modulus can be larger than a double holds', () => {
  expect(readModulus('2^61-1')).toBe(2_305_843_009_213_693_951n);
});

test.each(['', '0', '1', '-7', '2.5', '1,00', '1 0', 'seven', '10^100', '1e9+', '2-1'])(
  '%j is no modulus',
  (text) => {
    expect(readModulus(text)).toBeUndefined();
  },
);
