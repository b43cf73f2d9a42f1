import { type CellLook, Grid, type GridLabels, type GridPlan } from '../grid.js';
import { around, type Tone } from '../scene.js';
import type { Frame } from '../story.js';

export interface Place {
  row: number;
  column: number;
}

/** Rows of cells, in which some feed, or are fed by, the current one. */
export interface RowsPicture {
  plan: GridPlan;
  labels: GridLabels;
  /** How a cell looks when it has no part in this step. */
  look: (row: number, column: number) => CellLook | undefined;
  /** How many dice the step is about; without a hub, the start of their row is kept in view. */
  dice: number;
  /** The cell that the lines meet in. */
  hub?: Place & { tone: Tone };
  spokes?: (Place & { tone: Tone; line?: Tone; flows?: 'out' })[];
}

export function rowsPicture({
  plan,
  dice,
  labels,
  look,
  hub,
  spokes = [],
}: RowsPicture): Frame['picture'] {
  return (width) => {
    const grid = new Grid(plan, width);
    const rectOf = ({ row, column }: Place) => grid.cell(row, column);
    const lit = new Map(
      [...spokes, ...(hub ? [hub] : [])].map(({ row, column, tone }) => [`${row},${column}`, tone]),
    );
    const active = spokes.filter(({ line }) => line === 'source');
    return {
      width: grid.width,
      height: grid.height,
      focus: hub
        ? [[hub], [hub, ...active], [hub, ...spokes]].map((places) => around(...places.map(rectOf)))
        : [grid.cell(Math.min(dice, plan.rows - 1), dice)],
      draw: (scene) =>
        grid.draw(
          scene,
          labels,
          (row, column) => {
            const tone = lit.get(`${row},${column}`);
            return tone ? { ...look(row, column), tone } : look(row, column);
          },
          () => {
            for (const spoke of spokes) {
              if (!hub || !spoke.line) continue;
              if (spoke.flows === 'out') scene.link(rectOf(hub), rectOf(spoke), spoke.line);
              else scene.link(rectOf(spoke), rectOf(hub), spoke.line);
            }
          },
        ),
    };
  };
}

/** A cell of a table with a row for each number of dice, where only possible totals have cells. */
export function triangleLook(
  faces: number,
  row: number,
  column: number,
  text: string | undefined,
  tone: Tone = 'filled',
): CellLook | undefined {
  if (column < row || column > row * faces) return undefined;
  return text === undefined ? { tone: 'empty' } : { tone, text };
}
