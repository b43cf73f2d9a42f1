// Seeded samples of random questions, with the oracle's answers.
// For more questions, or others: PIPSUM_QUESTIONS=20000 PIPSUM_SEED=2 npx vitest run questions
import { expectedAnswerOf } from './expected-answer.js';
import { TooLong } from './listing.js';
import { seeded } from './oracles.js';
import { disagreementOf } from './question-check.js';
import { textOf } from './question-text.js';
import { RandomQuestions } from './random-questions.js';

const BATCH = 100;
// A question that takes the oracle more steps is passed over.
const STEPS = 20_000;

export const isUncertain = ({ answer }) =>
  answer !== 'invalid' && answer.some(({ results }) => results.length > 1);

function nextQuestion(generator) {
  for (;;) {
    const { tree, constructs } = generator.next();
    const explodeDepth = generator.random(1, 2);
    try {
      const answer = expectedAnswerOf(tree, { explodeDepth, steps: STEPS });
      const question = { tree, constructs, explodeDepth, answer, text: textOf(tree) };
      // Most random questions with a certain answer would hide a mistake in their parts.
      if (answer === 'invalid' || isUncertain(question) || generator.oneIn(4)) return question;
    } catch (error) {
      if (!(error instanceof TooLong)) throw error;
    }
  }
}

function constructsOf(Generator) {
  const generator = new Generator(seeded(1));
  for (let i = 0; i < 1000; i++) generator.next();
  return [...generator.offered];
}

/** The constructs that a generator adds to those which it extends. */
export function ownConstructsOf(Generator) {
  const inherited = [];
  for (let Base = Generator; Base !== RandomQuestions;) {
    Base = Object.getPrototypeOf(Base);
    inherited.push(...constructsOf(Base));
  }
  return constructsOf(Generator).filter((construct) => !inherited.includes(construct));
}

export class Sample {
  constructor(Generator, usualCount) {
    const length = Number(process.env.PIPSUM_QUESTIONS ?? usualCount);
    this.generator = new Generator(seeded(process.env.PIPSUM_SEED ?? 1));
    this.questions = Array.from({ length }, () => nextQuestion(this.generator));
    this.valid = this.questions.filter(({ answer }) => answer !== 'invalid');
    /** The number of the first question of each batch. */
    this.batches = Array.from({ length: Math.ceil(length / BATCH) }, (_, i) => i * BATCH);
  }

  /** The batch's three shortest disagreements, which are the easiest to follow; or no text. */
  disagreements(dice, first) {
    return this.questions
      .slice(first, first + BATCH)
      .flatMap((question) => disagreementOf(dice, question) ?? [])
      .sort((a, b) => a.indexOf('\n') - b.indexOf('\n'))
      .slice(0, 3)
      .join('\n\n');
  }

  share(holds) {
    return this.questions.filter(holds).length / this.questions.length;
  }

  /** Those of the constructs that none of the questions holds. */
  missing(constructs, questions = this.valid) {
    const held = new Set(questions.flatMap((question) => [...question.constructs]));
    return [...constructs].filter((construct) => !held.has(construct));
  }
}
