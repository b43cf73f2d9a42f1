import { expect, test } from 'vitest';
import { load } from '../../dist/lib/index.js';
import * as rolls from '../../web/i18n/en/engine.js';
import { programErrors, programNotes } from '../../web/i18n/en/program-errors.js';
import { thrownBy } from '../support/oracles.js';

const dice = await load();

const chancesOf = (roll) => {
  const result = dice.evaluate(roll);
  return Array.from(result.outcomes, (total, i) => [total, result.probabilities[i]]);
};

test.each([
  ['R = D6, IF r > 3 THEN R', 'r = d6, if r > 3 then r'],
  ['Ж = d6, ж * Ж', 'r = d6, r * r'],
  ['ΌΡΟΣ = d6, όρος * Όρος', 'r = d6, r * r'],
  ['𠮷 = d6，𠮷 × 𠮷。', 'r = d6, r * r'],
  ['\uFEFFｐ＝３ｄ６，\r\n\tＭＡＴＣＨ（ｐ）≥２\r\n', 'match(3d6) >= 2'],
  ['/r [[r = d6, r * r]]', 'r = d6, r * r'],
  // Names that start like a modifier, a keyword, a function or a die.
  ['h = d4, d20-h', 'd20 - d4'],
  ['level = d4, d20-level', 'd20 - d4'],
  ['x2 = d4, d6 + x2', 'd6 + d4'],
  ['if_hit = d20 > 10, if if_hit then d8', 'if d20 > 10 then d8'],
  ['notes = d4, max_hp = d6, notes + max_hp', 'd4 + d6'],
  ['dfoo = d4, d伤害 = d6, dfoo + d伤害', 'd4 + d6'],
  ['e = 2, k = 1, if e > k then d6 else d8', 'd6'],
  ['n = 3, ndFkh2', '3dFkh2'],
  ['n = 1, dFcs1 = n', 'dFcs1 = 1'],
  ['n = 2, ndFcs1 = n', '2dFcs1 = 2'],
  ['4d6 kh(3)', '4d6kh3'],
  // What is not reached is not rolled.
  ['if 0 then 1000000d1000000 + 2d6min5max2 else d6', 'd6'],
  ['0#(1/0) + d6', '0'],
  [
    'c = d2 = 1, x = if c then 2d3 else 5, if c then highest(x) else x',
    'if d2 = 1 then 2d3kh1 else 5',
  ],
])('%j is %s', (roll, plain) => {
  expect(chancesOf(roll)).toEqual(chancesOf(plain));
});

test.each([
  ['3d6 in order', 'in order', []],
  ['2d6 is good', 'is good', []],
  ['2d6 and fire', 'and fire', []],
  ['d6!(fire)', 'fire', []],
  ['2 # if hit', 'if hit', ['lone-number']],
  ['1d8 or 1d10 versatile', 'or 1d10 versatile', ['unapplied-words']],
  ['2d6 given 3 tries', 'given 3 tries', ['unapplied-words']],
  ['n = 3, n # d6', 'd6', ['unapplied-words']],
  ['r = d6 [one], r is odd [two] # three', 'one, two, three', []],
  ['r = d6, r * r / 2', '', ['exact-division']],
  ['r = d6, floor(r * r / 2 + d6 / 4)', '', []],
])('%s has the label %j and the notes %j', (roll, label, notes) => {
  const result = dice.evaluate(roll);
  expect([result.label, result.notes.map(({ code }) => code)]).toEqual([label, notes]);
});

test.each([
  [
    'r = d20, if r = 20 then 2d8 else if r+7 >= 15 then d8',
    'let r be 1 twenty-sided die; if r is 20, then 2 eight-sided dice, otherwise if r plus 7 is at least 15, then 1 eight-sided die, otherwise 0',
    '记 r 为 1 个 20 面骰子；如果 r 等于 20，则取 2 个 8 面骰子，否则取如果 r 加 7 不小于 15，则取 1 个 8 面骰子，否则取 0',
  ],
  [
    'p = 2d6, highest(p) given p not in {2..4, 7} or p is even',
    'let p be 2 six-sided dice; the result is the highest of p; count only the rolls in which p is not one of [2 to 4, 7] or p is even',
    '记 p 为 2 个 6 面骰子；结果为 p 中最高的 1 个；只计入 p 不是［2 至 4、7］之一或 p 是偶数的情况',
  ],
  [
    'sets(draw(5, d{1..13:4}), 3)',
    'the number of faces that show at least 3 times in (a hand of 5 from the deck [1 to 13 (×4)])',
    '（从牌堆［1 至 13（4 份）］中不放回地抽 5 张）中至少出现 3 次的点数种数',
  ],
])('%s is read in words', (roll, english, chinese) => {
  expect(dice.evaluate(roll).reading).toBe(english);
  expect(dice.evaluate(roll, { locale: 'zh-CN' }).reading).toBe(chinese);
});

test('no key has one message for rolls and another for programs', () => {
  const shared = (a, b) => Object.keys(a).filter((key) => key in b);
  expect(shared(rolls.errors, programErrors)).toEqual([]);
  expect(shared(rolls.phrases, programNotes)).toEqual([]);
});

// Each with how deep it can go, and the brackets that then still fit inside.
test.each([
  ['blocks', (inner, i) => `(a${i} = d2, a${i} * a${i} * 0 + ${inner})`, 40, 150],
  ['branches', (inner) => `if d2 = 1 then ${inner} else 1`, 200, 0],
  ['pools', (inner) => `highest(${inner})`, 200, 0],
  ['bodies', (inner) => `each(d{1:2}, ${inner} * face)`, 20, 170],
  [
    'bodies that read names',
    (inner) => `each(d{1:2}, face * each(d1, face + ${inner}) - 1)`,
    10,
    170,
  ],
  ['stages', (inner) => `byface(${inner}, face * copies * d{1:2})`, 39, 150],
  ['games', (inner, i) => `(repeat a${i} = ${inner} until a${i} = 1, a${i})`, 20, 130],
])('%s can be nested to the limit, and no further', (_, wrap, depth, brackets) => {
  const nested = (times) =>
    Array.from({ length: times }).reduce(
      (inner, _, i) => wrap(inner, i),
      `${'('.repeat(brackets)}d{1:2}${')'.repeat(brackets)}`,
    );
  expect(chancesOf(nested(depth))).toEqual([[1, 1]]);
  expect(thrownBy(() => dice.evaluate(nested(depth + 1))).reason).toBe('nested-too-deeply');
});

test('a thousand names can each be made from the last', () => {
  const names = Array.from({ length: 999 }, (_, i) => `x${i + 1} = (x${i} + x${i} + d2) % 2`);
  expect(dice.evaluate(`x0 = d2, ${names.join(', ')}, x999`).mean).toBe(0.5);
});
