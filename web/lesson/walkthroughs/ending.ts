import { max } from 'd3-array';
import type { LessonWords } from '../../i18n/lesson-words.js';
import { formatNumber } from '../../i18n/numbers.js';
import { sentences } from '../../i18n/text.js';
import type { Differences } from '../comparison/differences.js';
import { boundingBox } from '../drawing/display-list.js';
import { WrappedGrid } from '../drawing/wrapped-grid.js';
import type { WalkthroughFrame } from './walkthrough.js';

const [GOT, RIGHT] = [0, 1];

/** What a program with mistakes hands back, or the chances that it makes, above the right ones. */
export function endingFrame(
  part: 'counts' | 'chances',
  differences: Differences,
  { steps, labels, mistakes }: LessonWords,
): WalkthroughFrame {
  const { size, rowAt, firstWrong } = differences[part];
  const rows = Array.from({ length: size }, (_, index) => rowAt(index));
  const wrong = firstWrong === undefined ? undefined : rows[firstWrong];
  const { got, allRolls } = differences;
  const characters =
    max(rows, (row) => Math.max(row.got?.length ?? 1, row.right?.length ?? 1)) ?? 1;
  return {
    sentence: sentences(
      part === 'counts'
        ? steps.handedBack(got.ways.length, size)
        : steps.dividedBy(formatNumber(got.divisor), allRolls),
      wrong ? steps.differs(wrong.total, wrong.got, wrong.right ?? '') : steps.allAgree,
    ),
    line: part === 'counts' ? 'answer' : 'divide',
    variables: {},
    diagram({ width }) {
      const plan = { rows: 2, columns: size, characters: () => characters, labelWidth: 58 };
      const grid = new WrappedGrid(plan, width);
      return {
        width: grid.width,
        height: grid.height,
        focus: [boundingBox(grid.cell(GOT, firstWrong ?? 0), grid.cell(RIGHT, firstWrong ?? 0))],
        draw: (displayList) =>
          grid.draw(displayList, {
            corner: labels.total,
            rowLabel: (row) => (row === GOT ? mistakes.thisRun : labels.right),
            columnLabel: (column) => String(rows[column]?.total),
            look(row, column) {
              const cell = rows[column];
              if (row === GOT) return { tone: cell?.isWrong ? 'wrong' : 'filled', text: cell?.got };
              return { tone: column === firstWrong ? 'right' : 'faded', text: cell?.right };
            },
          }),
      };
    },
  };
}
