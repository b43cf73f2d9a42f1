import { describe, expect, test } from 'vitest';
import { load } from '../../dist/lib/index.js';
import { promisedTotal } from '../support/question-facts.js';
import { Sample, isUncertain } from '../support/question-sample.js';
import { RandomQuestions } from '../support/random-questions.js';

const dice = await load();
const sample = new Sample(RandomQuestions, 1500);
const { valid } = sample;

test.each(sample.batches)(
  'random questions from number %i agree with listing every roll',
  (first) => {
    expect(sample.disagreements(dice, first)).toBe('');
  },
);

describe('the random questions', () => {
  test('are mostly valid and uncertain, and sometimes invalid', () => {
    expect(sample.share(isUncertain)).toBeGreaterThan(0.65);
    expect(sample.share(({ answer }) => answer === 'invalid')).toBeGreaterThan(0.05);
  });

  test('often have a promised total', () => {
    const isPromised = ({ tree, answer }) => answer !== 'invalid' && promisedTotal(tree) > 1n;
    expect(sample.share(isPromised)).toBeGreaterThan(0.05);
  });

  test('hold every construct in a valid question', () => {
    expect(sample.missing(sample.generator.offered)).toEqual([]);
  });

  test('leave names unused, use them once, and use them often', () => {
    const uses = valid
      .filter(({ tree }) => tree.kind === 'block')
      .flatMap(({ tree, text }) =>
        tree.items
          .filter(({ name }) => name)
          .map(({ name }) => text.match(new RegExp(`\\b${name}(\\b|d)`, 'g')).length - 1),
      );
    expect(uses).toEqual(expect.arrayContaining([0, 1, 2, 3, 4]));
  });

  test.each([
    ['a name before its dice', /\b[nmks]d\d/],
    ['a sum as a count of dice', /\(\w+ [+-] \d\)d/],
    ['named sides', /d\([nmks]\)/],
    ['a named keep', /[kd][hl]\([nmks]\)/],
    ['a list as a trigger', /(ro|rr|!)\{/],
    ['a list as a count', /cs\{/],
    ['a block inside #', /#\(\w+ = [^()]*,/],
    ['given inside brackets', /\(\w+ = [^()]*, [^()]* given /],
    ['a function of a function', /(match|straight|distinct)\((highest|lowest|cancel)\(/],
    ['a function as a target', /count\(\w+, [<>= ]*(highest|lowest|match|count)\(/],
    ['dice against a name', /(wins|cancel)\([pquv], \d?d/],
    ['a draw after two hands', /draw\(.*, p \+ q\)/],
  ])('include %s', (_, pattern) => {
    expect(valid.some(({ text }) => pattern.test(text))).toBe(true);
  });
});
