import { range, sum } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { load } from '../../dist/lib/index.js';
import { thrownBy } from '../support/oracles.js';

const dice = await load();
const APPROXIMATE = { precision: 'approximate', timeLimit: Infinity };

const resultOf = (text, options) =>
  /output/.test(text)
    ? dice.run(text, options).outputs[0].distribution
    : dice.evaluate(text, options);

/** The chance of `least` or more hits in `tries`, of which `hits` in `all` succeed; in 256-bit fixed point. */
function binomialTail(tries, least, hits, all) {
  const [n, hit, miss] = [tries, hits, all - hits].map(BigInt);
  const mode = (n * hit) / BigInt(all);
  let [whole, tail] = [0n, 0n];
  const count = (k, weight) => {
    whole += weight;
    if (k >= least) tail += weight;
  };
  for (let [k, weight] = [mode, 1n << 256n]; weight > 0n; k++) {
    count(k, weight);
    weight = (weight * (n - k) * hit) / ((k + 1n) * miss);
  }
  for (let [k, weight] = [mode, 1n << 256n]; weight > 0n; k--) {
    weight = (weight * k * miss) / ((n - k + 1n) * hit);
    count(k - 1n, weight);
  }
  return Number((tail << 64n) / whole) / 2 ** 64;
}

const lowerHalfOfTwo = (faces) => (faces - 1) / (2 * faces);
const RARE_WIDE = '(d30000==1)*d1000000';

// A fifth of the promised 10^-12, since later steps can magnify an error.
test.each([
  ['a comparison with a number', 'd10000000>3000000', [1, 1], 0.7],
  ['a comparison of two rolls', 'd3000000>d3000000', [1, 1], lowerHalfOfTwo(3e6)],
  ['a chain of comparisons', '1<d3000000<=2100001', [1, 1], 0.7],
  ['totals merged as neighbours', 'floor(d3000000/2100001)', [0, 0], 0.7],
  ['totals merged after sorting', 'output d3000000 - 1 & 1', [0, 0], 1 / 3e6],
  ['remainders', 'd3000000%10', [0, 6], 0.7],
  ['pairs of totals', 'd2000//d2000', [0, 0], lowerHalfOfTwo(2000)],
  ['a sum, pair by pair', 'd5000+d5000*1', [2, 5000], lowerHalfOfTwo(5000)],
  ['a wider sum', 'd15000+d15000*1', [2, 15_000], lowerHalfOfTwo(15_000)],
  ['a sum by FFT', 'd1000000+d1000000*1', [2, 1e6], lowerHalfOfTwo(1e6)],
  [
    'the same beside one likely total',
    `${RARE_WIDE}+${RARE_WIDE}`,
    [1e6 + 1, 2e6],
    0.5000005 / 9e8,
  ],
  ['a repeated comparison', '100000#(d3000000>30)', [1e5, 1e5], Math.exp(1e5 * Math.log1p(-1e-5))],
  [
    'a million tries',
    '1000000#(d1000000>300000)',
    [700_300, 1e6],
    binomialTail(1e6, 700_300, 7, 10),
  ],
  ['a comparison of many dice', '2000000d2>=3000500', [1, 1], binomialTail(2e6, 1_000_500, 1, 2)],
  ['remainders of many dice', '1000000d6%7', [0, 0], 1 / 7],
  ['the better of two', '2d300000kh1', [1, 210_000], 0.49],
  ['the best of many', '100000d100000kh1', [1, 99_999], Math.exp(1e5 * Math.log1p(-1e-5))],
  ['a rolled number of wide dice', '(d2)d1000000', [1, 1e6], 0.5 + lowerHalfOfTwo(1e6) / 2],
  // Every count of hits well below the most passes by in 3/2 of a try, on average.
  ['a rolled number of tries', '(d30000)#(d3>1)', [1, 10_000], 0.5],
  ['a rolled die', 'd(d3000)', [1, 1], sum(range(3000, 0, -1), (faces) => 1 / faces) / 3000],
  [
    'the cases of a function',
    'function: f N:n { result: N > 900000 } output [f d3000000]',
    [1, 1],
    0.7,
  ],
  [
    'cases that give dice',
    'function: f N:n { if N > 900000 { result: d1 } result: 0 } output [f d3000000]',
    [1, 1],
    0.7,
  ],
  ['cases over a pool', 'function: f S:s { result: S > 210000 } output [f 2d300000]', [0, 0], 0.49],
])('%s keeps its digits: %s', (_, text, [low, high], chance) => {
  const result = resultOf(text, APPROXIMATE);
  expect(result.exact).toBe(false);
  expect(Math.abs(result.between(low, high).value - chance)).toBeLessThan(2e-13);
});

describe('figures that approximate chances cannot decide', () => {
  test('the modes say so, and hold the true one', () => {
    expect(dice.evaluate('1000d6%7')).toMatchObject({ modes: [0], modesResolved: true });
    const rough = dice.evaluate('1000d6%7', APPROXIMATE);
    expect(rough.modesResolved).toBe(false);
    expect(rough.modes).toContain(0);
  });

  test('so does the median', () => {
    // An odd total is likelier by 3^-1001.
    expect(dice.evaluate('1001d3%2')).toMatchObject({ median: 1, medianResolved: true });
    expect(dice.evaluate('1001d3%2', APPROXIMATE).medianResolved).toBe(false);
  });

  test.each([
    ['4d6kh3', [13], 12],
    ['1001d6', [3503, 3504], 3503],
  ])('those of %s are clear', (roll, modes, median) => {
    const figures = { modes, median, modesResolved: true, medianResolved: true };
    expect(dice.evaluate(roll, APPROXIMATE)).toMatchObject(figures);
  });

  test('the median of millions of totals is the right one', () => {
    expect(dice.evaluate('d3000000*1', APPROXIMATE).median).toBe(1_500_000);
  });
});

describe('beyond the explode depth of a program', () => {
  const possible = (program, depth) =>
    dice.run(program, { explodeDepth: depth }).outputs[0].distribution;
  const X = '[explode d6]';

  test.each([
    X,
    `${X} + d4`,
    `d4 - ${X}`,
    `${X} * -2`,
    `d3 * ${X} / 2`,
    `100 / ${X}`,
    `${X} ^ 2`,
    `${X} > 20`,
    `${X} > d100 + 20`,
    `!(${X} - 20)`,
    `2d${X}`,
    `${X}d2`,
    `[absolute 3 - ${X}]`,
    `[highest of ${X} and d8]`,
    `[lowest of ${X} and ${X}]`,
    `[highest 2 of 3d${X}]`,
    `{1, 1, 2}@3d${X}`,
    `[count {20} in 2d${X}]`,
    `[${X} contains 20]`,
    `[explode d{-3, -1}]`,
    `[twice ${X}]`,
  ])('no total of %s that a deeper run gives reads as impossible', (roll) => {
    const program = `function: twice N:n { result: 2 * N } output ${roll}`;
    const [cut, deeper] = [possible(program, 2), possible(program, 5)];
    const added = [...deeper.outcomes].filter((total) => !cut.outcomes.includes(total));
    expect(added).not.toEqual([]);
    for (const total of added) {
      expect(cut.exactly(total).upperBound, `${total}`).toBe(true);
      expect(cut.exactly(total).value).toBeGreaterThanOrEqual(deeper.exactly(total).value);
    }
    expect(cut.between(cut.min, cut.max).certain).toBe(false);
  });

  test('what no depth changes stays impossible, or certain', () => {
    const result = possible(`output 2 * ${X} + 1`, 2);
    expect(result.exactly(13).log10).toBe(-Infinity);
    expect(result.atMost(2).log10).toBe(-Infinity);
    expect(result.atLeast(3).certain).toBe(true);
  });
});

describe('fractions with long parts', () => {
  // JavaScript reads a decimal as its nearest double.
  const powerOf = (tenths, exponent) =>
    Number(`${BigInt(tenths) ** BigInt(exponent)}e-${exponent}`);

  test.each([
    ['1.1^d20', range(1, 21).map((n) => powerOf(11, n))],
    ['0.9^d200', range(200, 0, -1).map((n) => powerOf(9, n))],
    ['-(1.1^d40)', range(40, 0, -1).map((n) => -powerOf(11, n))],
    [
      'floor(100*1.1^d30)',
      range(1, 31).map((n) => Number((100n * 11n ** BigInt(n)) / 10n ** BigInt(n))),
    ],
    ['floor(-(1.1^30))', [-18]],
    ['1.1^30/-(1.1^29)', [-1.1]],
    ['1.1^30+d2-1.1^30', [1, 2]],
    ['max(1.1^(19+d2),7)', [7, powerOf(11, 21)]],
  ])('%s', (roll, outcomes) => {
    const result = dice.evaluate(roll);
    expect([...result.outcomes]).toEqual(outcomes);
    expect(result.exact).toBe(true);
  });

  test('equal ones are one total', () => {
    const result = dice.evaluate('1.1^(20+d6)*1.1^(20+d6)');
    expect(result.exactly(powerOf(11, 47))).toMatchObject({ ways: 6n, total: 36n });
    expect(dice.evaluate('1.1^(20+d6)==1.1^(20+d6)').exactly(1).ways).toBe(6n);
  });

  test.each([
    ['1.1^400', 'number-too-large'],
    ['0.9^d400', 'fractions-too-long'],
    ['{1/d50,1/d50,1}kh2', 'fractions-too-long'],
    ['d6*0.1234567890123456789', 'too-many-decimals'],
  ])('%s is refused for its true cause', (roll, reason) => {
    expect(thrownBy(() => dice.evaluate(roll))).toMatchObject({ code: 'limit', reason });
  });
});
