// For more questions, or others: PIPSUM_QUESTIONS=20000 PIPSUM_SEED=2 npx vitest run questions
import { describe, expect, test } from 'vitest';
import { load } from '../../dist/lib/index.js';
import { Fraction, sumOf } from '../support/fraction.js';
import { TooLong } from '../support/listing.js';
import { seeded } from '../support/oracles.js';
import { isCondition, mayBeCutOff, promisedTotal } from '../support/question-facts.js';
import { answerOf } from '../support/question-oracle.js';
import { textOf } from '../support/question-text.js';
import { RandomQuestions } from '../support/random-questions.js';

const COUNT = Number(process.env.PIPSUM_QUESTIONS ?? 1500);
const SEED = Number(process.env.PIPSUM_SEED ?? 1);
const BATCH = 100;
// A question that takes the oracle more steps is passed over.
const STEPS = 20_000;

const dice = await load();
const random = seeded(SEED);
const generator = new RandomQuestions(random);

function nextQuestion() {
  for (;;) {
    const { tree, constructs } = generator.next();
    const explodeDepth = random(1, 2);
    try {
      const answer = answerOf(tree, { explodeDepth, steps: STEPS });
      // Most random questions with a certain answer would hide a mistake in their parts.
      if (answer.length === 1 && random(0, 3) > 0) continue;
      return { tree, constructs, explodeDepth, answer, text: textOf(tree) };
    } catch (error) {
      if (!(error instanceof TooLong)) throw error;
    }
  }
}

const questions = Array.from({ length: COUNT }, nextQuestion);
const valid = questions.filter(({ answer }) => answer !== 'invalid');

function attempt({ text, explodeDepth }, precision) {
  try {
    return dice.evaluate(text, { explodeDepth, precision });
  } catch (error) {
    return { error };
  }
}

const fractionText = (fraction) => fraction && `${fraction.numerator}/${fraction.denominator}`;

function checkFigures({ tree, answer }, result) {
  const meanOf = (figure) => sumOf(answer.map(([total, chance]) => figure(total).times(chance)));
  const mean = meanOf((total) => total);
  const variance = meanOf((total) => total.minus(mean).times(total.minus(mean)));
  if (!mayBeCutOff(tree)) expect(result.cutoff, 'cutoff').toBe(0);
  expect([result.exactMean, result.exactVariance].map(fractionText), 'mean and variance').toEqual(
    result.cutoff > 0 ? [undefined, undefined] : [mean, variance].map(fractionText),
  );
  const [condition, total] = [isCondition(tree), promisedTotal(tree)];
  if (condition !== undefined) expect(result.isCondition, 'isCondition').toBe(condition);
  if (total !== undefined) expect(result.exactly(result.min).total, 'total').toBe(total);
}

function check(question) {
  const { answer } = question;
  const [exact, rough] = ['exact', 'approximate'].map((precision) => attempt(question, precision));
  for (const { error } of [exact, rough])
    expect(error?.code, error?.message).toBe(answer === 'invalid' ? answer : undefined);
  if (answer === 'invalid') return;

  const chances = Array.from(exact.outcomes, (outcome) => {
    const { ways, total } = exact.exactly(outcome);
    return `${outcome}: ${new Fraction(ways, total)}`;
  });
  expect(chances.join(', ')).toBe(
    answer.map(([total, chance]) => `${total.toNumber()}: ${chance}`).join(', '),
  );
  checkFigures(question, exact);
  expect(exact.reading, 'reading').not.toMatch(/undefined|NaN/);

  expect(rough.outcomes, 'approximate totals').toEqual(exact.outcomes);
  const errors = rough.probabilities.map((chance, i) => Math.abs(chance - exact.probabilities[i]));
  expect(Math.max(...errors), 'approximate chances').toBeLessThan(1e-12);
}

const batches = Array.from({ length: Math.ceil(COUNT / BATCH) }, (_, i) => i * BATCH);

test.each(batches)('random questions from number %i agree with listing every roll', (first) => {
  const failures = questions.slice(first, first + BATCH).flatMap((question) => {
    try {
      check(question);
      return [];
    } catch ({ message, actual, expected }) {
      const heading = `${question.text}\n  at explodeDepth ${question.explodeDepth}: ${message}`;
      return [`${heading}\n  engine: ${actual}\n  oracle: ${expected}`];
    }
  });
  // The shortest are the easiest to follow.
  const shortest = failures.toSorted((a, b) => a.indexOf('\n') - b.indexOf('\n')).slice(0, 3);
  expect(failures.length, `\n${shortest.join('\n\n')}\n`).toBe(0);
});

describe('the random questions', () => {
  const share = (holds) => questions.filter(holds).length / COUNT;

  test('are mostly valid and uncertain, and sometimes invalid', () => {
    expect(share(({ answer }) => answer !== 'invalid' && answer.length > 1)).toBeGreaterThan(0.65);
    expect(share(({ answer }) => answer === 'invalid')).toBeGreaterThan(0.05);
  });

  test('often have a promised total', () => {
    expect(valid.filter(({ tree }) => promisedTotal(tree) > 1n).length).toBeGreaterThan(COUNT / 20);
  });

  test('hold every construct in a valid question', () => {
    const held = new Set(valid.flatMap(({ constructs }) => [...constructs]));
    expect([...generator.offered].filter((construct) => !held.has(construct))).toEqual([]);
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
