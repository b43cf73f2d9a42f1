import { range } from 'd3-array';
import { toHalfWidth } from '../../i18n/typed-number.js';
import { type FoundLayout, isWhole, type NumberRow, valuesOf } from './layouts.js';
import type { Commas, PrintedNumber, PrintedNumbers, Unreadable } from './printed-numbers.js';

export interface PrintedColumn {
  /** Whole numbers are counts, unless all are 0, which is what integer division makes of chances. */
  holds: 'counts' | 'chances';
  numbers: PrintedNumber[];
}

/** What a program printed, as a table. */
export interface PrintedTable {
  /** In ascending order, like the columns; none for a bare list. */
  totals?: number[];
  /** One of counts, one of chances, or one of each. */
  columns: [PrintedColumn, ...PrintedColumn[]];
  /** The numbers that are no part of the answer, such as a heading's or those of further columns. */
  leftOut: PrintedNumber[];
  commas: Commas;
}

const ELLIPSIS = /\.\.\.|…/;

/** The first column of counts and the first of chances. One that only repeats the dice is neither. */
function chooseColumns(columns: NumberRow[]): PrintedColumn[] {
  const varies = (numbers: NumberRow): boolean =>
    numbers.some(({ text }) => text !== numbers[0]?.text);
  const typed = columns
    .filter(
      (numbers) =>
        varies(numbers) ||
        !numbers.every(isWhole) ||
        numbers[0]?.rough === 0 ||
        !columns.some(varies),
    )
    .map((numbers): PrintedColumn => {
      const areCounts = numbers.every(isWhole) && numbers.some(({ rough }) => rough !== 0);
      return { holds: areCounts ? 'counts' : 'chances', numbers };
    });
  return typed.filter((column) => column === typed.find(({ holds }) => holds === column.holds));
}

/** The table that a text's numbers make, in the layout that `find` sees in them. */
export function tableOf(
  text: string,
  { numbers, commas }: PrintedNumbers,
  find: (numbers: NumberRow) => FoundLayout,
): PrintedTable | Unreadable {
  const found = find(numbers);
  if ('problem' in found) return found;

  const [first, ...others] = chooseColumns(found.columns);
  const last = first?.numbers.at(-1);
  if (!first || !last) return { problem: 'noNumbers' };
  // A console shortens a long list, which would look like an answer for fewer dice.
  const cut = found.totals
    ? undefined
    : first.numbers.slice(1).find(({ gap }) => ELLIPSIS.test(gap));
  if (cut) return { problem: 'elided', start: cut.start - cut.gap.length, end: cut.start };
  const [ending] =
    /^[ ,;\])]*(\.\.\.|…)/.exec(toHalfWidth(text.slice(last.end, last.end + 80))) ?? [];
  if (ending) return { problem: 'elided', start: last.end, end: last.end + ending.length };
  if (first.numbers.length === 1 && last.rough !== 1) return { problem: 'oneNumber' };

  const totals = found.totals && valuesOf(found.totals);
  const order = range(first.numbers.length).sort((a, b) => (totals?.[a] ?? a) - (totals?.[b] ?? b));
  const sorted = (column: PrintedColumn): PrintedColumn => ({
    ...column,
    numbers: order.flatMap((index) => column.numbers[index] ?? []),
  });
  const used = new Set(
    [found.totals ?? [], ...[first, ...others].map((column) => column.numbers)].flat(),
  );
  return {
    totals: totals?.sort((a, b) => a - b),
    columns: [sorted(first), ...others.map(sorted)],
    leftOut: numbers.filter((number) => !used.has(number)),
    commas,
  };
}
