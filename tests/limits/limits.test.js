import { expect, test } from 'vitest';
import { attempt } from './attempt.js';
import { ATTEMPTS } from './attempts.js';

// The engine reads the clock about once in a million steps. Few, so that a far better method would
// still need more.
const CLOCK_READINGS = 10;

test.each(Object.entries(ATTEMPTS))('%s', (name, { mean, refused, code = 'limit' }) => {
  const endsOnTheClock = refused && 'time-limit'.match(refused);
  const outcome = attempt(name, endsOnTheClock ? CLOCK_READINGS : Infinity, 'counting');
  if (refused) expect(outcome).toMatchObject({ code, refused: expect.stringMatching(refused) });
  else expect(outcome.mean / mean, outcome.refused).toBeCloseTo(1, 11);
  expect(outcome.next).toBe('21');
});
