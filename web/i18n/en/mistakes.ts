import { groupThousands } from '../text.js';
import { explanation } from './explanation.js';

export const mistakes = {
  /** Each mistake's name, and what it does. */
  switches: {
    uncleared: explanation(
      'Do not clear the second row.',
      'Sums start from what two dice ago left there.',
    ),
    edge: explanation(
      'Leave out the edge bound.',
      'Stale cells below the row’s edge get added in.',
    ),
    int32: explanation('Use 32-bit integers.', '6ⁿ overflows at 12 dice, and the counts at 14.'),
    fromone: explanation(
      'Start from one die.',
      'No mistake by itself, but it changes which stale cells are left.',
    ),
    lastface: explanation(
      'Stop one face short.',
      'The loop has < where it needs ≤, so the highest face never comes up.',
    ),
    lasttotal: explanation(
      'Stop one total short.',
      'The highest total of each row is never filled in.',
    ),
    nofirst: explanation('Leave out the lowest total.', 'The list starts one place too late.'),
    nolast: explanation(
      'Leave out the highest total.',
      'The list has 5n places, where it needs 5n + 1.',
    ),
    shiftleft: explanation(
      'Read the array off by one, too far on.',
      'Each total gets the count of the next.',
    ),
    shiftright: explanation(
      'Read the array off by one, too far back.',
      'Each total gets the count of the one before.',
    ),
    product: explanation('Divide by 6 × n.', 'The wrong divisor: the number of rolls is 6ⁿ.'),
    swapped: explanation(
      'Divide by n⁶.',
      'The wrong divisor: the arguments of pow are the wrong way round.',
    ),
    xor: explanation(
      'Divide by 6 ^ n.',
      'The wrong divisor: in C++, Java and Python, ^ is exclusive or.',
    ),
    totals: explanation(
      'Divide by the number of totals.',
      'The wrong divisor: it is the rolls that are equally likely.',
    ),
    intcast: explanation(
      'Cast pow to a 32-bit int.',
      'From 12 dice it overflows, and C++ on x86 makes it negative.',
    ),
    intpower: explanation(
      'Multiply 6ⁿ out in a 32-bit int.',
      'From 12 dice it overflows, and wraps around.',
    ),
    intdiv: explanation(
      'Use integer division.',
      'One integer divided by another drops the fraction.',
    ),
  },
  more: (count: number) => `${count} more switches`,
  tryDice: (dice: number) => `Try ${dice} six-sided dice`,
  firstWrong: (k: number, total: number, got: bigint, right: bigint) =>
    `The first wrong cell is ways(${k}, ${total}): ${groupThousands(got)} instead of ${groupThousands(right)}.`,
  firstWrongTotal: (total: number) => `The first wrong count is for a total of ${total}.`,
  countsRight: 'Every count is right.',
  addsUpTo: (sum: string) => `The chances add up to ${sum}.`,
  wrapsAround:
    'In this run a count that outgrows 64 bits wraps around, as in Java. In Python it would not.',
  showIt: 'Show it',
  thisRun: 'This run',
};
