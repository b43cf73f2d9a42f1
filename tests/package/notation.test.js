import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { load } from '../../dist/lib/index.js';
import { choose, seeded, thrownBy } from '../support/oracles.js';
import { DEPTH, RandomRolls } from '../support/roll-oracle.js';

const dice = await load();
const PLAIN = { [Symbol.for('pipsum.plainMethods')]: true };
const countsOf = (result) =>
  Array.from(result.outcomes, (total) => [total, result.exactly(total).ways]);

test.each([1, 2, 3, 4])('random rolls agree with following every throw (seed %i)', (seed) => {
  const rolls = new RandomRolls(seeded(seed));
  for (let trial = 0; trial < 200; trial++) {
    const { text, chances } = rolls.next();
    const exact = dice.evaluate(text, { explodeDepth: DEPTH });
    const rough = dice.evaluate(text, {
      explodeDepth: DEPTH,
      precision: 'approximate',
      locale: 'zh-CN',
    });
    for (const result of [exact, rough])
      expect([...result.outcomes], text).toEqual(chances.map(([total]) => total));
    for (const [total, [top, bottom]] of chances) {
      const { ways, total: all, value } = exact.exactly(total);
      expect(ways * bottom, `${text} at ${total}`).toBe(top * all);
      expect(rough.exactly(total).value, `${text} at ${total}`).toBeCloseTo(value, 13);
    }
    expect(exact.mean, text).toBeCloseTo(
      chances.reduce((mean, [total], i) => mean + total * exact.probabilities[i], 0),
      8,
    );
    expect(exact.reading + rough.reading, text).not.toMatch(/undefined|NaN/);
    for (const { rewrite } of exact.notes) if (rewrite) dice.evaluate(rewrite, { explodeDepth: 1 });
  }
});

describe.each([
  ['notation', 70],
  ['games', 30],
])('the reference for %s', (page, fewest) => {
  // Rows whose first cell is a roll, and whose last is its figure or the reason for refusing it.
  const rows = [
    ...readFileSync(`docs/${page}.md`, 'utf8').matchAll(/^\| `([^`]+)` .*\| (\S+) +\|$/gm),
  ].map(([line, roll, last]) => ({ line, roll, last }));

  test('has examples', () => expect(rows.length).toBeGreaterThan(fewest));

  test.each(rows)('is right about $roll', ({ line, roll, last }) => {
    if (last.startsWith('`'))
      return expect(`\`${thrownBy(() => dice.sweep(roll)).code}\``).toBe(last);
    const { outputs, notes } = dice.sweep(roll);
    const { mean, names, probabilities, joint } = outputs.at(-1).distribution;
    const figure = names ? probabilities[0] : (joint?.correlation ?? mean);
    expect(Number(figure.toFixed(3))).toBe(Number(last.replace('−', '-')));
    expect(notes.length > 0).toBe(line.includes('⚑'));
    for (const { rewrite } of notes) if (rewrite) expect(line).toContain(`\`${rewrite}\``);
  });
});

describe('large rolls', () => {
  test.each([
    '40d6kh20',
    '30d20kl9',
    '25d{0:4,1:6,3}kh12',
    '{6d6+5d8+4d10+3d12}kh7',
    '{3d2+9d20}kh11',
  ])('%s is the same by the plain method', (roll) => {
    expect(countsOf(dice.evaluate(roll))).toEqual(countsOf(dice.evaluate(roll, PLAIN)));
  });

  test('a loaded coin gives the binomial counts', () => {
    expect(dice.evaluate('2000d{0:4,1:6}').exactly(1234)).toMatchObject({
      ways: choose(2000, 1234) * 6n ** 1234n * 4n ** 766n,
      total: 10n ** 2000n,
    });
  });

  test('an exact mean is exact', () => {
    expect(dice.evaluate('5000d{0:4,1:6}')).toMatchObject({ mean: 3000, variance: 1200 });
  });

  test('two long results add up exactly', () => {
    const { ways } = dice.evaluate('3d{1:2,2..600} + 3d{1:2,2..600}').atMost(900);
    expect(ways).toBe(dice.evaluate('6d{1:2,2..600}').atMost(900).ways);
  });

  test.each([
    '4000d{0:4,1:6,5}',
    '20d{1:2,2..300}',
    '300d6kh150',
    '200d6dh50dl50',
    '(20d6)d6',
    '6d6!kh3',
  ])('%s is within 10^-12 when approximate', (roll) => {
    const [exact, rough] = ['exact', 'approximate'].map((precision) =>
      dice.evaluate(roll, { precision }),
    );
    expect(rough.outcomes).toEqual(exact.outcomes);
    for (let index = 0; index < exact.outcomes.length; index += 37) {
      const total = exact.outcomes[index];
      expect(Math.abs(rough.atMost(total).value - exact.atMost(total).value)).toBeLessThanOrEqual(
        1e-12,
      );
    }
  });

  test('a sum too wide for pairs is right, and bounds what it cannot resolve', () => {
    const [result, fair] = ['40d20000*1 + 40d20000*1', '80d20000'].map((roll) =>
      dice.evaluate(roll, { timeLimit: Infinity }),
    );
    expect([result.exact, result.min, result.max]).toEqual([false, 80, 1_600_000]);
    for (const total of [700_000, 800_000, 950_000])
      expect(Math.abs(result.atMost(total).value - fair.atMost(total).value)).toBeLessThan(1e-12);
    expect(result.exactly(80)).toMatchObject({ upperBound: true, value: 1e-12 });
    expect(result.exactly(79)).toMatchObject({ upperBound: false, value: 0 });
    expect(result.probabilities.every((chance) => chance > 0)).toBe(true);
  });

  test.each([
    '1000000d1000kh500000',
    'd{1..99999999999}',
    'd1000000*d1000000',
    '100d(d100000)',
    '9999d100dh3000dl3000',
    '(d100000)d100000',
    'd6^100',
    'd100/d100+d100/d100',
  ])('%s is refused for its size, not by the clock', (roll) => {
    const { code, reason } = thrownBy(() => dice.evaluate(roll, { timeLimit: 60_000 }));
    expect([code, reason === 'time-limit']).toEqual(['limit', false]);
  });
});

describe('an explosion that is stopped', () => {
  const exploding = dice.evaluate('d6!', { explodeDepth: 2 });

  test('gives a bound beyond its last total, and 0 only for what can never be rolled', () => {
    expect(exploding.cutoff).toBeCloseTo(1 / 216, 15);
    for (const chance of [exploding.exactly(19), exploding.atLeast(500)])
      expect(chance).toMatchObject({ upperBound: true, value: exploding.cutoff });
    for (const chance of [exploding.exactly(6), exploding.atMost(0)])
      expect(chance).toMatchObject({ upperBound: false, value: 0 });
    expect([exploding.atMost(18).certain, exploding.atLeast(1).certain]).toEqual([false, true]);
  });

  test.each([
    ['-d6!', -500],
    ['d6! >= 500', 1],
    ['2d6!!kh1', 500],
    ['3d6!dl1', 5000],
    ['3d6!cs6', 500],
    ['{d6!, d8}kh1', 500],
    ['floor(d6! / 2)', 500],
    ['4d6kh2!', 500],
    ['(d2)d6!', 500],
  ])('leaves %s a chance of %i', (roll, total) =>
    expect(dice.evaluate(roll).exactly(total).upperBound).toBe(true),
  );
});

test.each([
  ['2d6[fire] + d4 [cold] sneak attack # 🎲', 'fire, cold, sneak attack, 🎲'],
  ['[[2d6[fire]]]: Fireball.', 'fire, Fireball'],
  ['２ｄ６火焰', '火焰'],
  ['2d6 (Fire)', 'Fire'],
  ['(2d6) # dex', 'dex'],
])('%j is labelled %j', (roll, label) => {
  expect(dice.evaluate(roll).label).toBe(label);
});
