import type { Explanation } from '../phrases.js';
import { grouped, quoted } from '../text.js';

const SMALL_NUMBERS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(
  ' ',
);

const diceOrDie = (count: number): string => (count === 1 ? 'die' : 'dice');

export const phrases = {
  steps: (steps: string[]) => steps.join(', '),
  number: (value: number) => grouped(value),
  dice: (count: number, faces: number) => {
    // Two numbers in digits would run together: "3 100-sided dice".
    const sides = faces === 20 ? 'twenty' : SMALL_NUMBERS[faces];
    return sides
      ? `${grouped(count)} ${sides}-sided ${diceOrDie(count)}`
      : `${grouped(count)} ${diceOrDie(count)} with ${grouped(faces)} sides`;
  },
  'fate-dice': (count: number) => `${grouped(count)} Fate ${diceOrDie(count)} (−1, 0 or 1)`,
  brackets: (inside: string) => `(${inside})`,
  add: (term: string) => `add ${term}`,
  subtract: (term: string) => `subtract ${term}`,
  negative: (term: string) => `minus ${term}`,

  'lone-number': (value: number) =>
    `This is just the number ${grouped(value)}. Did you mean that many six-sided dice?`,
  range: (low: number, high: number) =>
    `This is a subtraction. Did you mean any number from ${grouped(low)} to ${grouped(high)}?`,
};

const SUMS_ONLY = 'Add and subtract dice and whole numbers, as in 2d6 + d8 - 1.';

export const errors = {
  empty: () => ['There is no roll yet.', 'Type one, such as 3d6 for three six-sided dice.'],
  'unknown-word': (word: string) => [`${quoted(word)} is not part of a roll.`, SUMS_ONLY],
  'unknown-symbol': (symbol: string) => [`${quoted(symbol)} cannot be read here.`, SUMS_ONLY],
  'missing-faces': () => ['These dice have no number of faces.', 'Put it after the d, as in 3d6.'],
  'missing-term': (before: string) => [
    `Something is missing after ${quoted(before)}.`,
    'Add dice or a number there, or remove it.',
  ],
  'missing-operator': () => [
    'Nothing joins this to what comes before.',
    'Put + or - between them.',
  ],
  'unclosed-bracket': () => [
    'This bracket is never closed.',
    'Add the closing bracket, or remove this one.',
  ],
  'unopened-bracket': () => [
    'This bracket was never opened.',
    'Add the opening bracket, or remove this one.',
  ],
  'comma-in-number': () => [
    'A comma in a number could mean thousands or decimals.',
    'Write it in digits alone, as in 1000d6.',
  ],
  exponent: () => [
    'Numbers cannot be written with an exponent.',
    'Write every digit: 1000, not 1e3.',
  ],
  'fractional-number': () => [
    'Only whole numbers can be added or subtracted.',
    'Round it to a whole number.',
  ],
  'ambiguous-d66': () => [
    'Many games read d66 as two six-sided dice, for the tens and the ones.',
    'For one die with 66 faces, write 1d66.',
  ],

  'fractional-count': () => [
    'The number of dice must be a whole number.',
    'Use 0, 1, 2, 3 and so on.',
  ],
  'negative-count': () => ['The number of dice cannot be negative.', 'Use 0 or more.'],
  'fractional-faces': () => [
    'The number of faces must be a whole number.',
    'An ordinary die has 6.',
  ],
  'zero-faces': () => [
    'A die with no faces cannot be rolled.',
    'Give it 1 face or more; an ordinary die has 6.',
  ],
  'negative-faces': () => [
    'The number of faces cannot be negative.',
    'Use 1 or more; an ordinary die has 6.',
  ],
  'not-text': () => ['The roll must be text.', "Pass a string, such as '3d6'."],
  'total-not-a-number': () => ['The total must be a number.', 'Convert text to a number first.'],
  'bad-option': (name: string, wanted: string) => [
    `The value of ${name} is not valid.`,
    `It takes: ${wanted}`,
  ],

  'number-too-large': (most: number) => [
    'This number is too large to work with exactly.',
    `Keep every number and total within ±${grouped(most)}.`,
  ],
  'too-many-totals': (most: number) => [
    `This roll has more than ${grouped(most)} possible totals.`,
    'Use fewer dice, or dice with fewer faces.',
  ],
  'text-too-long': (most: number) => [
    `The text is longer than ${grouped(most)} characters.`,
    'Shorten it: 3d6 says the same as d6+d6+d6.',
  ],
  'nested-too-deeply': (most: number) => [
    `Brackets and signs are nested more than ${grouped(most)} deep.`,
    'Remove some of them.',
  ],
  'too-large-for-exact': () => [
    'The exact counts would need more than 1 GB of memory.',
    'Allow an approximate answer, or use fewer dice.',
  ],
  'out-of-memory': () => [
    'There is not enough memory for this roll.',
    'Use fewer dice, or dice with fewer faces.',
  ],
  'time-limit': () => [
    'The calculation ran out of time.',
    'Use fewer dice, or fewer kinds of dice.',
  ],
  'beyond-lesson': (dice: number, faces: number) => [
    `The lesson goes up to ${grouped(dice)} dice of ${grouped(faces)} faces.`,
    'Use smaller numbers here; the calculator takes larger ones.',
  ],
  'beyond-64-bits': () => [
    'These counts could outgrow the 64-bit integers of this program.',
    'Use fewer dice to watch it run.',
  ],
  'trace-too-long': (steps: number) => [
    `This run is too long to play: the limit is ${grouped(steps)} steps.`,
    'Use fewer dice or faces to watch it run.',
  ],
  'engine-stopped': () => [
    'The calculation stopped unexpectedly.',
    'Try again; if it keeps happening, use fewer dice or reload the page.',
  ],
  'webassembly-forbidden': () => [
    'This page’s security policy forbids WebAssembly, which the dice engine needs.',
    "The site’s owner can allow it with script-src 'wasm-unsafe-eval'.",
  ],
  'needs-worker': () => [
    'This is too much work to do without a worker, which this page forbids.',
    'Use fewer dice; or the site’s owner can allow worker-src blob:.',
  ],
  'browser-too-old': () => [
    'This browser is too old for the dice engine, or has WebAssembly turned off.',
    'Use Chrome or Edge 115, Firefox 115, Safari 16.4, or anything newer.',
  ],
} satisfies Record<string, (...values: never[]) => Explanation>;
