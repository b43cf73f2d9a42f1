import { range, sum } from 'd3-array';
import { normalLog10 } from '../../chart/normal.js';
import { formatShare } from '../../i18n/numbers.js';
import { Grid } from '../grid.js';
import type { Scene } from '../scene.js';
import { inScope, type Story, type Telling } from '../story.js';

const BARS_HEIGHT = 170;
const WIDEST_BAR = 48;
const SIDE = 14;
const [WAYS, CHANCES] = [0, 1];

/** The division's steps, and after them one that lays the bell curve over the bars. */
export function chancesStory({ trace, dice, faces, words: { steps, labels } }: Telling): Story {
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
  const heightOf = (chance: number): number => (chance / highest) * (BARS_HEIGHT - 8);

  // All of them fit the view, however far the counts below them scroll.
  function drawBars(
    scene: Scene,
    chances: (number | undefined)[],
    current: number,
    withBell: boolean,
  ): void {
    const { view } = scene;
    const pitch = Math.min(WIDEST_BAR, (view.width - 2 * SIDE) / columns.length);
    const middleOf = (column: number): number =>
      view.x + view.width / 2 + (column - (columns.length - 1) / 2) * pitch;
    const topOf = (chance: number): number => BARS_HEIGHT - heightOf(chance);
    chances.forEach((chance, column) => {
      if (chance === undefined) return;
      const bar = {
        x: middleOf(column) - 0.43 * pitch,
        y: topOf(chance),
        width: 0.86 * pitch,
        height: heightOf(chance),
      };
      scene.box(bar, column === current ? 'current' : 'feeder');
    });
    scene.line(
      'filled',
      [-0.5, columns.length - 0.5].map((column) => ({ x: middleOf(column), y: BARS_HEIGHT })),
    );
    for (const column of new Set([0, columns.length >> 1, columns.length - 1])) {
      scene.label(
        { x: middleOf(column) - SIDE, y: BARS_HEIGHT + 3, width: 2 * SIDE, height: 18 },
        String(column + dice),
      );
    }
    const along = range(-0.5, columns.length - 0.5, columns.length / 200);
    if (withBell)
      scene.line(
        'stale',
        along.map((column) => ({ x: middleOf(column), y: topOf(bell(column)) })),
      );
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
        picture(width) {
          const characters = Math.max(trace.longestCount, allRolls > 1e4 ? 9 : 5);
          const grid = new Grid(
            {
              rows: 2,
              columns: columns.length,
              characters,
              labelWidth: 58,
              rowGap: 3,
              top: BARS_HEIGHT + 36,
            },
            width,
          );
          const rowNames = [labels.ways, labels.chance];
          return {
            width: Math.max(width, grid.width),
            height: grid.height,
            focus: [grid.cell(CHANCES, step > last ? columns.length >> 1 : Math.max(current, 0))],
            draw(scene) {
              grid.draw(
                scene,
                {
                  corner: labels.total,
                  row: (row) => rowNames[row] ?? '',
                  column: (column) => String(column + dice),
                },
                (row, column) => {
                  const chance = chanceOf(column);
                  if (row === WAYS)
                    return {
                      tone: column === current ? 'source' : 'filled',
                      text: String(trace.count(at, WAYS, column)),
                    };
                  return chance === undefined
                    ? { tone: 'empty' }
                    : {
                        tone: column === current ? 'current' : 'filled',
                        text: formatShare(chance),
                      };
                },
              );
              drawBars(scene, columns.map(chanceOf), current, step > last);
            },
          };
        },
      };
    },
  };
}
