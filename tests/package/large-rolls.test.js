import { range, sum } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { load } from '../../dist/lib/index.js';

const dice = await load();
const PATIENT = { timeLimit: Infinity };
const PLAIN = { ...PATIENT, precision: 'exact', [Symbol.for('pipsum.plainMethods')]: true };

const resultOf = (text, options = PATIENT) =>
  text.startsWith('output')
    ? dice.run(text, options).outputs[0].distribution
    : dice.evaluate(text, options);

const countsOf = (result) => Array.from(result.outcomes, (total) => result.exactly(total).ways);

// Each is large enough to take its fast method, and small enough for the plain one.
describe.each([
  '40d20dl1',
  '120d6dl1',
  '150d4dl3',
  '90d6dh2',
  '29d46dh1',
  '57d12dl1dh2',
  '60d8dl1dh1',
  '120d3dl2dh3',
  '60d20r1dl1',
  '80d{1,1,2,3,5,8}dl2',
  '70d{-3,-2,-2,-1,0,1}dh1',
  '60d{0,1,1,2}dl1dh1',
  '60d20dh20dl20',
  '10d10!!kh5',
  '12d6!!dh2dl3',
  '5d200dh1dl1',
  '301d12dh150dl150',
  '900d{1,2,2,4}dh3kh6',
  '{8d6+8d8+8d10+8d12}kh9',
  '3d300kh2',
  '12d60kl7',
  '30dFkh11',
  '{4d6+3d8+5d20}kh6',
  '{2d300+d200+9d2}kh4',
  '{d1+3d2+d50}kh3',
  '{4d6+3d12+4d8+2d6}dh2dl3',
  '{5d4+4d6+3d10}kl5',
  '{3d{1,1,2}+3d{1,1,2,5}+2d{1,2}+2d{2..5}+d{1,1,2,2}}dh1dl2',
  '{4d6+4d10}dh1dl2cs>=5',
  'output {2,3,3}@(4d6) + [lowest 4 of 3d4 and 4d6 and 3d8]',
  'match({4d6+3d12+4d8+2d6})',
  'p = {3d{1,1,2}+3d{1,1,2,5}+2d{1,2}+d{1,1,2,2}}, 10 * sets(p) + count(p, > 1)',
  'wins({2d4+3d8}, {3d6+d10+d4}dl1)',
  'match(each({3d4+3d6+2d9}, face % 3))',
  '7d500kh1',
  '7d500kl1',
  'max(d300, 2d100, 3d6!, 150)',
  'min(d300/7, 2d20, d4*11)',
  'output [highest of 3d20 - 30 and d100 - 70]',
  'output [lowest of [explode d8] and 9]',
  'd(d200)',
  '3d(2d30)',
  '(d4-1)d(d40+5)',
  '12d(d{1,1,7,30})',
  '(d40)d20',
  '(3d10-3)dF',
  '(d{0,0,3,70})d{-7..-2}',
  '(d50)d{5..9}',
  '(d30)d1',
  '((d4)d6)d8',
  'output (2d20)d6',
  '(d6)d6!kh3',
  '(d6)d4!kl2',
  '7d6!dh1kh2',
  '6d6!=1kl3',
  '6d6!=3kh2',
  '5d6!max4kh2',
  '6d10!kh3cs>=8',
  'd200*d150',
  '(d300-120)*(3d30-50)',
  '30d20*10d10',
  'output d40*d40*d40',
  'd5000%d30',
  '3d400%(d7*300)',
  '(d3000-1)//(2d12)',
  'd20000//7',
  'd40%d900',
  'floor(d600/d40)',
  'ceil((d600-1)/d40)',
  'round(d600/(2d20))',
  'round(d300/(d50*30))',
  'trunc(3*d600/d40)',
  'ceil((d300-150)/(d{-40..-1}))',
  'round((d100/3)/(d120/7))',
  'floor(d6!/d4!)',
  'output d4000/d20',
  'output (d4000-2000)/d20',
])('%s', (roll) => {
  const plain = resultOf(roll, { ...PLAIN, explodeDepth: 4 });

  test('has the counts of the plain methods', () => {
    const fast = resultOf(roll, { ...PATIENT, explodeDepth: 4 });
    expect(fast.outcomes).toEqual(plain.outcomes);
    expect(fast.exactly(fast.min).total).toBe(plain.exactly(plain.min).total);
    expect(countsOf(fast)).toEqual(countsOf(plain));
    expect(fast.cutoff).toBeCloseTo(plain.cutoff, 15);
  });

  test('has their chances when approximate, or says that it has a bound', () => {
    const rough = resultOf(roll, { ...PATIENT, explodeDepth: 4, precision: 'approximate' });
    expect(rough.outcomes).toEqual(plain.outcomes);
    const wrong = plain.outcomes.filter((total, index) => {
      const [{ value, upperBound }, truth] = [rough.exactly(total), plain.probabilities[index]];
      if (upperBound) return truth > value * (1 + 1e-6);
      return Math.abs(value - truth) > Math.min(1e-14, 1e-6 * truth);
    });
    expect([...wrong]).toEqual([]);
  });
});

/** The mean of the lowest of `count` dice: the sum over t of the chance that all reach t. */
const meanOfLowest = (count, faces) => sum(range(1, faces + 1), (t) => (t / faces) ** count);
const meanOfHighest = (count, faces) => faces + 1 - meanOfLowest(count, faces);
const meanWithoutLowest = (count, faces) => (count * (faces + 1)) / 2 - meanOfLowest(count, faces);

test.each([
  ['100d100dl1', meanWithoutLowest(100, 100)],
  ['1000d20dl1', meanWithoutLowest(1000, 20)],
  ['5d10000dh1dl1', 3 * 5000.5],
  ['3d10000kh2', meanWithoutLowest(3, 10_000)],
  ['d1000000kh1', 500_000.5],
  ['max(d1000000,d1000000)', meanOfHighest(2, 1e6)],
  ['min(d5000000,1000000)', 0.2 * 500_000.5 + 0.8 * 1e6],
  ['d(d5000)', (2500.5 + 1) / 2],
  ['d1000000%d100', sum(range(1, 101), (m) => sum(range(1, 1e6 + 1), (x) => x % m)) / 1e8],
  ['(((d6)d8)d12)d20', 3.5 * 4.5 * 6.5 * 10.5],
  ['output d90*d90*d90*d90', 45.5 ** 4],
])('%s is exact, with the mean %d', (roll, mean) => {
  const result = resultOf(roll);
  expect(result.exact).toBe(true);
  expect(result.mean / mean).toBeCloseTo(1, 11);
});

test.each([
  ['1000d100dl1', meanWithoutLowest(1000, 100)],
  ['1000d6dh100dl100', 800 * 3.5],
  ['100d100dh10dl10', 80 * 50.5],
  ['100000000d100dh5kh20', 2000],
  ['12000d2dh1000dl1000', 15_000],
  ['10000d6dl1', meanWithoutLowest(10_000, 6)],
  ['1000000d1000000kh1', meanOfHighest(1e6, 1e6)],
  ['2d(d100000)', 50_000.5 + 1],
])('%s is approximate, with the mean %d', (roll, mean) => {
  const result = resultOf(roll);
  expect(result.exact).toBe(false);
  expect(result.mean / mean).toBeCloseTo(1, 11);
});

test('the highest half and the lowest half of 30d1000 make the whole', () => {
  const [high, low] = ['30d1000kh15', '30d1000dh15'].map((roll) => resultOf(roll).exactMean);
  expect(high.numerator * low.denominator + low.numerator * high.denominator).toBe(
    15_015n * high.denominator * low.denominator,
  );
});

test('the lowest quarter, the middle and the highest quarter of four kinds make the whole', () => {
  const means = ['kl20', 'dh20dl20', 'kh20'].map(
    (part) => resultOf(`{20d6+20d8+20d10+20d12}${part}`).mean,
  );
  expect(sum(means)).toBeCloseTo(20 * (3.5 + 4.5 + 5.5 + 6.5), 10);
});

test('the range of four kinds is their highest less their lowest', () => {
  const atMost = (t) => [6, 8, 10, 12].reduce((all, f) => all * Math.min(t / f, 1) ** 10, 1);
  const above = (t) => [6, 8, 10, 12].reduce((all, f) => all * Math.max(1 - t / f, 0) ** 10, 1);
  expect(resultOf('p = {10d6+10d8+10d10+10d12}, highest(p) - lowest(p)').mean).toBeCloseTo(
    sum(range(12), (t) => 1 - atMost(t) - above(t)),
    11,
  );
});

test('(d6!)d6!kh3 is exact, and is 1 only when one die shows it', () => {
  const result = resultOf('(d6!)d6!kh3');
  const { ways, total } = result.exactly(1);
  expect([result.min, result.max, 36n * ways]).toEqual([1, 18, total]);
});
