import { least, range, sum } from 'd3-array';
import { type DiceSize, MOST_DICE, MOST_FACES } from '../chapter/state.js';
import type { PrintedTable } from './printed-table.js';

/** Dice that a printed table might be for, and the total that each of its rows would then be. */
export interface Hypothesis extends DiceSize {
  totals: number[];
  /**
   * How many possible totals have no row, plus how many rows give a chance to an impossible total.
   */
  misfits: number;
}

const USUAL_FACES = 6;
const MOST_FOR_ONE_KIND = 3;

/** The first and last rows that are not 0. */
function spanOf({ columns: [{ numbers }] }: PrintedTable): [first: number, last: number] {
  const isSet = numbers.map(({ rough }) => rough !== 0);
  return isSet.includes(true)
    ? [isSet.indexOf(true), isSet.lastIndexOf(true)]
    : [0, numbers.length - 1];
}

/**
 * n dice of f faces have n(f − 1) + 1 totals and a variance of n(f² − 1) / 12, so the two together
 * give f, whatever the values were divided by.
 */
function facesFromSpread(
  { columns: [{ numbers }] }: PrintedTable,
  length: number,
): number | undefined {
  const weights = numbers.map(({ rough }) => rough);
  const mean = sum(weights, (weight, i) => weight * i) / sum(weights);
  const variance = sum(weights, (weight, i) => weight * (i - mean) ** 2) / sum(weights);
  const possible = range(2, MOST_FACES + 1).filter((faces) => (length - 1) % (faces - 1) === 0);
  return least(possible, (faces) => Math.abs((12 * variance) / (length - 1) - 1 - faces));
}

function hypothesisOf(table: PrintedTable, { dice, faces }: DiceSize, first: number): Hypothesis {
  const [{ numbers }] = table.columns;
  const totals = table.totals ?? numbers.map((_, index) => first + index);
  const isPossible = (total: number): boolean => total >= dice && total <= dice * faces;
  const missing = dice * (faces - 1) + 1 - totals.filter(isPossible).length;
  const impossible = totals.filter((total, i) => !isPossible(total) && numbers[i]?.rough !== 0);
  return { dice, faces, totals, misfits: missing + impossible.length };
}

/** For each likely kind of die, six-sided first, the hypotheses that fit the table's shape best. */
export function hypothesesOf(table: PrintedTable, given: Partial<DiceSize>): Hypothesis[][] {
  const { length } = table.columns[0].numbers;
  const [first, last] = spanOf(table);
  const span = last - first + 1;
  const [lowest = 0, highest = 0] = [table.totals?.[0], table.totals?.at(-1)];
  const likelyFaces = [
    USUAL_FACES,
    highest / lowest,
    given.dice && (length - 1) / given.dice + 1,
    facesFromSpread(table, length),
    facesFromSpread(table, span),
  ].filter((faces): faces is number => Number.isInteger(faces));
  const kinds = given.faces === undefined ? likelyFaces : [given.faces];

  return [...new Set(kinds)].flatMap((faces) => {
    // A list may hold the possible totals alone, or be a whole array from total 0 or 1.
    const counts = [
      (length - 1) / (faces - 1),
      (length - 1) / faces,
      length / faces,
      (span - 1) / (faces - 1),
    ];
    const likelyDice = [...(table.totals ? [lowest, highest / faces] : []), ...counts].map(
      Math.round,
    );
    const hypotheses = [...new Set(given.dice === undefined ? likelyDice : [given.dice])]
      .filter((dice) => dice <= MOST_DICE && faces >= 1 && faces <= MOST_FACES)
      .flatMap((dice) =>
        [...new Set(table.totals ? [dice] : [dice, 0, 1])].map((start) =>
          hypothesisOf(table, { dice, faces }, start),
        ),
      );
    const fewest = Math.min(...hypotheses.map(({ misfits }) => misfits));
    const best = hypotheses.filter(({ misfits }) => misfits === fewest).slice(0, MOST_FOR_ONE_KIND);
    return best.length > 0 ? [best] : [];
  });
}
