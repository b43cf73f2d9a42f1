import { describe, expect, test } from 'vitest';
import { load } from '../../dist/lib/index.js';
import { Sample, isUncertain, ownConstructsOf } from '../support/question-sample.js';
import { RandomGames } from '../support/random-games.js';
import { MISTAKE, RandomOutcomes } from '../support/random-outcomes.js';
import { RandomSweeps } from '../support/random-sweeps.js';
import { isText } from '../support/text-oracle.js';

const dice = await load();

const someMember = (holds) => (members) => members.some(holds);
const sidesOf = ({ results }) => results[0][0];
const isNamed = someMember((member) => sidesOf(member).some(isText));
const isPair = someMember((member) => sidesOf(member).length === 2);
const isEndless = someMember((member) => member.isEndless);

// Each with its size, and the kinds of answer that at least one question in 50 must have.
describe.each([
  ['questions with texts', RandomOutcomes, 800, { isNamed, isPair }],
  [
    'games',
    RandomGames,
    400,
    {
      isNamed,
      isPair,
      isFinite: (members) => !isEndless(members),
      stopsAtAKnownRound: someMember(({ stopped }) => stopped),
      isCutOffInSeveralPlaces: someMember((member) => member.isEndless && !member.stopped),
      hasEndlessFigures: someMember(({ endlessFigures }) => endlessFigures),
    },
  ],
  [
    'sweeps',
    RandomSweeps,
    300,
    { isNamed, isPair, isEndless, isGrid: ([{ values }]) => Object.keys(values).length === 2 },
  ],
])('random %s', (_, Generator, count, kinds) => {
  const sample = new Sample(Generator, count);

  test.each(sample.batches)('from number %i agree with the oracle', (first) => {
    expect(sample.disagreements(dice, first)).toBe('');
  });

  test('are mostly valid and uncertain, and sometimes invalid', () => {
    expect(sample.share(isUncertain)).toBeGreaterThan(0.6);
    expect(sample.share(({ answer }) => answer === 'invalid')).toBeGreaterThan(0.05);
  });

  test.each(Object.entries(kinds))('often have an answer that %s', (_, holds) => {
    expect(sample.share(({ answer }) => answer !== 'invalid' && holds(answer))).toBeGreaterThan(
      0.02,
    );
  });

  test('hold every construct in a valid question, and every mistake in an invalid one', () => {
    const invalid = sample.questions.filter(({ answer }) => answer === 'invalid');
    const isMistake = (construct) => construct.startsWith(MISTAKE);
    const constructs = ownConstructsOf(Generator);
    expect(constructs).not.toEqual([]);
    expect(sample.missing(constructs.filter((construct) => !isMistake(construct)))).toEqual([]);
    expect(sample.missing(constructs.filter(isMistake), invalid)).toEqual([]);
  });
});
