import { rollup } from 'd3-array';
import type { Chance } from '../../engine/api/types.js';
import { formatDecimal, formatPercent, formatTotal } from '../../i18n/numbers.js';
import type { PageWords } from '../../i18n/page-words.js';
import { rowAt } from '../../table/rows.js';
import { csv } from './csv.js';
import type { Format, NamedDistribution } from './format.js';

/** Gives each roll's heading. An output that its name does not single out has its number too. */
function titler(
  rolls: NamedDistribution[],
  { common, export: words }: PageWords,
): (roll: NamedDistribution) => string {
  const uses = rollup(
    rolls,
    ({ length }) => length,
    ({ name }) => name,
  );
  return ({ name, result, index, outOfDate }) => {
    const remarks = [
      index !== undefined &&
        (uses.get(name) !== 1 || name.trim() === '') &&
        `${words.output} ${index + 1}`,
      !result.exact && common.approximate,
      outOfDate && common.outOfDate,
    ].filter(Boolean);
    return name.replace(/\s+/g, ' ') + (remarks.length > 0 ? ` (${remarks.join(', ')})` : '');
  };
}

const jsonChance = ({ ways, value, log10, upperBound }: Chance): object => ({
  ways: ways?.toString(),
  chance: value,
  log10,
  ...(upperBound && { upperBound }),
});

const json: Format = () => ({
  extension: 'json',
  type: 'application/json',
  start: '{"rolls":[',
  beforeRoll({ name, result, index, outOfDate }, position) {
    const { exact, cutoff, min, max, mean, variance, standardDeviation, median, medianResolved } =
      result;
    const figures = JSON.stringify({
      roll: name,
      ...(index !== undefined && { output: index + 1 }),
      ...(outOfDate && { outOfDate }),
      ...(result.isCondition && { isCondition: true, yes: jsonChance(result.exactly(1)) }),
      exact,
      cutoff,
      allRolls: result.allRolls.count?.toString(),
      min,
      max,
      mean,
      variance,
      standardDeviation,
      median,
      medianResolved,
    });
    return `${position > 0 ? ',' : ''}\n${figures.slice(0, -1)},"totals":[`;
  },
  row({ result }, index, isFirst) {
    const total = result.outcomeAt(index);
    return `${isFirst ? '' : ','}\n${JSON.stringify({ total, ...jsonChance(result.exactly(total)) })}`;
  },
  afterRoll: '\n]}',
  end: '\n]}\n',
});

const markdownRow = (cells: (string | bigint | undefined)[]): string =>
  `| ${cells.filter((cell) => cell !== undefined).join(' | ')} |\n`;

const markdown: Format = (rolls, words) => {
  const { table, condition } = words;
  const titleOf = titler(rolls, words);
  return {
    extension: 'md',
    type: 'text/markdown;charset=utf-8',
    beforeRoll(roll, position) {
      const { exact, isCondition } = roll.result;
      const columns = [
        isCondition ? condition.answer : table.total,
        ...(exact ? [table.ways] : []),
        table.chance,
        ...(isCondition ? [] : [table.atLeast, table.atMost]),
      ];
      const title = titleOf(roll).replace(/[\\`*_{}[\]<>#|~&$!]/g, '\\$&');
      return `${position > 0 ? '\n' : ''}### ${title}\n\n${markdownRow(columns)}${markdownRow(columns.map(() => '--:'))}`;
    },
    row({ result }, index) {
      const { total, exactly, atLeast, atMost } = rowAt(result, index);
      if (result.isCondition)
        return markdownRow([condition.answerOf(total), exactly.ways, formatPercent(exactly)]);
      const written = Number.isInteger(total) ? String(total) : formatTotal(total);
      return markdownRow([written, exactly.ways, ...[exactly, atLeast, atMost].map(formatPercent)]);
    },
  };
};

const lines: Format = (rolls, words) => {
  const titleOf = titler(rolls, words);
  return {
    extension: 'txt',
    type: 'text/plain;charset=utf-8',
    // A single exact roll gets no heading, so that the text can be compared with a program's
    // output.
    beforeRoll: (roll, position) =>
      rolls.length === 1 && roll.result.exact && !roll.outOfDate
        ? ''
        : `${position > 0 ? '\n' : ''}# ${titleOf(roll)}\n`,
    row({ result }, index) {
      const total = result.outcomeAt(index);
      const chance = formatDecimal(
        result.roughChanceOf({ from: index, to: index + 1 }),
        result.exact,
      );
      return `${result.isCondition ? words.condition.answerOf(total) : total}: ${chance}\n`;
    },
  };
};

export const FORMATS = { csv, json, markdown, lines };
export type FormatName = keyof typeof FORMATS;
