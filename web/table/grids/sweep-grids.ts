import { extent } from 'd3-array';
import { remarksOnPair } from '../../chart/data/joint-sides.js';
import { formatName } from '../../chart/data/kinds.js';
import {
  answerFigure,
  figureOf,
  meanFigure,
  type SweepFigure,
  type SweepQuestion,
} from '../../chart/data/sweep-figure.js';
import type { Result } from '../../engine/results/result.js';
import type { SweepResult } from '../../engine/results/sweep-result.js';
import { describeWays } from '../../i18n/chance-text.js';
import { formatFigure, formatNumber, formatPercent, formatTotal } from '../../i18n/numbers.js';
import type { Words } from '../../i18n/words.js';
import type { Grid, GridAxis } from './grid.js';

type Column = Pick<SweepFigure, 'title' | 'textOf'>;

export const rangeNamesOf = ({ ranges }: SweepResult): string[] => ranges.map(({ name }) => name);

function columnsOf(
  { question, result }: SweepQuestion,
  { names }: SweepResult,
  words: Words,
): Column[] {
  const { figures, common, table } = words;
  if (names) {
    return names.map((name) => ({
      title: formatName(name, words),
      textOf: (member) => formatPercent(member.exactly(name)),
    }));
  }
  const answer = question ? [answerFigure(question, words)] : [];
  if (question && result.isCondition) {
    const waysIn = (member: Result): string =>
      member.exact
        ? (describeWays(member.chanceOf(question.indicesIn(member)), words) ?? '')
        : common.approximate;
    return [...answer, { title: table.ways, textOf: waysIn }];
  }
  return [
    ...answer,
    meanFigure(words),
    {
      title: figures.standardDeviation,
      textOf: (member) => formatFigure(member.standardDeviation),
    },
    {
      title: figures.range,
      textOf: ({ min, max }) => common.range(formatTotal(min), formatTotal(max)),
    },
  ];
}

/** A row for each member, with its figures or the chance of each named outcome. */
export function memberList(series: SweepQuestion, sweep: SweepResult, words: Words): Grid {
  const { outputs } = sweep;
  const ranges = rangeNamesOf(sweep);
  const columns = columnsOf(series, sweep, words);
  return {
    title: words.sweep.heading,
    remarks: remarksOnPair(series, words),
    rows: {
      title: ranges.join(', '),
      size: outputs.length,
      labelAt: (row) =>
        ranges.map((name) => formatNumber(outputs[row]?.values[name] ?? 0)).join(', '),
    },
    columns: { title: '', size: columns.length, labelAt: (column) => columns[column]?.title ?? '' },
    cellAt: (row, column) => ({
      text: (outputs[row] && columns[column]?.textOf(outputs[row].distribution)) ?? '',
    }),
    memberAt: (row, column) => (column < 0 ? outputs[row] : undefined),
  };
}

/** The first range down the side and the second across; nothing for a sweep of one range. */
export function rangeGrid(
  series: SweepQuestion,
  sweep: SweepResult,
  words: Words,
): Grid | undefined {
  const {
    outputs,
    ranges: [down, across],
  } = sweep;
  if (!down || !across) return undefined;
  const figure = figureOf(series, words);
  const axisOf = ({ name, count }: typeof down, stride: number): GridAxis => ({
    title: name,
    size: count,
    labelAt: (index) => formatNumber(outputs[index * stride]?.values[name] ?? 0),
  });
  const values = outputs.map(({ distribution }) => {
    const value = figure.valueOf(distribution);
    return figure.kind === 'chance' ? 10 ** (value ?? -Infinity) : (value ?? 0);
  });
  const [least = 0, most = 0] = extent(values);
  const floor = figure.kind === 'chance' ? 0 : least;
  return {
    title: words.sweep.by(figure.title, rangeNamesOf(sweep)),
    remarks: remarksOnPair(series, words),
    rows: axisOf(down, across.count),
    columns: axisOf(across, 1),
    cellAt(row, column) {
      const position = row * across.count + column;
      const member = outputs[position];
      return {
        text: member ? figure.textOf(member.distribution) : '',
        shade: ((values[position] ?? floor) - floor) / (most - floor || 1),
      };
    },
    memberAt: (row, column) => (column < 0 ? undefined : outputs[row * across.count + column]),
  };
}
