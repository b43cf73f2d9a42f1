// Functions over pools, where one case stands for many rolls, against listing every roll.
import { expect, test } from 'vitest';
import { load } from '../../dist/lib/index.js';
import { seeded } from '../support/oracles.js';
import { COMPARISONS } from './oracle/operators.js';

const dice = await load();

/** A number that depends on the sorted roll S: as text, and as a function of that roll. */
function question(random, depth) {
  const [sign, holds] = Object.entries(COMPARISONS)[random(0, 5)];
  const inner = () => (depth > 0 ? question(random, depth - 1) : constant(random(-3, 9)));
  const constant = (value) => [`(${value})`, () => value];
  const [[a, ofA], [b, ofB]] = [inner(), inner()];
  const count = (roll, test) => roll.filter(test).length;
  return [
    constant(random(-3, 9)),
    ['#S', (roll) => roll.length],
    [`(${a}@S)`, (roll) => roll[ofA(roll) - 1] ?? 0],
    [`(S ${sign} ${a})`, (roll) => count(roll, (face) => holds(face, ofA(roll)))],
    [`(${a} ${sign} S)`, (roll) => count(roll, (face) => holds(ofA(roll), face))],
    [
      `[count {${a}, ${b}} in S]`,
      (roll) =>
        count(roll, (face) => face === ofA(roll)) + count(roll, (face) => face === ofB(roll)),
    ],
    [`[S contains ${a}]`, (roll) => Number(roll.includes(ofA(roll)))],
    [`(${a} + ${b})`, (roll) => ofA(roll) + ofB(roll)],
    [`[pick ${a} if ${b}]`, (roll) => (ofB(roll) ? (roll[ofA(roll) - 1] ?? 0) : -1)],
    [`[sum of S if ${a} = 4]`, (roll) => (ofA(roll) === 4 ? roll.reduce((x, y) => x + y) : 0)],
  ][random(0, 9)];
}

function everyRoll(faces, count) {
  if (count === 0) return [[]];
  return everyRoll(faces, count - 1).flatMap((roll) => faces.map((face) => [...roll, face]));
}

function tally(rolls, totalOf) {
  const ways = new Map();
  for (const total of rolls.map(totalOf)) ways.set(total, (ways.get(total) ?? 0n) + 1n);
  return [...ways].sort(([a], [b]) => a - b);
}

function expectWays(program, expected) {
  const [{ distribution }] = dice.run(program).outputs;
  expect(
    [...distribution.outcomes].map((total) => [total, distribution.exactly(total).ways]),
    program,
  ).toEqual(expected);
  const [{ distribution: rough }] = dice.run(program, { precision: 'approximate' }).outputs;
  expect([...rough.probabilities], program).toEqual(
    [...distribution.probabilities].map((chance) => expect.closeTo(chance, 13)),
  );
}

// A negative face, a gap and unequal weights; 252 sorted rolls are enough for a tree of cases.
const FACES = [-2, 1, 1, 2, 3, 5, 8];
const DICE = 5;
const ROLLS = everyRoll(FACES, DICE);

const ORDERS = [
  ['highest first', ROLLS.map((roll) => roll.toSorted((a, b) => b - a))],
  ['lowest first', ROLLS.map((roll) => roll.toSorted((a, b) => a - b))],
];

test.each(ORDERS)('any question about a roll, %s', (order, rolls) => {
  const random = seeded(order.length);
  for (let trial = 0; trial < 120; trial++) {
    const [text, totalOf] = question(random, 2);
    const program = `set "position order" to "${order}"
      function: pick P:n if C:n { if C { result: P@S } result: -1 }
      function: sum of T:s if C:n { if C { result: T + 0 } result: 0 }
      function: ask S:s { result: ${text} }
      output [ask ${DICE}d{${FACES}}]`;
    expectWays(program, tally(rolls, totalOf));
  }
});

test.each(ORDERS)('any positions of a pool, %s', (order, rolls) => {
  const random = seeded(7);
  for (let trial = 0; trial < 40; trial++) {
    const positions = [
      random(1, DICE),
      ...Array.from({ length: random(0, 4) }, () => random(0, DICE + 1)),
    ];
    expectWays(
      `set "position order" to "${order}" output {${positions}}@${DICE}d{${FACES}}`,
      tally(rolls, (roll) =>
        positions.reduce((sum, position) => sum + (roll[position - 1] ?? 0), 0),
      ),
    );
  }
});

test('two pools, one of them asked about from inside the expansion of the other', () => {
  const sorted = everyRoll([1, 2, 3, 4, 5, 6], 3).map((roll) => roll.toSorted((a, b) => b - a));
  const pairs = sorted.flatMap((a) => sorted.map((b) => [a, b]));
  const expected = tally(
    pairs,
    ([a, b]) =>
      10 * b.filter((face) => face > a[1]).length + a.filter((face) => face === b[0]).length,
  );
  const body = '{ result: 10 * (B > 2@A) + (A = 1@B) }';
  expectWays(`function: A:s against B:s ${body} output [3d6 against 3d6]`, expected);
  expectWays(
    `function: inner B:s ${body} function: outer A:s { result: [inner 3d6] } output [outer 3d6]`,
    expected,
  );
});

test('counts too large for doubles stay exact', () => {
  const [{ distribution }] = dice.run(
    'function: tens S:s { result: S = 10 } output [tens 60d10]',
  ).outputs;
  expect(distribution.exactly(1)).toMatchObject({ ways: 60n * 9n ** 59n, total: 10n ** 60n });
});
