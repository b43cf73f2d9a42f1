import { range } from 'd3-array';
import { expect, test } from 'vitest';
import { load } from '../../dist/lib/index.js';
import { distinctLabels } from '../../web/chart/drawing/labels.ts';
import { DEFAULT_CHOICE, readHidden, writeHidden } from '../../web/chart/outputs/output-choice.ts';
import { followOutputs } from '../../web/chart/outputs/output-matching.ts';
import { seeded } from '../support/oracles.js';

const dice = await load();
const outputsOf = (program) =>
  dice.run(program).outputs.map((output) => ({ ...output, outline: output.distribution }));
const labelsOf = (names, width) =>
  distinctLabels(
    names.map((name) => ({ name })),
    width,
  );

test.each([
  [
    ['3d6', '4d6kh3'],
    ['3d6', '4d6kh3'],
  ],
  [
    ['attack against armour 9', 'attack against armour 10'],
    ['…armour 9', '…armour 10'],
  ],
  [
    ['3 dice in the attacking pool', '4 dice in the attacking pool'],
    ['3 dice in…', '4 dice in…'],
  ],
  [
    ['战士用巨剑攻击护甲等级12', '战士用巨剑攻击护甲等级13'],
    ['…护甲等级12', '…护甲等级13'],
  ],
  [
    ['same', 'same', ''],
    ['#1 same', '#2 same', '#3'],
  ],
])('%j are labelled %j', (names, labels) => {
  expect(labelsOf(names, 12)).toEqual(labels);
});

test('the labels of two nested loops keep both numbers', () => {
  const pairs = range(1, 5).flatMap((level) => range(10, 15).map((armour) => [level, armour]));
  const labels = labelsOf(
    pairs.map(
      ([level, armour]) =>
        `a fighter of level ${level} attacking armour class ${armour} with a sword`,
    ),
    12,
  );
  expect(labels.map((label) => label.match(/\d+/g).map(Number))).toEqual(pairs);
  expect(Math.max(...labels.map(({ length }) => length))).toBeLessThanOrEqual(12);
});

test('no two labels are ever alike', () => {
  const random = seeded(5);
  const words = ['a', 'sword ', '12', ' ', '火', '🎲', 'x'.repeat(30)];
  for (let trial = 0; trial < 200; trial++) {
    const names = range(20).map(() =>
      range(random(0, 12))
        .map(() => words[random(0, 6)])
        .join(''),
    );
    expect(new Set(labelsOf(names, random(7, 32))).size, names.join('|')).toBe(20);
  }
});

test.each([
  ['one is put before it', 'output d4 output d6', 'output d8 output d4 output d6', '3'],
  ['the one before it goes', 'output d4 output d6', 'output d6', '1'],
  ['they change places', 'output d4 output d6', 'output d6 output d4', '1'],
  ['its dice change', 'output d4 output d6', 'output d4 output d8', '2'],
  [
    'it moves and its dice change',
    'output 1 named "a" output 2 named "b"',
    'output 3 named "b"',
    '1',
  ],
  [
    'it is renamed',
    'output 1 named "a" output 2 named "b"',
    'output 1 named "a" output 2 named "c"',
    '2',
  ],
  ['it goes', 'output d4 output d6 output d8', 'output d4 output d8', ''],
  [
    'another takes its place',
    'output 1 named "a" output 2 named "b"',
    'output 1 named "a" output 3 named "c"',
    '',
  ],
  [
    'names repeat',
    'output 1 named "a" output 2 named "a"',
    'output 0 named "a" output 1 named "a" output 2 named "a"',
    '3',
  ],
])('the second output stays the hidden one when %s', (_, before, after, hidden) => {
  const choice = followOutputs(
    { ...DEFAULT_CHOICE, hidden: readHidden('2') },
    outputsOf(before),
    outputsOf(after),
  );
  expect(writeHidden(choice.hidden)).toBe(hidden);
});

test('the likeliest total of any stretch is found, as by looking at each', () => {
  const result = dice.evaluate('d90*d90');
  const random = seeded(6);
  for (let trial = 0; trial < 300; trial++) {
    const from = random(0, result.size - 1);
    const to = random(from + 1, result.size);
    const chances = result.probabilities.slice(from, to);
    expect(result.likeliestIn({ from, to })).toBe(from + chances.indexOf(Math.max(...chances)));
  }
});
