// Which of the printed numbers are totals, which are values, and which are neither.
import { greatest, groups, mode, range, transpose } from 'd3-array';
import { looksLikeTotals, type PrintedNumber, type Unreadable } from './printed-numbers.js';

export type NumberRow = PrintedNumber[];
export type FoundLayout = { totals?: NumberRow; columns: NumberRow[] } | Unreadable;

const WIDEST_ROW = 4;
// Fewer numbers than this can look like totals by chance.
const FEWEST_TELLING_ROWS = 6;

export const valuesOf = (numbers: NumberRow): number[] =>
  numbers.map(({ rough, form, isPercent }) => (form === 'fraction' || isPercent ? NaN : rough));

const areTotals = (numbers: NumberRow): boolean => looksLikeTotals(valuesOf(numbers));

export const isWhole = ({ rough, form, isPercent }: PrintedNumber): boolean =>
  !isPercent && form !== 'fraction' && Math.floor(rough) === rough;

const split = (numbers: NumberRow, by: 'line' | 'list'): NumberRow[] =>
  groups(numbers, (number) => number[by]).map(([, row]) => row);

/** The words of a line, by which a heading differs from the rows under it. */
const wordsOf = (row: NumberRow): string =>
  row.map(({ gap }, i) => (i === 0 ? '' : gap.replace(/\P{L}|s\b/gu, ''))).join();

/** Where an index stands before the totals, the totals are the later column. */
function withTotals(columns: NumberRow[]): FoundLayout | undefined {
  const position = columns.slice(0, -1).map(areTotals).lastIndexOf(true);
  if (position < 0) return undefined;
  return { totals: columns[position], columns: columns.slice(position + 1) };
}

/** A total on each line, between whatever headings and closing remarks. */
function rowsOnLines(numbers: NumberRow): FoundLayout | undefined {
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
  const [columns = []] = candidates;
  const last = columns.at(-1) ?? [];
  if (last.length >= FEWEST_TELLING_ROWS && areTotals(last))
    return { totals: last, columns: columns.slice(0, -1) };
  // Several tables, one after the other.
  const [firsts = []] = columns;
  const seen = new Set<number>();
  const repeated = firsts.find(({ rough }) => seen.size === seen.add(rough).size);
  const isTable =
    width <= 3 &&
    firsts.length >= FEWEST_TELLING_ROWS &&
    looksLikeTotals([...new Set(valuesOf(firsts))]);
  return repeated && isTable
    ? { problem: 'repeatedTotal', start: repeated.start, end: repeated.end }
    : undefined;
}

/** Lines that start with the totals but differ in length, as when spaces separate thousands. */
function unevenLine(numbers: NumberRow): Unreadable | undefined {
  const lines = split(numbers, 'line').filter((line) => line.length > 1);
  if (lines.length < FEWEST_TELLING_ROWS || !areTotals(lines.flatMap(([first]) => first ?? [])))
    return undefined;
  const width = mode(lines, (line) => line.length);
  const longer = lines.filter((line) => line.length > Math.min(width, lines[0]?.length ?? 0));
  // A single one is a heading or a remark.
  const line = longer.length > 1 ? longer[0] : undefined;
  return line && { problem: 'unevenLine', start: line[0]?.start, end: line.at(-1)?.end };
}

/** One line or list of totals, with one of counts or chances under it. */
function totalsAcross(numbers: NumberRow): FoundLayout | undefined {
  const found = (['line', 'list'] as const).map((by) => {
    const rows = split(numbers, by).filter((row) => row.length > 2);
    const isTable = rows.length <= 3 && rows.every((row) => row.length === rows[0]?.length);
    return isTable ? withTotals(rows) : undefined;
  });
  return found.find(Boolean);
}

/** Totals and values that alternate, however they are bracketed and wrapped. */
function rowsInSequence(numbers: NumberRow): FoundLayout | undefined {
  const found = range(2, WIDEST_ROW + 1).map((width) =>
    numbers.length % width === 0
      ? withTotals(range(width).map((column) => numbers.filter((_, i) => i % width === column)))
      : undefined,
  );
  return found.find(Boolean);
}

/** Without a heading such as "n = 2" before the list, or a line such as "sum: 1.0" after it. */
function withoutRemarks(numbers: NumberRow): NumberRow {
  const lists = split(numbers, 'list').filter(([first]) => first?.list !== -1);
  const longest = greatest(lists, (list) => list.length) ?? [];
  if (2 * longest.length > numbers.length) return longest;
  const lines = split(numbers, 'line');
  const main = greatest(lines, (line) => line.length) ?? [];
  const isWrapped = main.length > 2;
  const labelOf = ([first]: NumberRow): string => first?.gap.replace(/\P{L}/gu, '') ?? '';
  const usual = labelOf(isWrapped ? main : (lines[lines.length >> 1] ?? []));
  const mainAt = lines.indexOf(main);
  const isRemark = (line: NumberRow, position: number): boolean => {
    if (line.length > 2) return false;
    if (isWrapped && position < mainAt) return true;
    // The words before the first line may be a title, and the first count is 1.
    const mayBeFirst = position === 0 && !line.every((one) => isWhole(one) && one.rough > 1);
    return !mayBeFirst && labelOf(line) !== '' && labelOf(line) !== usual;
  };
  return lines.filter((line, position) => !isRemark(line, position)).flat();
}

function bareList(numbers: NumberRow): FoundLayout {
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

/** Reads the numbers as a bare list of values, with no totals among them. */
export const findList = (numbers: NumberRow): FoundLayout => bareList(withoutRemarks(numbers));

export function findTable(numbers: NumberRow): FoundLayout {
  const table = unevenLine(numbers) ?? rowsOnLines(numbers) ?? totalsAcross(numbers);
  if (table) return table;
  const lists = split(numbers, 'list').filter(
    (list) => list[0]?.list !== -1 && list.length > WIDEST_ROW,
  );
  const [second] = lists[1] ?? [];
  if (second) return { problem: 'severalLists', start: second.start, end: second.end };
  const kept = withoutRemarks(numbers);
  return rowsInSequence(kept) ?? rowsInSequence(numbers) ?? bareList(kept);
}
