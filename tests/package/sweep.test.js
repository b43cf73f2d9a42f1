import { expect, test } from 'vitest';
import { load } from '../../dist/lib/index.js';

const dice = await load();

const valuesOf = (roll) => dice.sweep(roll).outputs.map(({ values }) => values);
const countsOf = (result) =>
  Array.from(result.outcomes, (total) => {
    const { ways, total: rolls } = result.exactly(total);
    return [total, ways, rolls];
  });

test.each([
  ['n = 1..3, nd6', [1, 2, 3]],
  ['n=1..3,2d6+n', [1, 2, 3]],
  ['n = 1 .. 3 , Nd6', [1, 2, 3]],
  ['ｎ＝１．．３，ｎｄ６。', [1, 2, 3]],
  ['/r [[n = 1..3, nd6]] # fireball', [1, 2, 3]],
  ['n = 4..4, nd6', [4]],
  ['n = -2..0, d6 + n', [-2, -1, 0]],
  ['n = −7..−2 STEP 4, d6 + n', [-7, -3]],
  ['n = 10..20 step 5, d20 >= n', [10, 15, 20]],
  ['n = 1..3 step 10, d6', [1]],
  ['n = 0..3000000000000 step 1000000000000, n + d2', [0, 1e12, 2e12, 3e12]],
  ['step = d4, n = 1..3 step 2, step + n', [1, 3]],
])('%j sweeps %j', (roll, values) => {
  const outputs = valuesOf(roll);
  expect(outputs.map((each) => Object.values(each))).toEqual(values.map((value) => [value]));
});

test('the first range changes slowest, and names stay as they were written', () => {
  expect(valuesOf('AC = 1..2, r = d6, 加值 = 0..1, r + 加值 >= ac')).toEqual([
    { AC: 1, 加值: 0 },
    { AC: 1, 加值: 1 },
    { AC: 2, 加值: 0 },
    { AC: 2, 加值: 1 },
  ]);
});

test.each(['step', 'constructor'])('a range may be called %s', (name) => {
  expect(valuesOf(`${name} = 1..3 step 2, d6 + ${name}`)).toEqual([{ [name]: 1 }, { [name]: 3 }]);
});

test('each output is named by its values', () => {
  const names = dice
    .sweep('bonus = 1..2, ac = 15..16, d20 + bonus >= ac')
    .outputs.map(({ name }) => name);
  const patterns = ['1.*15', '1.*16', '2.*15', '2.*16'];
  expect(names).toEqual(patterns.map((pattern) => expect.stringMatching(pattern)));
});

test('a roll without a range gives one output', () => {
  const { outputs, label } = dice.sweep('2d6 fire');
  expect([outputs.map(({ values }) => values), label]).toEqual([[{}], 'fire']);
  expect(countsOf(outputs[0].distribution)).toEqual(countsOf(dice.sum(2)));
});

test.each([
  ['n = 1..8, k = 0..4, nd6kh(k)', ({ n, k }) => `${n}d6kh${k}`],
  ['n = 0..6, s = 1..5, match(nd(s))', ({ n, s }) => `match(${n}d${s})`],
  ['t = 4..6, 2d6!>=(t)', ({ t }) => `2d6!>=${t}`],
  ['n = 1..5, count(draw(n, d{"a":4, "b":6}), "a")', ({ n }) => `draw(${n}, d{1:4, 0:6})`],
])('each member of %s counts the rolls of its own dice', (roll, alone) => {
  const { outputs } = dice.sweep(roll);
  const summaryOf = (result) => [countsOf(result), result.cutoff];
  expect(outputs.map(({ distribution }) => summaryOf(distribution))).toEqual(
    outputs.map(({ values }) => summaryOf(dice.evaluate(alone(values)))),
  );
  expect(outputs.length).toBeGreaterThan(2);
});

test('a table of 10,000 attacks has the chances of a d100', () => {
  const { outputs } = dice.sweep('bonus = 1..100, ac = 1..100, d100 + bonus >= ac');
  expect(outputs).toHaveLength(10_000);
  expect(outputs.map(({ distribution }) => Math.round(100 * distribution.mean))).toEqual(
    outputs.map(({ values: { bonus, ac } }) => Math.min(100, 101 - ac + bonus)),
  );
});

test('a note is given once for the whole family', () => {
  expect(dice.sweep('n = 1..5, nd6 / 2').notes.map(({ code }) => code)).toEqual(['exact-division']);
});
