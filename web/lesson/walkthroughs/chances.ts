import { max, range, sum } from 'd3-array';
import { normalLog10 } from '../../chart/data/normal.js';
import { formatShare } from '../../i18n/numbers.js';
import { boundingBox, type DisplayList } from '../drawing/display-list.js';
import { type CellLook, clamp } from '../drawing/grid.js';
import { WrappedGrid } from '../drawing/wrapped-grid.js';
import { inScope, type TracedRun, type Walkthrough } from './walkthrough.js';

const BARS_HEIGHT = { least: 90, most: 170 };
const AXIS = 24;
const WIDEST_BAR = 48;
const SIDE = 14;
const [WAYS, CHANCES] = [0, 1];

/** The division's steps, and after them one that lays the bell curve over the bars. */
export function chancesWalkthrough({
  trace,
  dice,
  faces,
  words: { steps, labels },
}: TracedRun): Walkthrough {
  const last = trace.steps.length - 1;
  const columns = range(dice * (faces - 1) + 1);
  const allRolls = BigInt(faces) ** BigInt(dice);
  const spread = {
    mean: (dice * (faces + 1)) / 2,
    standardDeviation: Math.sqrt((dice * (faces * faces - 1)) / 12),
  };
  const bell = (column: number): number => 10 ** normalLog10(spread, column + dice, 'exactly');
  const hasBell = spread.standardDeviation > 0;
  const highest = Math.max(
    trace.chance(last, CHANCES, columns.length >> 1) ?? 1,
    hasBell ? bell(spread.mean - dice) : 0,
  );
  const longestChance =
    max(columns, (column) => formatShare(trace.chance(last, CHANCES, column) ?? 0).length) ?? 1;
  const plan = {
    rows: 2,
    columns: columns.length,
    characters: (row: number) => (row === WAYS ? trace.longestCount(WAYS) : longestChance),
    labelWidth: 52,
  };

  // All of them stay in view, however far the counts below them scroll.
  function drawBars(
    displayList: DisplayList,
    height: number,
    chances: (number | undefined)[],
    current: number,
    withBell: boolean,
  ): void {
    const { view } = displayList;
    const pitch = Math.min(WIDEST_BAR, (view.width - 2 * SIDE) / columns.length);
    const middleOf = (column: number): number =>
      view.x + view.width / 2 + (column - (columns.length - 1) / 2) * pitch;
    const floor = view.y + height;
    const heightOf = (chance: number): number => (chance / highest) * (height - 8);
    const topOf = (chance: number): number => floor - heightOf(chance);
    displayList.label({ ...view, height: height + AXIS }, '');
    chances.forEach((chance, column) => {
      if (chance === undefined) return;
      const bar = {
        x: middleOf(column) - 0.43 * pitch,
        y: topOf(chance),
        width: 0.86 * pitch,
        height: heightOf(chance),
      };
      displayList.box(bar, column === current ? 'current' : 'feeder');
    });
    displayList.line(
      'filled',
      [-0.5, columns.length - 0.5].map((column) => ({ x: middleOf(column), y: floor })),
    );
    for (const column of new Set([0, columns.length >> 1, columns.length - 1])) {
      displayList.label(
        { x: middleOf(column) - SIDE, y: floor + 3, width: 2 * SIDE, height: 18 },
        String(column + dice),
      );
    }
    const along = range(-0.5, columns.length - 0.5, columns.length / 200);
    if (withBell)
      displayList.line(
        'stale',
        along.map((column) => ({ x: middleOf(column), y: topOf(bell(column)) })),
      );
  }

  function lookAt(step: number, row: number, column: number): CellLook {
    const isCurrent = column === trace.step(step).total;
    if (row === WAYS)
      return {
        tone: isCurrent ? 'source' : 'filled',
        text: String(trace.count(step, WAYS, column)),
      };
    const chance = trace.chance(step, CHANCES, column);
    if (chance === undefined) return { tone: 'empty' };
    return { tone: isCurrent ? 'current' : 'filled', text: formatShare(chance) };
  }

  function sentenceAt(step: number, added: number): string {
    if (step > last) return steps.bell(dice);
    if (step === last) return steps.addsUp(formatShare(added));
    if (step === 0) return steps.allRolls(faces, dice, allRolls);
    const { total: column } = trace.step(step);
    return steps.divide(
      column + dice,
      trace.count(step, WAYS, column) ?? 0n,
      allRolls,
      formatShare(trace.chance(step, CHANCES, column) ?? 0),
    );
  }

  return {
    length: trace.steps.length + Number(hasBell),

    frame(step) {
      const at = Math.min(step, last);
      const { name, total: current } = trace.step(at);
      const chanceOf = (column: number): number | undefined => trace.chance(at, CHANCES, column);
      const added = sum(columns, chanceOf);
      return {
        sentence: sentenceAt(step, added),
        line: name,
        variables: { i: inScope(current) },
        diagram({ width, height }) {
          const free = height - AXIS - new WrappedGrid(plan, width).height;
          const bars = clamp(free, BARS_HEIGHT.least, BARS_HEIGHT.most);
          const grid = new WrappedGrid(plan, width, { top: bars + AXIS });
          const column = step > last ? columns.length >> 1 : Math.max(current, 0);
          return {
            width,
            height: grid.height,
            stickyMargins: { left: 0, top: bars + AXIS },
            focus: [boundingBox(grid.cell(WAYS, column), grid.cell(CHANCES, column))],
            draw(displayList) {
              grid.draw(displayList, {
                corner: labels.total,
                rowLabel: (row) => (row === WAYS ? labels.ways : labels.chance),
                columnLabel: (position) => String(position + dice),
                look: (row, position) => lookAt(at, row, position),
              });
              drawBars(displayList, bars, columns.map(chanceOf), current, step > last);
            },
          };
        },
      };
    },
  };
}
