import { describe, expect, test } from 'vitest';
import { load } from '../../dist/lib/index.js';

const dice = await load();

function lowestTerms(numerator, denominator) {
  let [a, b] = [numerator < 0n ? -numerator : numerator, denominator];
  while (b > 0n) [a, b] = [b, a % b];
  return { numerator: numerator / a, denominator: denominator / a };
}

/** Of equally likely totals, each `[numerator, denominator]`. */
function momentsOf(totals) {
  const averageOf = (power) => {
    const { numerator, denominator } = totals.reduce(
      (sum, [top, bottom]) =>
        lowestTerms(
          sum.numerator * bottom ** power + top ** power * sum.denominator,
          sum.denominator * bottom ** power,
        ),
      { numerator: 0n, denominator: 1n },
    );
    return [numerator, denominator * BigInt(totals.length)];
  };
  const [[a, b], [c, d]] = [averageOf(1n), averageOf(2n)];
  return [lowestTerms(a, b), lowestTerms(c * b * b - a * a * d, d * b * b)];
}

const everyRoll = ([faces, ...others]) =>
  faces === undefined
    ? [[]]
    : everyRoll(others).flatMap((rest) =>
        Array.from({ length: faces }, (_, i) => [BigInt(i + 1), ...rest]),
      );

describe('exactMean and exactVariance', () => {
  test.each([
    ['3d6', [6, 6, 6], (a, b, c) => [a + b + c, 1n]],
    ['d4-2d6', [4, 6, 6], (a, b, c) => [a - b - c, 1n]],
    ['d6-d6', [6, 6], (a, b) => [a - b, 1n]],
    ['7', [], () => [7n, 1n]],
    ['-7/2', [], () => [-7n, 2n]],
    ['d4+9007199254740000', [4], (a) => [a + 9007199254740000n, 1n]],
    ['-2d6kh1', [6, 6], (a, b) => [a > b ? -a : -b, 1n]],
    ['3d6/3', [6, 6, 6], (a, b, c) => [a + b + c, 3n]],
    ['1/d20', [20], (a) => [1n, a]],
    ['(d12-9)/d30', [12, 30], (a, b) => [a - 9n, b]],
    ['-1.1^d40', [40], (a) => [-(11n ** a), 10n ** a]],
    ['d60*d50-1500', [60, 50], (a, b) => [a * b - 1500n, 1n]],
    ['d3000/(d2+1)', [3000, 2], (a, b) => [a, b + 1n]],
    ['2d40kh1-9007199254740000', [40, 40], (a, b) => [(a > b ? a : b) - 9007199254740000n, 1n]],
    ['d20>d8', [20, 8], (a, b) => [a > b ? 1n : 0n, 1n]],
  ])('of %s agree with listing every roll', (roll, faces, totalOf) => {
    const { exactMean, exactVariance } = dice.evaluate(roll);
    expect([exactMean, exactVariance]).toEqual(
      momentsOf(everyRoll(faces).map((thrown) => totalOf(...thrown))),
    );
  });

  test('come with sums and outputs', () => {
    expect(dice.sum(1001).exactMean).toEqual({ numerator: 7007n, denominator: 2n });
    expect(dice.sum(1001).exactVariance).toEqual({ numerator: 35035n, denominator: 12n });
    const [{ distribution }] = dice.run('output [highest 3 of 4d6]').outputs;
    expect(distribution.exactMean).toEqual({ numerator: 15869n, denominator: 1296n });
  });

  test('are reduced when they are long', () => {
    const below = [1n, 2n, 3n, 4n, 5n].reduce((sum, face) => sum + face ** 1000n, 0n);
    expect(dice.evaluate('1000d6kh1').exactMean).toEqual(
      lowestTerms(6n ** 1001n - below, 6n ** 1000n),
    );
    expect(dice.evaluate('300d6*2').exactVariance).toEqual({ numerator: 3500n, denominator: 1n });
  });

  test.each([
    ['approximate', () => dice.sum(3, 6, { precision: 'approximate' })],
    ['approximate and kept', () => dice.evaluate('4d6kh3', { precision: 'approximate' })],
    ['cut off', () => dice.evaluate('d6!')],
    ['over too long a denominator', () => dice.evaluate('1/d1500')],
    ['empty', () => dice.run('output d{}').outputs[0].distribution],
  ])('are absent when the result is %s', (_, resultOf) => {
    const { exactMean, exactVariance } = resultOf();
    expect([exactMean, exactVariance]).toEqual([undefined, undefined]);
  });
});

describe('quantile', () => {
  test.each(['3d6', 'd10', 'd1000', '2d10kh1', 'd20/4-3', '3d{1,1000}', '40d6', '5'])(
    'of %s is the first total whose count reaches each thousandth',
    (roll) => {
      const result = dice.evaluate(roll);
      const upTo = Array.from(result.outcomes, (total) => result.atMost(total));
      for (let k = 0; k <= 1000; k++) {
        const index = upTo.findIndex(({ ways, total }) => 1000n * ways >= BigInt(k) * total);
        expect(result.quantile(k / 1000), `at ${k}`).toBe(result.outcomes[index]);
      }
    },
  );

  test('takes a quotient as the fraction that it is written as', () => {
    for (const faces of [6, 7, 216, 997])
      for (let k = 1; k <= faces; k++) expect(dice.sum(1, faces).quantile(k / faces)).toBe(k);
  });

  test('tells apart what a double cannot', () => {
    expect(dice.sum(20, 10).quantile(1e-20)).toBe(20);
    expect(dice.sum(20, 10).quantile(1.0000000000000001e-20)).toBe(21);
    expect(dice.sum(1, 10).quantile(0.9000000000000001)).toBe(10);
    expect(dice.sum(1000).quantile(1)).toBe(6000);
  });

  test.each(['1000d6', 'd10', '30d6kh9'])('of %s is the same when approximate', (roll) => {
    const [exact, rough] = ['exact', 'approximate'].map((precision) =>
      dice.evaluate(roll, { precision }),
    );
    for (const p of [0, 1e-9, 0.1, 0.3, 0.5, 0.7, 0.9, 0.999999999, 1])
      expect(rough.quantile(p), `at ${p}`).toBe(exact.quantile(p));
  });

  test('of an empty output is NaN', () => {
    expect(dice.run('output d{}').outputs[0].distribution.quantile(0.2)).toBeNaN();
  });

  test.each([-0.1, 90, NaN, Infinity, '0.5', null, undefined, 1n])('refuses %s', (p) => {
    expect(() => dice.sum(3).quantile(p)).toThrow(
      expect.objectContaining({ name: 'DiceError', code: 'invalid', reason: 'not-a-chance' }),
    );
  });
});

test('only a test is a condition', () => {
  expect(dice.evaluate('3d6>10').isCondition).toBe(true);
  const [{ distribution }] = dice.run('output 3d6>10').outputs;
  for (const result of [
    dice.evaluate('d2-1'),
    dice.evaluate('(d6>3)+1'),
    dice.sum(1),
    distribution,
  ])
    expect(result.isCondition).toBe(false);
});
