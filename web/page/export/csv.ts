import { max } from 'd3-array';
import { hasTotals, namesOf } from '../../chart/data/kinds.js';
import type { Chance } from '../../engine/api/types.js';
import type { Result } from '../../engine/results/result.js';
import { formatDecimal, formatNumber } from '../../i18n/numbers.js';
import type { PageWords } from '../../i18n/page-words.js';
import { type CsvRow, csvRowAt, rowsInSweep } from './csv-rows.js';
import type { Format, NamedDistribution } from './format.js';

// The limits of a spreadsheet.
const MOST_DIGITS = 15;
const LONGEST_CELL = 32_767;
const MOST_ROWS = 1_048_576;

// Spreadsheets run text that looks like a formula, make dates of "2-12" or "May 1", round long numbers
// and turn the tiniest into 0. A leading apostrophe keeps a cell as it is.
const isPlainText = (text: string): boolean =>
  /^(\d*[dw]|\p{L})/iu.test(text) &&
  !/^(true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*[\s./-]*\d.*)$/iu.test(
    text,
  );

function asText(text: string): string {
  const cell = isPlainText(text) ? text : `'${text}`;
  // Semicolons and tabs are quoted too, since some spreadsheets split cells on them.
  return /[",;\t\r\n]/.test(cell) ? `"${cell.replace(/"/g, '""')}"` : cell;
}

// A chance too small for a spreadsheet is written as text. SUM skips it, as it would a 0.
const asChance = (chance: Chance | undefined, isExact: boolean): string | undefined =>
  chance &&
  (chance.log10 < -307 && chance.log10 > -Infinity ? "'" : '') + formatDecimal(chance, isExact);

function digitsOfLargestCount({ result, sweep }: NamedDistribution): number {
  const digitsOf = (one: Result, count: () => bigint | undefined): number =>
    one.allRolls.log10 < MOST_DIGITS - 1 ? 0 : (count()?.toString().length ?? 0);
  // A member's row may count any of its rolls.
  if (sweep)
    return (
      max(sweep.outputs, ({ distribution: one }) => digitsOf(one, () => one.allRolls.count)) ?? 0
    );
  const source = result.joint?.pairs ?? result;
  const from = source.firstMode;
  return digitsOf(source, () => source.chanceOf({ from, to: from + 1 }).ways);
}

/** Writes the numbers of a column, given the largest. In a mixed column, a sum would leave out the text in silence. */
function numbersUpTo(largest: number | undefined): (value: number | bigint | undefined) => string {
  const mark = (largest ?? 0) >= 10 ** MOST_DIGITS ? "'" : '';
  return (value) => (value === undefined ? '' : `${mark}${value}`);
}

const largestIn = (result: Result | undefined): number | undefined =>
  result && Math.max(-result.min, result.max);

type Column = [
  heading: string,
  cell: (row: CsvRow, roll: NamedDistribution) => string | number | undefined,
];

function columnsFor(rolls: NamedDistribution[], digits: number, words: PageWords): Column[] {
  const { table, common, condition, figures, export: own } = words;
  const ways = numbersUpTo(10 ** (digits - 1));
  const totals = numbersUpTo(max(rolls, ({ result, sweep }) => (sweep ? 0 : largestIn(result))));
  const seconds = numbersUpTo(max(rolls, ({ result }) => largestIn(result.joint?.second)));
  const yesOrNo = (holds: boolean | undefined): string => (holds ? own.yes : own.no);
  const text = (cell: string | undefined): string | undefined => cell && asText(cell);
  const ifAny = (needs: (roll: NamedDistribution) => unknown, ...columns: Column[]): Column[] =>
    rolls.some(needs) ? columns : [];
  const ranges = new Set(rolls.flatMap(({ sweep }) => sweep?.ranges.map(({ name }) => name) ?? []));
  return [
    [own.roll, (_, { name }) => asText(name)],
    [table.total, ({ total }) => totals(total)],
    [table.ways, ({ exactly }) => ways(exactly?.ways)],
    [table.chance, ({ exactly, exact }) => asChance(exactly, exact)],
    [table.atLeast, ({ atLeast, exact }) => asChance(atLeast, exact)],
    [table.atMost, ({ atMost, exact }) => asChance(atMost, exact)],
    [own.exact, ({ exact }) => yesOrNo(exact)],
    ...ifAny(({ index }) => index !== undefined, [own.output, (_, { index = 0 }) => index + 1]),
    ...ifAny(
      ({ outOfDate }) => outOfDate,
      [common.outOfDate, (_, { outOfDate }) => yesOrNo(outOfDate)],
    ),
    ...ifAny(({ result }) => result.isCondition, [condition.answer, ({ answer }) => answer]),
    ...ifAny(namesOf, [words.outcomes.outcome, ({ outcome }) => text(outcome)]),
    ...ifAny(
      ({ result, sweep }) => !sweep && result.joint,
      [
        words.joint.second,
        ({ second }) => (typeof second === 'string' ? asText(second) : seconds(second)),
      ],
    ),
    ...[...ranges].map((name): Column => {
      const valueIn = ({ values = {} }: Pick<CsvRow, 'values'>) =>
        new Map(Object.entries(values)).get(name);
      const members = rolls.flatMap(({ sweep }) => sweep?.outputs ?? []);
      const written = numbersUpTo(max(members, (member) => Math.abs(valueIn(member) ?? 0)));
      return [name, (row) => written(valueIn(row))];
    }),
    ...ifAny(
      ({ result, sweep }) => sweep && hasTotals(result),
      [own.question, ({ question }) => text(question)],
      [figures.mean, ({ mean }) => mean],
      [figures.standardDeviation, ({ deviation }) => deviation],
    ),
  ];
}

export const csv: Format = (rolls, pageWords) => {
  const { export: words } = pageWords;
  const digits = max(rolls, digitsOfLargestCount) ?? 0;
  const longestCell = 1 + Math.max(digits, max(rolls, ({ name }) => name.length) ?? 0);
  const columns = columnsFor(rolls, digits, pageWords);
  return {
    extension: 'csv',
    type: 'text/csv;charset=utf-8',
    // Without the byte-order mark, Excel reads the file in the system's own encoding.
    start: `\uFEFF${columns.map(([heading]) => asText(heading)).join(',')}\r\n`,
    rowsIn: ({ sweep }) => sweep && rowsInSweep(sweep),
    row(roll, index) {
      const row = csvRowAt(roll, index, pageWords);
      return `${columns.map(([, cell]) => cell(row, roll)).join(',')}\r\n`;
    },
    warnings: (rows) => [
      ...(longestCell > LONGEST_CELL ? [words.cellTooLong(formatNumber(LONGEST_CELL))] : []),
      ...(rows + 1 > MOST_ROWS ? [words.tooManyRows(formatNumber(MOST_ROWS))] : []),
    ],
  };
};
