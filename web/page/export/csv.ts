import { max } from 'd3-array';
import { csvFormatRow } from 'd3-dsv';
import type { Chance } from '../../engine/api/types.js';
import type { Result } from '../../engine/results/result.js';
import { formatDecimal, formatNumber } from '../../i18n/numbers.js';
import { rowAt } from '../../table/rows.js';
import type { Format } from './format.js';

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
const asChance = (chance: Chance, isExact: boolean): string =>
  (chance.log10 < -307 ? "'" : '') + formatDecimal(chance, isExact);

function digitsOfLargestCount(result: Result): number {
  const { from = 0 } = result.modeRuns[0] ?? {};
  return result.chanceOf({ from, to: from + 1 }).ways?.toString().length ?? 0;
}

export const csv: Format = (rolls, { table, common, condition, export: words }) => {
  // A column is all numbers or all text. In a mixed one, a sum would leave out the text in silence.
  const digits =
    max(rolls, ({ result }) =>
      result.allRolls.log10 < MOST_DIGITS - 1 ? 0 : digitsOfLargestCount(result),
    ) ?? 0;
  const waysMark = digits > MOST_DIGITS ? "'" : '';
  const totalMark = rolls.some(
    ({ result }) => Math.max(-result.min, result.max) >= 10 ** MOST_DIGITS,
  )
    ? "'"
    : '';
  const longestCell = 1 + Math.max(digits, max(rolls, ({ name }) => name.length) ?? 0);
  const hasOutputs = rolls.some(({ index }) => index !== undefined);
  const hasOutOfDate = rolls.some(({ outOfDate }) => outOfDate);
  const hasConditions = rolls.some(({ result }) => result.isCondition);
  const extras = (output: string, outOfDate: string, answer: string): string[] => [
    ...(hasOutputs ? [output] : []),
    ...(hasOutOfDate ? [outOfDate] : []),
    ...(hasConditions ? [answer] : []),
  ];
  const yesOrNo = (holds: boolean | undefined): string => (holds ? words.yes : words.no);
  const headings = [
    words.roll,
    table.total,
    table.ways,
    table.chance,
    table.atLeast,
    table.atMost,
    words.exact,
  ];
  return {
    extension: 'csv',
    type: 'text/csv;charset=utf-8',
    // Without the byte-order mark, Excel reads the file in the system's own encoding.
    start: `\uFEFF${csvFormatRow([...headings, ...extras(words.output, common.outOfDate, condition.answer)])}\r\n`,
    row({ name, result, index: output = 0, outOfDate }, index) {
      const { total, exactly, atLeast, atMost } = rowAt(result, index);
      const cells = [
        `${totalMark}${total}`,
        exactly.ways === undefined ? '' : `${waysMark}${exactly.ways}`,
        ...[exactly, atLeast, atMost].map((chance) => asChance(chance, result.exact)),
        yesOrNo(result.exact),
        ...extras(
          String(output + 1),
          yesOrNo(outOfDate),
          result.isCondition ? condition.answerOf(total) : '',
        ),
      ];
      return `${asText(name)},${csvFormatRow(cells)}\r\n`;
    },
    warnings: (rows) => [
      ...(longestCell > LONGEST_CELL ? [words.cellTooLong(formatNumber(LONGEST_CELL))] : []),
      ...(rows + 1 > MOST_ROWS ? [words.tooManyRows(formatNumber(MOST_ROWS))] : []),
    ],
  };
};
