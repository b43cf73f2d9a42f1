import { groupThousands } from '../text.js';
import { counted, diceOf } from './counted.js';
import { explanation } from './explanation.js';

export const check = {
  output: 'What your program printed',
  placeholder: 'A list such as [0.02778, 0.05556, …], counts, or lines of total: chance',
  examples: { right: 'Try a right answer', wrong: 'Try a wrong one' },
  workOut: 'Work them out again',
  back: 'Back to my answer',

  allRight: (totals: number) =>
    totals === 1 ? 'The one total is right.' : `All ${groupThousands(totals)} totals are right.`,
  wrong: (total: number, got: string, right: string) =>
    `Total ${total}: you have ${got}, it should be ${right}.`,
  missing: (total: number, right: string) =>
    `Total ${total}: you have nothing, it should be ${right}.`,
  impossible: (total: number, got: string) =>
    `Total ${total}: you have ${got}, but it cannot be rolled.`,
  othersWrong: (count: number) =>
    count === 0 ? 'The others are right.' : `Also wrong: ${counted(count, 'more total')}.`,
  offset: (by: number) =>
    `The values are right, but each stands beside a total that is ${groupThousands(Math.abs(by))} too ${by < 0 ? 'low' : 'high'}.`,

  given: (dice: number, faces: number) =>
    `Checked for ${diceOf(dice)} of ${counted(faces, 'face')}, as you chose.`,
  assumed: (dice: number, faces: number, source: string) =>
    `Assumed ${diceOf(dice)} of ${counted(faces, 'face')}, ${source}; you can change that below.`,
  fromTotals: (first: number, last: number) => `for totals from ${first} to ${last}`,
  fromLength: (length: number) => `for a list of ${counted(length, 'number')}`,
  units: {
    counts: 'Whole numbers are read as counts.',
    chances: '',
    percentages: 'The numbers are read as percentages.',
  },
  remainders: (modulus: bigint) =>
    `The counts are read as remainders modulo ${groupThousands(modulus)}.`,
  padded: (first: number, lowest: number, highest: number) =>
    `The list is read as starting at total ${first}, with zeros for totals that cannot be rolled. A judge wants only those from ${lowest} to ${highest}.`,
  commas: {
    thousands: 'Commas between digits are read as marking thousands.',
    decimals: 'Commas between digits are read as decimal points.',
  },
  leftOut: (numbers: string) => `Not checked, as no part of the answer: ${numbers}.`,
  allowed: {
    cut: 'The digits are cut off, not rounded.',
    floating:
      'Differences past the twelfth significant digit, which floating-point numbers make, are allowed.',
  },
  addsUpTo: (sum: string) => `As printed, your chances add up to ${sum}.`,

  reproduced: (causes: number): string =>
    causes === 1
      ? 'The lesson’s C++ prints exactly these numbers when it is changed like this:'
      : 'The lesson’s C++ prints exactly these numbers with any one of these changes:',
  overflow: explanation(
    'Count in 64-bit integers.',
    'With so many dice even these overflow, and wrap around.',
  ),
  seeStep: (step: number) => `See where it first shows, at step ${groupThousands(step)}`,
  withFewer: (dice: number) => `(with ${diceOf(dice)}, few enough to play)`,
  seeRun: 'See that run',
  noCause: 'None of the mistakes that Pipsum tried prints these numbers, so it cannot say why.',
  notTried: 'Pipsum could not run its known mistakes for so many dice. Paste the output for fewer.',

  chart: 'Your numbers beside the right ones. The table has them all.',
  yours: 'Yours',
  yoursRight: 'Yours, right',
  yoursWrong: 'Yours, wrong',

  problems: {
    tooLong: explanation(
      'This text is over 1 MB, so it was not read.',
      'Paste the output for fewer dice.',
    ),
    noNumbers: explanation(
      'There are no numbers in this text.',
      'Paste what the program prints, such as 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1.',
    ),
    oneNumber: explanation(
      'This is only one number.',
      'Paste the count or the chance of every total.',
    ),
    badNumber: explanation(
      'This cannot be read as one number.',
      'Put a space or a comma between numbers, and keep each within 5,000 digits.',
    ),
    elided: explanation(
      'The list is cut short here.',
      'Print every number, in a loop if your console shortens long lists.',
    ),
    severalLists: explanation(
      'A second list starts here.',
      'Paste only your program’s answer, for one number of dice.',
    ),
    repeatedTotal: explanation(
      'This total comes a second time.',
      'Paste only your program’s answer, for one number of dice.',
    ),
    unevenLine: explanation(
      'This line has more numbers than others.',
      'Print every total in the same way, with no spaces inside a number.',
    ),
    tooManyDice: explanation(
      'These numbers fit no dice that the lesson takes.',
      'Give the dice and their faces below.',
    ),
  },
};
