// `repeat` and `turns` against closed forms, published values and plain play.
import { describe, expect, test } from 'vitest';
import { load } from '../../dist/lib/index.js';
import { Fraction, ONE, sumOf } from '../support/fraction.js';
import { choose, waysUpTo } from '../support/oracles.js';

const dice = await load();

const ratio = (numerator, denominator = 1) => new Fraction(BigInt(numerator), BigInt(denominator));
const power = ({ numerator, denominator }, n) =>
  new Fraction(numerator ** BigInt(n), denominator ** BigInt(n));
const upTo = (n) => Array.from({ length: n }, (_, i) => i + 1);

const chanceOf = ({ ways, total }) => String(new Fraction(ways, total));
const figuresOf = ({ exactMean, exactVariance }) =>
  [exactMean, exactVariance].map((figure) => String(ratio(figure.numerator, figure.denominator)));

describe.each([2, 6, 20, 100])('waiting for one face of a d%i', (faces) => {
  const roll = `repeat r = d${faces} until r = 1, turns`;
  const stillGoing = (rounds) => power(ratio(faces - 1, faces), rounds);
  const last = Math.ceil(-12 / Math.log10(1 - 1 / faces));

  test('is geometric', () => {
    const result = dice.evaluate(roll);
    for (const turns of [1, 2, 17, last - 1])
      expect(chanceOf(result.exactly(turns))).toBe(`${stillGoing(turns - 1).over(ratio(faces))}`);
    expect(figuresOf(result)).toEqual([`${faces}`, `${faces * (faces - 1)}`]);
  });

  test('stops once under 10^-12 is still going, and the rest ends there', () => {
    const result = dice.evaluate(roll);
    expect(result.max).toBe(last);
    expect(chanceOf(result.exactly(last))).toBe(`${stillGoing(last - 1)}`);
    expect(result.cutoff).toBeGreaterThanOrEqual(stillGoing(last).toNumber());
    expect(result.cutoff).toBeLessThan(1e-12);
  });

  test('does not call a longer wait impossible', () => {
    const { value, upperBound } = dice.evaluate(roll).exactly(last + 1);
    expect(upperBound).toBe(true);
    expect(value).toBeGreaterThan(stillGoing(last).toNumber() / faces);
  });
});

test.each([2, 6, 20])('collecting the faces of a d%i is a sum of geometric waits', (n) => {
  const result = dice.evaluate(
    `seen = 0, repeat seen = seen + (d${n} > seen) until seen = ${n}, turns`,
  );
  const mean = sumOf(upTo(n).map((k) => ratio(n, k)));
  const variance = sumOf(upTo(n).map((k) => ratio(n * (n - k), k * k)));
  expect(figuresOf(result)).toEqual([`${mean}`, `${variance}`]);
  // By inclusion and exclusion over the faces that are still missing.
  const turns = 3 * n;
  const terms = [0, ...upTo(n)].map((k) =>
    ratio((-1n) ** BigInt(k) * choose(n, k)).times(power(ratio(n - k, n), turns)),
  );
  expect(chanceOf(result.atMost(turns))).toBe(`${sumOf(terms)}`);
});

// Feller's figures for runs of successes, with p = 1 / faces.
test.each([
  [2, 6, 42],
  [3, 6, 258],
  [5, 2, 62],
])('%i in a row of one face of a d%i take %i throws', (length, faces, mean) => {
  const roll = `run = 0, repeat run = if d${faces} = 1 then run + 1 until run = ${length}, turns`;
  // 1 / (q p^length), and p / q^2.
  const [scale, rest] = [ratio(faces ** (length + 1), faces - 1), ratio(faces, (faces - 1) ** 2)];
  const variance = scale.times(scale.minus(ratio(2 * length + 1))).minus(rest);
  expect(figuresOf(dice.evaluate(roll))).toEqual([`${mean}`, `${variance}`]);
});

describe.each([
  [3, 10],
  [1, 2],
  [9, 12],
])('a gambler with %i coins who wants %i', (coins, goal) => {
  const play = (bet, result) =>
    dice.evaluate(`x = ${coins}, repeat x = x + ${bet} until x = 0 or x = ${goal}, ${result}`);
  const ROULETTE = 'd{-1:19, 1:18}';
  const odds = (n) => ONE.minus(power(ratio(19, 18), n));
  const wins = odds(coins).over(odds(goal));

  test('wins at roulette with the known chance, and nothing is cut off', () => {
    const result = play(ROULETTE, `if x = 0 then "ruin" else "riches"`);
    expect([chanceOf(result.exactly('riches')), result.cutoff]).toEqual([`${wins}`, 0]);
  });

  test("plays roulette as long as Wald's identity says", () => {
    const loss = ratio(coins).minus(ratio(goal).times(wins));
    expect(figuresOf(play(ROULETTE, 'turns'))[0]).toBe(`${loss.times(ratio(37))}`);
  });

  test('plays a fair game for the known time', () => {
    const [a, b] = [coins, goal - coins];
    const variance = ratio(a * b * (a * a + b * b - 2), 3);
    expect(figuresOf(play('d{-1,1}', 'turns'))).toEqual([`${a * b}`, `${variance}`]);
  });
});

describe('craps', () => {
  test('is won 244 times in 495, with the come-out roll inside the loop', () => {
    const result = dice.evaluate(`point = 0, repeat r = 2d6,
      state = if point = 0 then (if r in {7, 11} then "win" else if r in {2, 3, 12} then "lose" else "on")
        else if r = point then "win" else if r = 7 then "lose" else "on",
      point = if point = 0 then r else point until state != "on", state`);
    expect([result.names, result.cutoff]).toEqual([['win', 'lose'], 0]);
    expect(chanceOf(result.exactly('win'))).toBe('244/495');
  });

  test('lasts 557/165 throws, with a variance of 245672/27225', () => {
    const result = dice.evaluate(`point = 0, repeat r = 2d6,
      over = if point = 0 then r in {2, 3, 7, 11, 12} else r in {point, 7},
      point = if point = 0 then r else point until over, turns`);
    expect(figuresOf(result)).toEqual(['557/165', '245672/27225']);
  });
});

test('a Yahtzee comes within three throws 2783176 times in 6^10', () => {
  const roll =
    'k = 0, repeat p = (5-k)d6, k = max(k + count(p, 1), match(p)) until turns = 3, k = 5';
  expect(chanceOf(dice.evaluate(roll).exactly(1))).toBe(`${ratio(2_783_176, 6 ** 10)}`);
});

test('points last more than n rounds as often as n dice fall short of them', () => {
  const result = dice.evaluate('hp = 200, repeat hp = hp - d6 until hp <= 0, turns');
  // The longest fight is far rarer than 10^-12, but the states are finite.
  expect([result.min, result.max, result.cutoff]).toEqual([34, 200, 0]);
  for (const n of [33, 50, 57, 120, 199])
    expect(chanceOf(result.atLeast(n + 1))).toBe(`${ratio(waysUpTo(n, 6, 199), 6n ** BigInt(n))}`);
});

test('a last round makes play finite, however rarely it is reached', () => {
  const result = dice.evaluate('repeat r = d6 until r = 6 or turns = 1000, turns');
  expect([result.max, result.cutoff]).toEqual([1000, 0]);
  expect(chanceOf(result.exactly(1000))).toBe(`${power(ratio(5, 6), 999)}`);
});

test('play that stalls in some rounds but must end is not cut off', () => {
  // Every third round adds at least 1.
  const roll = 'x = 0, repeat x = x + (turns + d2) % 3 until x >= 3 or d20 >= 2, turns';
  expect(dice.evaluate(roll)).toMatchObject({ max: 9, cutoff: 0 });
});

test('a total without end is cut off, and has no exact mean', () => {
  const result = dice.evaluate('sum = 0, repeat r = d6, sum = sum + r until r = 6, sum');
  // Wald's identity: 6 throws of 3.5.
  expect(result.mean).toBeCloseTo(21, 8);
  expect(result.cutoff).toBeGreaterThan(0);
  expect(result.cutoff).toBeLessThan(1e-12);
  expect(result.exactMean).toBeUndefined();
});

test('what is given rescales the cutoff', () => {
  const result = dice.evaluate('repeat r = d2 until r = 1, turns given turns > 20');
  // A geometric wait has no memory. Play stops after round 40, which 2^-20 of these rolls outlast.
  expect(chanceOf(result.exactly(23))).toBe('1/8');
  expect(result.cutoff / 2 ** -20).toBeGreaterThan(1 - 1e-9);
});

test.each([
  ['repeat a = turns until 1, a', 1],
  ['repeat a = 1 until turns = 3, repeat b = 1 until turns = 2, turns', 2],
  ['repeat a = 1 until turns = 3, n = turns, repeat b = turns until b > n, 10 * n + turns', 34],
  ['repeat a = 1 until turns = 3, (b = 2, b * turns)', 6],
  ['repeat a = 1 until turns = 3, (repeat b = 1 until turns = 5, turns) + turns', 8],
  ['repeat a = (repeat b = 1 until turns = 5, turns) until turns = 2, 10 * a + turns', 52],
  ['repeat a = turns, repeat b = 1 until turns = 5, c = turns until a = 2, 10 * c + turns', 52],
  ['REPEAT a = TURNS UNTIL Turns = 4, a + turns', 8],
  ['repeat repeat b = 1 until turns = 5 until turns = 2, turns', 2],
])('%s is %i', (roll, total) => {
  expect([...dice.evaluate(roll).outcomes]).toEqual([total]);
});

test('a game that must end is not cut off, though its last round is far and unlikely', () => {
  // Of any three rounds, one adds at least 1.
  const game = 'x = 0, repeat x = x + (turns + d2) % 3 until x >= 30 or d20 >= 2, turns';
  expect(dice.evaluate(game)).toMatchObject({ cutoff: 0, max: 90 });
});

// Such circles are solved in whichever of two orders is less work.
describe.each([
  [23, 7, 20],
  [31, 3, 12],
  [41, 5, 8],
  [53, 11, 6],
])('jumps among %i squares, from x to %i x plus a d%i', (squares, factor, faces) => {
  test('end where playing out every round has them end', () => {
    const ends = new Map([3, 11, 12].map((square) => [square, 0]));
    let standing = [1];
    for (let round = 0; round < 2000; round++) {
      const next = Array(squares).fill(0);
      standing.forEach((chance, from) => {
        for (const face of upTo(faces)) {
          const to = (from * factor + face) % squares;
          if (ends.has(to)) ends.set(to, ends.get(to) + chance / faces);
          else next[to] += chance / faces;
        }
      });
      standing = next;
    }
    const result = dice.evaluate(
      `x = 0, repeat x = (x * ${factor} + d${faces}) % ${squares} until x in {3, 11, 12}, x`,
    );
    expect(result).toMatchObject({ exact: true, cutoff: 0 });
    for (const [square, chance] of ends)
      expect(result.exactly(square).value).toBeCloseTo(chance, 12);
  });
});
