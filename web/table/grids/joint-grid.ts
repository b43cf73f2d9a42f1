import { sidesOf } from '../../chart/data/joint-sides.js';
import { labelAt } from '../../chart/data/kinds.js';
import type { JointResult } from '../../engine/results/joint-result.js';
import type { Result } from '../../engine/results/result.js';
import { formatBound, formatPercent } from '../../i18n/numbers.js';
import type { Words } from '../../i18n/words.js';
import type { Grid, GridAxis } from './grid.js';

// The same long bound in most cells would drown the others.
const UNSEEN = '–';

/** Which of the three results holds a cell's chance, and the cell's total in it. */
export function sourceOf(joint: JointResult, row: number, column: number): [Result, number] {
  const { first, second, pairs } = joint;
  if (column === second.size) return [first, first.outcomeAt(row)];
  if (row === first.size) return [second, second.outcomeAt(column)];
  return [pairs, joint.numberAt(row, column)];
}

/** The first value down the side and the second across, with their own chances as margins. */
export function jointGrid(joint: JointResult, roll: string, words: Words): Grid {
  const { first, second, pairs } = joint;
  const [down, across] = sidesOf(roll, words);
  const axisOf = (side: Result, title: string): GridAxis => ({
    title,
    size: side.size,
    labelAt: (index) => (index < side.size ? labelAt(side, index, words) : words.joint.any),
  });
  return {
    title: words.joint.heading,
    rows: axisOf(first, down),
    columns: axisOf(second, across),
    remarks: pairs.cutoff > 0 ? [words.joint.unseen(UNSEEN, formatBound(pairs.cutoff))] : [],
    hasMargins: true,
    cellAt(row, column) {
      if (row === first.size && column === second.size) return { text: '100%' };
      const [result, total] = sourceOf(joint, row, column);
      const indices = result.indicesOf(total);
      const chance = result.roughChanceOf(indices);
      if (chance.upperBound && indices.from === indices.to) return { text: UNSEEN };
      const text = formatPercent(chance);
      if (chance.upperBound || chance.log10 === -Infinity) return { text };
      return { text, shade: chance.value / result.probabilityAt(result.firstMode) };
    },
  };
}
