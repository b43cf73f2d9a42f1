// Mistakes with texts, pairs, `turns` and ranges.
import { afterEach, expect, test } from 'vitest';
import { DiceError, load } from '../../dist/lib/index.js';
import { thrownBy } from '../support/oracles.js';

const dice = await load();

afterEach(() => {
  expect(dice.evaluate('d{"hit":3, "miss"}').exactly('hit').ways).toBe(3n);
});

// The error's span must lie between « and ».
function expectRefusal(call, marked, code) {
  const roll = marked.replace(/[«»]/g, '');
  const error = thrownBy(() => call(roll));
  expect(error).toBeInstanceOf(DiceError);
  expect(error).toMatchObject({
    code: expect.stringMatching(code),
    reason: expect.stringMatching(/^[a-z]+(-[a-z]+)*$/),
  });
  expect(error.start).toBeGreaterThanOrEqual(marked.indexOf('«'));
  expect(error.end).toBeGreaterThan(error.start);
  expect(error.end).toBeLessThan(marked.indexOf('»'));
  expect(`${error.message} ${error.hint}`).toMatch(/^.+\. .+\.$/);
  const chinese = thrownBy(() => call(roll, { locale: 'zh-CN' }));
  for (const words of [chinese.message, chinese.hint]) expect(words).toMatch(/\p{Script=Han}/u);
}

const MISTAKE = /syntax|invalid/;

test.each([
  ['if d2 = 1 then «"hit»', 'syntax'],
  ['d6 + «「hit»', 'syntax'],
  ['r = d6, «"a" "b"»', 'syntax'],
  ['r = d6, "a" «fire»', 'syntax'],
  ['d{«"a".."c"»}', MISTAKE],
  ['d{«"a":-1»}', 'invalid'],
  ['r = d6, «"a" + 1»', 'invalid'],
  ['r = d6, «-"a"»', 'invalid'],
  ['r = d6, «2 * d{1, "a"}»', 'invalid'],
  ['r = d6, «d{"a", "b"} > "a"»', 'invalid'],
  ['r = d6, «max("a", r)»', 'invalid'],
  ['r = d6, «"a" is even»', 'invalid'],
  ['r = d6, r in {«1.."a"»}', 'invalid'],
  ['r = d6, if «"a"» then 1', 'invalid'],
  ['r = d6, «("a")d6»', 'invalid'],
  ['r = d6, «2d{"a", "b"}»', 'invalid'],
  ['r = d6, «2#d{"a"}»', 'invalid'],
  ['r = d6, «match("a")»', 'invalid'],
  ['r = d6, «highest(2d{"a", "b"})»', 'invalid'],
  ['r = d6, «straight(3d{1, 2, "a"})»', 'invalid'],
  ['r = d6, «wins(2d6, 2d{"a"})»', 'invalid'],
  ['r = d6, «count(2d{1, "a"}, >= 1)»', 'invalid'],
  ['size(«2d{"a", "b"}kh1»)', 'invalid'],
  ['size(«2d{"a", "b"}!»)', 'invalid'],
  ['size(«2d{1, "b"}ro1»)', 'invalid'],
  ['«if d2 = 1 then "miss" else d8»', 'invalid'],
  ['«if d2 = 1 then "hit"»', 'invalid'],
  ['«joint(d6, d{1, "a"})»', 'invalid'],

  ['«joint(d6, d6)» + 1', 'invalid'],
  ['j = «joint(d6, d6)», j', 'invalid'],
  ['joint(d6, «joint(d6, d6)»)', 'invalid'],
  ['2#«joint(d6, d6)»', 'invalid'],
  ['«joint» = d6, 1', 'syntax'],
  ['«joint(d6)»', 'syntax'],
  ['«joint(d6, d6, d6)»', 'syntax'],

  ['«turns» = 7, 1', 'syntax'],
  ['r = d6, r + «turns»', MISTAKE],
  ['n = «turns», repeat r = d6 until r = 6, n', MISTAKE],
  ['(repeat r = d6 until r = 6, r) + «turns»', MISTAKE],
  ['«repeat r = d6 until r = 7», turns', 'invalid'],
  ['x = 1, «repeat x = if x = 1 then d3 else x until x = 3», turns', 'invalid'],
  ['repeat r = 6 / «(turns - 3)» until d6 = 6, r', 'invalid'],
  ['«repeat r = d100000 until r = 1», turns', 'limit'],

  ['«n = 1..3», nd6', 'invalid'],
])('evaluate refuses %j: %s', (marked, code) => {
  expectRefusal((...args) => dice.evaluate(...args), marked, code);
});

test.each([
  ['n = «3..1», nd6', 'invalid'],
  ['«n = 1..5 step 0», nd6', 'invalid'],
  ['«n = 1..5 step -1», nd6', MISTAKE],
  ['«n = 1..5 step,» nd6', 'syntax'],
  ['«n = 1..,» nd6', 'syntax'],
  ['«n = 1..2.5», d6 + n', 'invalid'],
  ['«n = 1..d4», nd6', 'invalid'],
  ['«n = 1..3»', 'syntax'],
  ['d6 + («n = 1..3», nd6)', 'invalid'],
  ['repeat «n = 1..3» until d2 = 1, n', 'invalid'],
  ['a = 1..2, b = 1..2, «c = 1..2», a + b + c', 'invalid'],
  ['n = 1..2, «n = 1..3», nd6', 'invalid'],
  ['n = 0..2, d6 / «n»', 'invalid'],
  ['«n = 1..2, if n = 1 then "one" else d6»', 'invalid'],
  ['«n = 0..10000», d6 + n', 'limit'],
  ['«a = 1..100, b = 0..100», a + b + d6', 'limit'],
  ['«n = -9007199254740991..9007199254740991», n', 'limit'],
  ['«a = 1..4294967296, b = 1..4294967296», a', 'limit'],
])('sweep refuses %j: %s', (marked, code) => {
  expectRefusal((...args) => dice.sweep(...args), marked, code);
});

test.each(['en', 'zh-CN'])(
  'the hint in %s for play that is too long offers a last round',
  (locale) => {
    const roll = 'repeat r = d100000 until r = 1, turns';
    expect(thrownBy(() => dice.evaluate(roll, { locale })).hint).toContain('or turns = 1000');
  },
);
