import { expect, test } from 'vitest';
import { decimalOf, gcd, reducedIfShort } from '../../web/engine/results/fractions.ts';
import { seeded } from '../support/oracles.js';

test('gcd agrees with Euclid, at any lengths', () => {
  const random = seeded(5);
  const number = () =>
    Array.from({ length: random(0, 60) }, () => BigInt(random(0, 3) && random(0, 65535))).reduce(
      (value, part) => (value << 16n) | part,
      0n,
    );
  for (let trial = 0; trial < 2000; trial++) {
    const shared = number() + 1n;
    const [first, second] = [number() * shared, number() * shared];
    let [a, b] = [first, second];
    while (b > 0n) [a, b] = [b, a % b];
    expect(gcd(first, second), `${first}, ${second}`).toBe(a);
  }
});

test('a fraction is reduced only if that makes it short', () => {
  const long = 6n ** 500n;
  const fraction = { numerator: -15869n * long, denominator: 1296n * long };
  expect(reducedIfShort(fraction, 1296n)).toEqual({ numerator: -15869n, denominator: 1296n });
  expect(reducedIfShort(fraction, 1295n)).toBeUndefined();
  expect(reducedIfShort({ numerator: 0n, denominator: long }, 1n)).toEqual({
    numerator: 0n,
    denominator: 1n,
  });
});

test.each([
  [0.9, 9n, 10n],
  [1, 1n, 1n],
  [1.5e-7, 15n, 10n ** 8n],
])('%d is read as a decimal', (value, numerator, denominator) => {
  expect(decimalOf(value)).toEqual({ numerator, denominator });
});
