// Whole programs against an interpreter that has none of the engine's fast paths.
import { expect, test } from 'vitest';
import { load } from '../../dist/lib/index.js';
import { seeded, thrownBy } from '../support/oracles.js';
import { sumOf, TooLarge } from './oracle/dice.js';
import { interpret } from './oracle/interpreter.js';
import { Invalid } from './oracle/operators.js';
import { randomProgram } from './random-programs.js';
import { FEW_CASES, randomReader } from './random-readers.js';

const dice = await load();

const PROGRAMS = 400;
const READERS = 60;
const STEPS = 60_000;

function expectSame(distribution, totals, program) {
  expect([...distribution.outcomes], program).toEqual(totals.map(([total]) => Number(total)));
  const all = sumOf(totals.map(([, weight]) => weight));
  for (const [outcome, weight] of totals) {
    const { ways, total, value } = distribution.exactly(Number(outcome));
    if (distribution.exact) expect(ways * all, program).toBe(weight * total);
    expect(value, program).toBeCloseTo(Number((weight << 60n) / all) / 2 ** 60, 11);
  }
}

/** Gives whether the program had answers to compare. */
function check(program, steps) {
  let expected;
  try {
    expected = interpret(program, steps);
  } catch (error) {
    if (error instanceof Invalid)
      expect(thrownBy(() => dice.run(program)).code, program).toBe('invalid');
    else if (!(error instanceof TooLarge)) throw error;
    return false;
  }
  for (const precision of ['auto', 'approximate']) {
    const { outputs, notes } = dice.run(program, { precision });
    expect([...new Set(notes.map(({ code }) => code))], program).toEqual(expected.notes);
    expect(outputs, program).toHaveLength(expected.outputs.length);
    outputs.forEach(({ distribution }, i) =>
      expectSame(distribution, expected.outputs[i], program),
    );
  }
  return true;
}

test.each([1, 2, 3, 4])('random programs, from seed %i', (seed) => {
  const random = seeded(seed);
  const compared = Array.from({ length: PROGRAMS }, () => randomProgram(random)).filter((program) =>
    check(program, STEPS),
  );
  expect(compared.length).toBeGreaterThan(PROGRAMS / 2);
});

test.each([1, 2])('functions that read part of their dice, from seed %i', (seed) => {
  const random = seeded(seed);
  const programs = Array.from({ length: READERS }, () => randomReader(random, FEW_CASES));
  const compared = programs.filter((program) => check(program, 5 * STEPS));
  expect(compared.length).toBeGreaterThan(READERS / 2);
});
