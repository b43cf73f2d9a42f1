import { expect, test } from 'vitest';
import { load } from '../../dist/lib/index.js';

const dice = await load();
const tableOf = (result) =>
  Array.from(result.outcomes, (total) => [total, result.exactly(total).ways]);

test.each([
  '2D6+3',
  '2w6+3',
  ' 2d6 + 3\r\n',
  '2 d 6 + 3',
  '２ｄ６＋３',
  '\uFEFF2d6\u00A0+\u30003\u200B',
  '2d6+5−2',
  '2d6+5–2',
  '2d6+3.',
  '2d6+3。',
  '（2d6）+3',
  '3+d6+d6',
  '2d6- -3',
  '+2d6+003',
  '17-2d6',
  '-(-3-2d6)',
  '2d6+3d1+0d20',
])('%j is 2d6+3', (roll) => {
  const result = dice.evaluate(roll);
  expect(tableOf(result)).toEqual(
    [1n, 2n, 3n, 4n, 5n, 6n, 5n, 4n, 3n, 2n, 1n].map((ways, i) => [i + 5, ways]),
  );
  expect(result).toMatchObject({ label: '', notes: [] });
});

test.each([
  ['3d6+2', '3 six-sided dice, add 2', '3 个 6 面骰子，加 2'],
  ['d20-d4', '1 twenty-sided die, subtract 1 four-sided die', '1 个 20 面骰子，减 1 个 4 面骰子'],
  [
    '(d4)d6',
    '1 six-sided die for each point of 1 four-sided die',
    '若干次 1 个 6 面骰子（个数由 1 个 4 面骰子决定）',
  ],
  ['1000d%', '1,000 dice with 100 sides', '1,000 个 100 面骰子'],
  ['-(4dF+1)', 'minus (4 Fate dice (−1, 0 or 1), add 1)', '负的（4 个命运骰（−1、0 或 1），加 1）'],
])('%s is read out in both languages', (roll, english, chinese) => {
  expect(dice.evaluate(roll).reading).toBe(english);
  expect(dice.evaluate(roll, { locale: 'zh-CN' }).reading).toBe(chinese);
});

test.each([
  ['5', 5, 'lone-number', [5, 30]],
  ['2-12', -10, 'range', [2, 12]],
  ['0-9', -9, 'range', [0, 9]],
  ['1 - 6', -5, 'range', [1, 6]],
])('%s is a number, with a note on what may have been meant', (roll, value, code, range) => {
  const { mean, notes } = dice.evaluate(roll);
  expect([mean, notes.length, notes[0].code]).toEqual([value, 1, code]);
  const { min, max } = dice.evaluate(notes[0].rewrite);
  expect([min, max]).toEqual(range);
});

test('a flat sum of 200,000 terms works', () => {
  const result = dice.evaluate(`${'1+'.repeat(200_000)}d2`);
  expect([...result.outcomes]).toEqual([200_001, 200_002]);
});

test('totals next to 2^53 stay apart', () => {
  const result = dice.evaluate('9007199254740985+d6');
  expect(result.max).toBe(Number.MAX_SAFE_INTEGER);
  expect(result.atLeast(Number.MAX_SAFE_INTEGER - 1).ways).toBe(2n);
});

test.each([
  ['en', /^1, add 1, add 1, .*, add 1, and so on$/],
  ['zh-CN', /^1，.*，其余从略$/],
])('a reading too long to read says that it breaks off, in %s', (locale, pattern) => {
  const { mean, reading } = dice.evaluate(`${'1+'.repeat(20_000)}1`, { locale });
  expect(mean).toBe(20_001);
  expect(reading).toMatch(pattern);
  expect(reading.length).toBeLessThan(40_000);
});
