import { range } from 'd3-array';
import { sidesOf } from '../../chart/data/joint-sides.js';
import { hasTotals, kindOf, labelAt } from '../../chart/data/kinds.js';
import { formatPercent } from '../../i18n/numbers.js';
import type { PageWords } from '../../i18n/page-words.js';
import { cornerOf, type Grid } from '../../table/grids/grid.js';
import { jointGrid } from '../../table/grids/joint-grid.js';
import { memberList, rangeGrid } from '../../table/grids/sweep-grids.js';
import { rowAt } from '../../table/rows.js';
import { entryAt } from './entries.js';
import type { Format, NamedDistribution } from './format.js';
import { titler } from './titles.js';

// With more columns, pairs are listed: most cells of such a table would be impossible or unread.
const MOST_COLUMNS = 100;

const escaped = (text: string): string => text.replace(/[\\`*_{}[\]<>#|~&$!]/g, '\\$&');

const markdownRow = (cells: (string | bigint | undefined)[]): string =>
  `| ${cells.filter((cell) => cell !== undefined).join(' | ')} |\n`;

function gridOf(roll: NamedDistribution, words: PageWords): Grid | undefined {
  const {
    sweep,
    name,
    result: { joint },
  } = roll;
  if (sweep) return rangeGrid(roll, sweep, words) ?? memberList(roll, sweep, words);
  return joint && joint.second.size <= MOST_COLUMNS ? jointGrid(joint, name, words) : undefined;
}

const columnsOf = ({ columns, hasMargins = false }: Grid): number[] =>
  range(columns.size + Number(hasMargins));

function headingsOf(roll: NamedDistribution, words: PageWords): string[] {
  const { table, condition, outcomes } = words;
  const { result, name } = roll;
  const own = result.names ? outcomes.outcome : result.isCondition ? condition.answer : table.total;
  return [
    ...(result.joint ? sidesOf(name, words) : [own]),
    ...(result.exact ? [table.ways] : []),
    table.chance,
    ...(kindOf(roll) === 'totals' ? [table.atLeast, table.atMost] : []),
  ];
}

export const markdown: Format = (rolls, words) => {
  const titleOf = titler(rolls, words);
  const grids = new Map(rolls.map((roll) => [roll, gridOf(roll, words)]));
  return {
    extension: 'md',
    type: 'text/markdown;charset=utf-8',
    rowsIn(roll) {
      const grid = grids.get(roll);
      return grid && grid.rows.size + Number(grid.hasMargins ?? false);
    },
    beforeRoll(roll, position) {
      const grid = grids.get(roll);
      const headings = grid
        ? [cornerOf(grid), ...columnsOf(grid).map(grid.columns.labelAt)]
        : headingsOf(roll, words);
      const paragraphs = [
        `### ${escaped(titleOf(roll))}`,
        ...(grid && roll.sweep?.ranges.length === 2 ? [escaped(grid.title)] : []),
        ...(grid?.remarks.map(escaped) ?? []),
        markdownRow(headings.map(escaped)) + markdownRow(headings.map(() => '--:')),
      ];
      return (position > 0 ? '\n' : '') + paragraphs.join('\n\n');
    },
    row(roll, index) {
      const grid = grids.get(roll);
      if (grid) {
        const cells = columnsOf(grid).map((column) => grid.cellAt(index, column).text);
        return markdownRow([escaped(grid.rows.labelAt(index)), ...cells]);
      }
      const { sides, source } = entryAt(roll.result, index);
      const labels = sides.map(([side, at]) =>
        hasTotals(side) && Number.isInteger(side.outcomeAt(at))
          ? String(side.outcomeAt(at))
          : escaped(labelAt(side, at, words)),
      );
      const { exactly, atLeast, atMost } = rowAt(source, index);
      const chances = kindOf(roll) === 'totals' ? [exactly, atLeast, atMost] : [exactly];
      return markdownRow([...labels, exactly.ways, ...chances.map(formatPercent)]);
    },
  };
};
