// Calls whose cases form a decision tree, against listing every case, and against formulas where
// there are too many to list.
import { describe, expect, test } from 'vitest';
import { load } from '../../dist/lib/index.js';
import { choose, seeded, thrownBy } from '../support/oracles.js';
import { MANY_CASES, randomReader } from './random-readers.js';

const dice = await load();

// A busy machine must not change what is compared.
const PATIENT = { timeLimit: Infinity };
const PLAIN = { ...PATIENT, [Symbol.for('pipsum.plainMethods')]: true };
const PROGRAMS = 20;

const from = (low, high) => Array.from({ length: high - low + 1 }, (_, i) => low + i);
const power = (base, exponent) => BigInt(base) ** BigInt(exponent);
const waysOf = (result) =>
  new Map(Array.from(result.outcomes, (total) => [total, result.exactly(total).ways]));

function tally(pairs) {
  const sums = new Map();
  for (const [total, ways] of pairs) if (ways) sums.set(total, (sums.get(total) ?? 0n) + ways);
  return sums;
}

/** Gives whether the program had an answer to compare. */
function checkAgainstListing(program) {
  let listed;
  try {
    listed = dice.run(program, PLAIN);
  } catch (error) {
    expect(error.code, program).toBe('invalid');
    expect(thrownBy(() => dice.run(program)).code, program).toBe('invalid');
    return false;
  }
  const codesOf = ({ notes }) => notes.map(({ code }) => code).sort();
  const expected = listed.outputs[0].distribution;
  for (const precision of ['auto', 'approximate']) {
    const answer = dice.run(program, { ...PATIENT, precision });
    const result = answer.outputs[0].distribution;
    expect(codesOf(answer), program).toEqual(codesOf(listed));
    expect(result.outcomes, program).toEqual(expected.outcomes);
    expect([...result.probabilities], program).toEqual(
      Array.from(expected.probabilities, (chance) => expect.closeTo(chance, 12)),
    );
    if (precision === 'auto' && expected.exact)
      expect(waysOf(result), program).toEqual(waysOf(expected));
  }
  return true;
}

describe('against listing every case', () => {
  test.each([1, 2, 4])('random functions, from seed %i', (seed) => {
    const random = seeded(seed);
    const programs = Array.from({ length: PROGRAMS }, () => randomReader(random, MANY_CASES));
    expect(programs.filter(checkAgainstListing).length).toBeGreaterThan(PROGRAMS / 2);
  });

  // Each makes forks match, while something is left that they could be wrong to ignore.
  const LOOPS = {
    'the most alike': 'loop F over {1..9} { M: [highest of M and [count F in S]] }',
    'a face that is read again': 'loop F over {1..9} { M: M + (S = F) / 2 } M: M * (S = 3)',
    'a place that is read last': 'loop F over {1..9} { M: M + [S contains F] } M: M + 4@S',
    'places against each other': 'loop I over {2..#S} { M: M + (I@S = (I - 1)@S) }',
    'places against numbers': 'loop I over {1..#S} { M: M + (I@S > I) }',
    'an element that is kept': 'K: 0 loop X over S { if X > 4 { K: X } M: M + (X = 2) } M: M + K',
    'a running total': 'loop X over [reverse S] { if X != 5 { M: M + X } }',
    'the sum of a roll': 'if 1@S = 9 { M: 10 } M: M + S',
    'a sum after a die': 'M: 3@S * S',
    'a die after a sum': 'K: 2@S M: S * K',
    'two sums': 'M: S * [reverse S]',
    'a sum as the result': 'if !(S = 2) { result: S }',
    'a sum against a die': 'M: 8d9 > S',
    'cases left out': 'loop F over {1..9} { M: M + (S = F) / 2 if M > 3 { result: d{} } }',
    'dice as results': 'loop F over {1..9} { M: M + (S = F) / 3 } M: M d 4',
  };
  test.each(Object.entries(LOOPS))('%s', (_, loop) => {
    for (const order of ['highest', 'lowest']) {
      const program = `set "position order" to "${order} first"
        function: f S:s { M: 0 ${loop} result: M } output [f 10d{1..9, 2, 7:3}]`;
      expect(checkAgainstListing(program)).toBe(true);
    }
  });

  const JOINS = {
    'the first two': 'M: {1, 2}@J',
    'both ends': 'M: 1@J * 10 - (#J)@J',
    'the reverse of what is partly sorted': 'M: 1@J * 10 + {1, 2}@[reverse J]',
    'a count after the first': 'M: 1@J * 10 + (J < 3)',
    'the first after a count': 'if (S > 4) > (T > 4) { M: 20 } M: M + 1@J',
    'the first after a loop': 'loop F over {4..7} { M: M + [J contains F] } M: M * 10 + 1@J',
    'the most alike': 'loop F over {1..9} { M: [highest of M and [count F in J]] }',
    'a join of a join': 'M: 2@[sort {1@J, 6, X - 1}]',
    'a join that a loop builds':
      'K: {} loop E over {S, X + 1} { if E > 3 { K: {K, E} } } M: 1@K + #K',
    'one against another': 'M: J > [sort {X + 2, T}]',
    'a number that is out of reach': 'M: ({X - 9, T} < 9223372036854775807) + (S = 1)',
  };
  test.each(Object.entries(JOINS))('of joined rolls, %s', (_, body) => {
    for (const order of ['highest', 'lowest']) {
      const program = `set "position order" to "${order} first"
        function: f S:s T:s X:n { J: [sort {S, 3, T, X + 1}] M: 0 ${body} result: M }
        output [f 5d6 4d{-1, 2, 2, 3, 5, 7, 8} 1d8]`;
      expect(checkAgainstListing(program)).toBe(true);
    }
  });
});

describe('with too many cases to list', () => {
  function expectWays(program, pairs) {
    const [{ distribution }] = dice.run(program).outputs;
    expect(waysOf(distribution)).toEqual(tally(pairs));
  }

  test.each([
    'result: (A > 1@B) - (B > 1@A)',
    'H: 0 loop I over {1..4} { H: H + (I@A > 1@B) - (I@B > 1@A) } result: H',
  ])('the dice that beat the best of another pool: %s', (body) => {
    const withBest = (best) => power(best, 4) - power(best - 1, 4);
    const pairs = from(1, 20).flatMap((best) => [
      [0, withBest(best) ** 2n],
      ...from(1, 4).flatMap((above) => {
        const ways =
          withBest(best) * choose(4, above) * power(20 - best, above) * power(best, 4 - above);
        return [above, -above].map((total) => [total, ways]);
      }),
    ]);
    expectWays(`function: f A:s B:s { ${body} } output [f 4d20 4d20]`, pairs);
  });

  test('the total of a pool', () => {
    const withoutOnes = dice.evaluate('30d{2..6}');
    const pairs = [...waysOf(withoutOnes), [0, power(6, 30) - power(5, 30)]];
    expectWays('function: f S:s { if S = 1 { result: 0 } result: S } output [f 30d6]', pairs);
    expectWays('function: f S:s { result: S + 0 } output [f 16d16]', waysOf(dice.sum(16, 16)));
  });

  test('the range of a pool', () => {
    const withEnds = (gap) =>
      gap === 0 ? 1n : power(gap + 1, 30) - 2n * power(gap, 30) + power(gap - 1, 30);
    expectWays(
      'function: r A:s { result: 1@A - (#A)@A } output [r 30d20]',
      from(0, 19).map((gap) => [gap, BigInt(20 - gap) * withEnds(gap)]),
    );
  });

  test.each([
    ['{1..3}@J', '{20d10+20d12}kh3'],
    ['{39, 40}@J', '{20d10+20d12}kl2'],
    ['J > 8', '20d10cs>8 + 20d12cs>8'],
  ])('%s of two pools that are sorted together', (result, roll) => {
    expectWays(
      `function: f A:s B:s { J: [sort {A, B}] result: ${result} } output [f 20d10 20d12]`,
      waysOf(dice.evaluate(roll)),
    );
  });

  test('the most dice alike', () => {
    /** The rolls of 16d12 in which no face shows more often than `most`. */
    function upTo(most) {
      let byDice = from(0, 16).map((count) => BigInt(count === 0));
      for (let face = 1; face <= 12; face++) {
        const before = byDice;
        byDice = from(0, 16).map((count) =>
          from(0, Math.min(most, count)).reduce(
            (sum, copies) => sum + choose(count, copies) * before[count - copies],
            0n,
          ),
        );
      }
      return byDice[16];
    }
    expectWays(
      `function: alike P:s { M: 0 loop F over {1..12} { M: [highest of M and [count F in P]] } result: M }
       output [alike 16d12]`,
      from(1, 16).map((most) => [most, upTo(most) - upTo(most - 1)]),
    );
  });

  const fiveNumbers = (body) => `function: X:n beats T:n { result: X > T }
    function: f A:n B:n C:n D:n E:n T:n { ${body} } output [f 1d100 1d100 1d100 1d100 1d100 30]`;

  test.each([
    '(A > 30) + (B > 45) + (C > 60) + (D > 75) + (E > 90)',
    '{A, B - 15, C - 30, D - 45, E - 60} > T',
    '(T < A) + (B - 15 > T) + !(C <= 2 * T) + [D beats 75] + (E * 2 > 180)',
  ])('numbers that are only compared: %s', (hits) => {
    const pairs = [30n, 45n, 60n, 75n, 90n].reduce(
      (earlier, misses) =>
        earlier.flatMap(([total, ways]) => [
          [total, ways * misses],
          [total + 1, ways * (100n - misses)],
        ]),
      [[0, 1n]],
    );
    expectWays(fiveNumbers(`result: ${hits}`), pairs);
  });

  test('a mistake is reported if one case in ten thousand million makes it, and not if none does', () => {
    const rare = 'A = 7 & B = 100 & C = 1 & D = 50 & E';
    const error = thrownBy(() => dice.run(fiveNumbers(`if ${rare} = 99 { T: Q } result: T`)));
    expect(error.message).toContain('“Q”');
    expectWays(fiveNumbers(`if ${rare} = 101 { T: Q } result: T`), [[30, power(100, 5)]]);
  });

  test('an overflow in only some cases is reported', () => {
    const body = 'X: A + 9223372036854775708 result: B > 1';
    expect(thrownBy(() => dice.run(fiveNumbers(body))).message).toBe(
      thrownBy(() => dice.run('output 100 + 9223372036854775708')).message,
    );
  });
});
