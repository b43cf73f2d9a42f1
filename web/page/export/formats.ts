import { hasTotals, labelAt } from '../../chart/data/kinds.js';
import { formatDecimal } from '../../i18n/numbers.js';
import { csv } from './csv.js';
import { entryAt, withMembers } from './entries.js';
import type { Format } from './format.js';
import { json } from './json.js';
import { markdown } from './markdown.js';
import { titler } from './titles.js';

const lines: Format = (given, words) => {
  const rolls = withMembers(given);
  const titleOf = titler(rolls, words);
  return {
    extension: 'txt',
    type: 'text/plain;charset=utf-8',
    rolls,
    // A single exact roll gets no heading, so that the text can be compared with a program's
    // output.
    beforeRoll: (roll, position) =>
      rolls.length === 1 && roll.result.exact && !roll.outOfDate
        ? ''
        : `${position > 0 ? '\n' : ''}# ${titleOf(roll)}\n`,
    row({ result }, index) {
      const { sides, source } = entryAt(result, index);
      const labels = sides.map(([side, at]) =>
        hasTotals(side) ? side.outcomeAt(at) : labelAt(side, at, words),
      );
      const chance = formatDecimal(
        source.roughChanceOf({ from: index, to: index + 1 }),
        source.exact,
      );
      return `${labels.join(', ')}: ${chance}\n`;
    },
  };
};

export const FORMATS = { csv, json, markdown, lines };
export type FormatName = keyof typeof FORMATS;
