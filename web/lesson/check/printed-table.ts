import { greatest, groups, mode, range, transpose } from 'd3-array';
import { narrowed } from '../../i18n/typed-number.js';
import { isTooLong } from '../state.js';
import {
  type Commas,
  looksLikeTotals,
  type PrintedNumber,
  readNumbers,
  type Unreadable,
} from './printed-numbers.js';

export interface Column {
  /** Whole numbers are counts, unless all are 0, which is what integer division makes of chances. */
  holds: 'counts' | 'chances';
  numbers: PrintedNumber[];
}

/** What a program printed, as a table. */
export interface PrintedTable {
  /** In ascending order, like the columns; none for a bare list. */
  totals?: number[];
  /** One of counts, one of chances, or one of each. */
  columns: [Column, ...Column[]];
  /** The numbers that are no part of the answer, such as a heading's or those of further columns. */
  leftOut: PrintedNumber[];
  commas: Commas;
}

type Row = PrintedNumber[];
type Found = { totals?: Row; columns: Row[] } | Unreadable;

const WIDEST_ROW = 4;
const ELLIPSIS = /\.\.\.|…/;

const valuesOf = (numbers: Row): number[] =>
  numbers.map(({ rough, form, isPercent }) => (form === 'fraction' || isPercent ? NaN : rough));

const areTotals = (numbers: Row): boolean => looksLikeTotals(valuesOf(numbers));

const isWhole = ({ rough, form, isPercent }: PrintedNumber): boolean =>
  !isPercent && form !== 'fraction' && Math.floor(rough) === rough;

const split = (numbers: Row, by: 'line' | 'list'): Row[] =>
  groups(numbers, (number) => number[by]).map(([, row]) => row);

/** The words of a line, by which a heading differs from the rows under it. */
const wordsOf = (row: Row): string =>
  row.map(({ gap }, i) => (i === 0 ? '' : gap.replace(/\P{L}|s\b/gu, ''))).join();

/** Where an index stands before the totals, the totals are the later column. */
function withTotals(columns: Row[]): Found | undefined {
  const position = columns.slice(0, -1).map(areTotals).lastIndexOf(true);
  if (position < 0) return undefined;
  return { totals: columns[position], columns: columns.slice(position + 1) };
}

/** A total on each line, between whatever headings and closing remarks. */
function rowsOnLines(numbers: Row): Found | undefined {
  const lines = split(numbers, 'line');
  const width = mode(lines, (line) => line.length);
  const rows = lines.filter((line) => line.length === width);
  // A few long lines are one list that was wrapped, or a table on its side.
  if (width < 2 || rows.length < width || 2 * rows.length * width <= numbers.length)
    return undefined;
  const usual = wordsOf(rows[rows.length >> 1] ?? []);
  const candidates = [rows, rows.filter((row) => wordsOf(row) === usual)].map((some) =>
    transpose(some),
  );
  const found = candidates.map(withTotals).find(Boolean);
  if (found) return found;
  // Several tables, one after the other.
  const [firsts = []] = candidates[0] ?? [];
  const seen = new Set<number>();
  const repeated = firsts.find(({ rough }) => seen.size === seen.add(rough).size);
  const isTable =
    width <= 3 && firsts.length >= 6 && looksLikeTotals([...new Set(valuesOf(firsts))]);
  return repeated && isTable
    ? { problem: 'repeatedTotal', start: repeated.start, end: repeated.end }
    : undefined;
}

/** One line or list of totals, with one of counts or chances under it. */
function totalsAcross(numbers: Row): Found | undefined {
  const found = (['line', 'list'] as const).map((by) => {
    const rows = split(numbers, by).filter((row) => row.length > 2);
    const isTable = rows.length <= 3 && rows.every((row) => row.length === rows[0]?.length);
    return isTable ? withTotals(rows) : undefined;
  });
  return found.find(Boolean);
}

/** Totals and values by turns, however they are bracketed and wrapped. */
function rowsInSequence(numbers: Row): Found | undefined {
  const found = range(2, WIDEST_ROW + 1).map((width) =>
    numbers.length % width === 0
      ? withTotals(range(width).map((column) => numbers.filter((_, i) => i % width === column)))
      : undefined,
  );
  return found.find(Boolean);
}

/** Without a heading such as "n = 2" before the list, or a line such as "sum: 1.0" after it. */
function withoutRemarks(numbers: Row): Row {
  const lists = split(numbers, 'list').filter(([first]) => first?.list !== -1);
  const longest = greatest(lists, (list) => list.length) ?? [];
  if (2 * longest.length > numbers.length) return longest;
  const lines = split(numbers, 'line');
  const main = greatest(lines, (line) => line.length) ?? [];
  const isWrapped = main.length > 2;
  const labelOf = ([first]: Row): string => first?.gap.replace(/\P{L}/gu, '') ?? '';
  const usual = labelOf(isWrapped ? main : (lines[lines.length >> 1] ?? []));
  const mainAt = lines.indexOf(main);
  const isRemark = (line: Row, position: number): boolean => {
    if (line.length > 2) return false;
    if (isWrapped && position < mainAt) return true;
    // The words before the first line may be a title, and the first count is 1.
    const mayBeFirst = position === 0 && !line.every((one) => isWhole(one) && one.rough > 1);
    return !mayBeFirst && labelOf(line) !== '' && labelOf(line) !== usual;
  };
  return lines.filter((line, position) => !isRemark(line, position)).flat();
}

function bareList(numbers: Row): Found {
  const [first, ...rest] = numbers;
  // The number of dice, echoed before the chances.
  const isEcho =
    first &&
    isWhole(first) &&
    first.rough > 0 &&
    rest.length > 1 &&
    !rest.some((one) => isWhole(one) && one.rough > 0);
  return { columns: [isEcho ? rest : numbers] };
}

function findTable(numbers: Row): Found {
  const table = rowsOnLines(numbers) ?? totalsAcross(numbers);
  if (table) return table;
  const lists = split(numbers, 'list').filter(
    (list) => list[0]?.list !== -1 && list.length > WIDEST_ROW,
  );
  const [second] = lists[1] ?? [];
  if (second) return { problem: 'severalLists', start: second.start, end: second.end };
  const kept = withoutRemarks(numbers);
  return rowsInSequence(kept) ?? rowsInSequence(numbers) ?? bareList(kept);
}

/** The first column of counts and the first of chances. One that only repeats the dice is neither. */
function chooseColumns(columns: Row[]): Column[] {
  const varies = (numbers: Row): boolean => numbers.some(({ text }) => text !== numbers[0]?.text);
  const typed = columns
    .filter(
      (numbers) =>
        varies(numbers) ||
        !numbers.every(isWhole) ||
        numbers[0]?.rough === 0 ||
        !columns.some(varies),
    )
    .map((numbers): Column => {
      const areCounts = numbers.every(isWhole) && numbers.some(({ rough }) => rough !== 0);
      return { holds: areCounts ? 'counts' : 'chances', numbers };
    });
  return typed.filter((column) => column === typed.find(({ holds }) => holds === column.holds));
}

/** With `asList`, no number is taken for a total. */
export function readTable(text: string, { asList = false } = {}): PrintedTable | Unreadable {
  if (isTooLong(text)) return { problem: 'tooLong' };
  const read = readNumbers(text);
  if ('problem' in read) return read;
  const { numbers, commas } = read;
  const found = asList ? bareList(withoutRemarks(numbers)) : findTable(numbers);
  if ('problem' in found) return found;

  const [first, ...others] = chooseColumns(found.columns);
  const last = first?.numbers.at(-1);
  if (!first || !last) return { problem: 'noNumbers' };
  // A console shortens a long list, which would look like an answer for fewer dice.
  const cut = found.totals
    ? undefined
    : first.numbers.slice(1).find(({ gap }) => ELLIPSIS.test(gap));
  if (cut) return { problem: 'elided', start: cut.start - cut.gap.length, end: cut.start };
  const [ending] = /^[ ,;\])]*(\.\.\.|…)/.exec(narrowed(text.slice(last.end, last.end + 80))) ?? [];
  if (ending) return { problem: 'elided', start: last.end, end: last.end + ending.length };
  if (first.numbers.length === 1 && last.rough !== 1) return { problem: 'oneNumber' };

  const totals = found.totals && valuesOf(found.totals);
  const order = range(first.numbers.length).sort((a, b) => (totals?.[a] ?? a) - (totals?.[b] ?? b));
  const sorted = (column: Column): Column => ({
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
