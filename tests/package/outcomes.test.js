// Named outcomes, symbols and pairs, as people type them.
import { describe, expect, test } from 'vitest';
import { load } from '../../dist/lib/index.js';
import { choose } from '../support/oracles.js';

const dice = await load();

const waysOf = (result) => result.names.map((name) => [name, Number(result.exactly(name).ways)]);

describe('a named outcome', () => {
  test.each([
    'if d3 = 1 then "hit" else "miss"',
    'if d3 = 1 then “hit” else “miss”',
    'if d3 = 1 then ”hit” else “miss“',
    'if d3 = 1 then 「hit」 else 「miss」',
    'ｉｆ　ｄ３＝１　ｔｈｅｎ　＂hit＂　ｅｌｓｅ　＂miss＂',
    'IF D3=1 THEN"hit"ELSE"miss".',
    'd{"hit","miss":2}',
    'd{ "hit" : 1 ,\n\t"miss" : 2 }',
    'd｛「hit」，「miss」：２｝',
    'd{"hit", "miss", "MISS"}',
    'd{"hit", "miss", " ｍｉｓｓ "}',
    'd{"hit", "never":0, "miss":2}',
    '/r [[d{"hit", "miss":2}]]',
    'd{"hit", "miss":2} [sword] # first "blow"',
  ])('can be typed as %j', (roll) => {
    expect(waysOf(dice.evaluate(roll))).toEqual([
      ['hit', 1],
      ['miss', 2],
    ]);
  });

  test.each([
    'Critical Hit!',
    "it's 1,000 # [not a label]: a; b",
    '2d6 (if) {then} else',
    '<b>&amp;\\n</b>',
    '大成功！',
    'ＡＢＣ',
    '🎲 𠮷',
    '__proto__',
    '7',
    '',
  ])('keeps the spelling %j', (name) => {
    expect(waysOf(dice.evaluate(`d{"${name}":2, "other"}`))).toEqual([
      [name, 2],
      ['other', 1],
    ]);
  });

  test.each([
    ['Hit', 'hIT', 1],
    ['ÉCHEC', 'échec', 1],
    ['Удар', 'УДАР', 1],
    ['ΌΡΟΣ', 'όρος', 1],
    ['ｈｉｔ！', 'hit!', 1],
    [' big \t hit ', 'big\u3000hit', 1],
    ['  ', '', 1],
    ['big hit', 'bighit', 0],
    ['big hit', 'hit big', 0],
    ['échec', 'echec', 0],
  ])('%j = %j is %i, in a roll and for exactly', (a, b, isEqual) => {
    expect(dice.evaluate(`"${a}" = "${b}"`).mean).toBe(isEqual);
    expect(dice.evaluate(`"${a}"`).exactly(b).value).toBe(isEqual);
  });

  test('is listed where the text first has it, if it is possible', () => {
    const result = dice.evaluate(
      'r = d{"Low", "HIGH":3}, if r = "odd" then "never" else if r = "high" then "top" else "LOW"',
    );
    expect(waysOf(result)).toEqual([
      ['Low', 1],
      ['top', 3],
    ]);
    expect([result.modes, result.exactly(1).ways, result.isCondition]).toEqual([[1], 3n, false]);
    expect(result.exactly('never')).toMatchObject({ value: 0, log10: -Infinity, ways: 0n });
  });

  test.each(['en', 'zh-CN'])('is in the reading in %s', (locale) => {
    const roll = 'joint(count(2d{"Sword":2, "盾"}, "sword"), if d2 = 1 then "yes" else "no")';
    expect(dice.evaluate(roll, { locale }).reading).toMatch(/Sword.*盾.*yes.*no/);
  });
});

describe('symbols', () => {
  // The group is a pool that never varies.
  test.each([
    ['"hit"', 4],
    ['"STAR"', 2],
    ['"hi"', 0],
    ['""', 1],
    ['"hit  hit"', 1],
    ['"star hit"', 0],
    ['{"hit", "star"}', 6],
    ['{"hit", "Hit"}', 4],
    ['{"hit", "hit hit"}', 4],
    ['{"star", "hit hit", "", 2}', 5],
    ['!= "hit"', 3],
    ['2', 1],
    ['{1..3}', 1],
    ['"2"', 0],
  ])('count finds %s %i times', (target, times) => {
    const roll = `count({"hit", "hit hit", "hit star", "star", "", 2}, ${target})`;
    expect([...dice.evaluate(roll).outcomes]).toEqual([times]);
  });

  test('on dice are binomial', () => {
    const result = dice.evaluate('count(30d{1, 2, 3, "claw":2, "heart"}, "claw")');
    for (const k of [0, 7, 30])
      expect(result.exactly(k)).toMatchObject({
        ways: choose(30, k) * 2n ** BigInt(k) * 4n ** BigInt(30 - k),
        total: 6n ** 30n,
      });
  });

  test('on cards are hypergeometric', () => {
    const result = dice.evaluate('count(draw(7, d{"land":24, "spell":36}), "land")');
    for (const k of [0, 3, 7])
      expect(result.exactly(k)).toMatchObject({
        ways: choose(24, k) * choose(36, 7 - k),
        total: choose(60, 7),
      });
  });

  test('of poker dice make a full house 300 times in 7776', () => {
    const roll = 'p = 5d{9, 10, "J", "Q", "K", "A"}, match(p) = 3 and sets(p) = 2';
    expect(dice.evaluate(roll).exactly(1)).toMatchObject({ ways: 300n, total: 7776n });
  });
});

describe('a pair', () => {
  test.each([
    ['r = d6, joint(r, 7 - r)', -1],
    ['joint(d6, d6)', 0],
    ['a = d6, b = d6, JOINT（a，a + b）', Math.SQRT1_2],
    // Two cells of a multinomial: -p / (1 - p).
    ['p = 12d6, joint(count(p, 1), count(p, 6))', -1 / 5],
    // The known figure for the two ends of a sample of 2 from 1 to n: (n² - 1) / (2n² + 1).
    ['p = 2d20, joint(lowest(p), highest(p))', 399 / 801],
    ['r = d6, joint(r + 1000000000000, r / 1000)', 1],
  ])('%s has the correlation %d', (roll, correlation) => {
    expect(dice.evaluate(roll).joint.correlation).toBeCloseTo(correlation, 12);
  });

  test('gives 0 for a cell that no roll reaches, and takes names in any case', () => {
    const { joint } = dice.evaluate('r = d6, joint(if r > 4 then "High" else "Low", r / 2)');
    const cells = [
      ['HIGH', 2.5],
      [0, 3],
      ['low', 2.5],
      ['none', 1],
      ['low', 9],
    ];
    expect(cells.map((cell) => joint.exactly(...cell).ways)).toEqual([1n, 1n, 0n, 0n, 0n]);
  });

  test('knows which side is a condition', () => {
    const { first, second } = dice.evaluate('r = d20, joint(r % 2, r >= 11)').joint;
    expect([first.isCondition, second.isCondition]).toEqual([false, true]);
  });
});

test.each(['and "fire"', 'or 「火」', 'given “Bless”'])(
  'after plain dice, %s is a label',
  (label) => expect(dice.evaluate(`2d6 ${label}`)).toMatchObject({ mean: 7, label }),
);

test('a text that was meant as a second comparison is no label', () =>
  expect(() => dice.evaluate('d{"a", "b", "c"} = "a" or "b"')).toThrow(
    expect.objectContaining({ reason: 'not-a-condition' }),
  ));
