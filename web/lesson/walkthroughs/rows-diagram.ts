import { range } from 'd3-array';
import type { Setup } from '../chapter/state.js';
import { boundingBox, type Tone } from '../drawing/display-list.js';
import {
  type CellLook,
  clamp,
  type Grid,
  type GridContent,
  type GridPlan,
} from '../drawing/grid.js';
import { TurnedGrid } from '../drawing/turned-grid.js';
import { WrappedGrid } from '../drawing/wrapped-grid.js';
import { type AvailableSize, highestTotal, type WalkthroughFrame } from './walkthrough.js';

export interface CellPosition {
  row: number;
  column: number;
}

/** Rows of cells, one column for each total from 0, in which some feed, or are fed by, another. */
export interface RowsDiagram extends Pick<GridContent, 'corner' | 'rowLabel'> {
  plan: GridPlan;
  /** How a cell looks when it has no part in this step. */
  look: GridContent['look'];
  /** What is kept in view when there is no hub, with the rest of its row if that fits. */
  resting: CellPosition;
  /** The cell that is being filled or pushed from. Lines join it to `spokes`. */
  hub?: CellPosition & { tone: Tone };
  spokes?: (CellPosition & { tone: Tone; line?: Tone; flows?: 'out' })[];
}

const CELL_HEIGHT = 30;

/** The table as the program holds it if that fits without wrapping, and otherwise on its side. */
function gridFor(plan: GridPlan, room: AvailableSize): Grid {
  const rowGap = clamp(Math.floor(240 / plan.rows) - CELL_HEIGHT, 16, 40);
  const flat = new WrappedGrid(plan, room.width, { rowGap, cellHeight: CELL_HEIGHT });
  return flat.bands === 1 && flat.height <= room.height ? flat : new TurnedGrid(plan, room);
}

export function rowsDiagram(rows: RowsDiagram): WalkthroughFrame['diagram'] {
  const { plan, look, resting, hub, spokes = [] } = rows;
  const inUse = hub ? [hub, ...spokes] : [];
  const tones = new Map(inUse.map(({ row, column, tone }) => [`${row},${column}`, tone]));
  const written = inUse.find(({ tone }) => tone === 'current') ?? hub ?? resting;
  const pair = [written, hub ?? written, ...spokes.filter(({ line }) => line === 'source')];
  const restingRow = (): CellPosition[] =>
    range(plan.columns)
      .filter((column) => look(resting.row, column))
      .map((column) => ({ row: resting.row, column }));
  // Each set of cells contains the next, so the largest that fits in view shows the others too.
  const focus = [[written, ...(hub ? inUse : restingRow())], pair, [written]];
  return (room) => {
    const grid = gridFor(plan, room);
    const isTurned = grid instanceof TurnedGrid;
    const rectOf = ({ row, column }: CellPosition) => grid.cell(row, column);
    return {
      width: grid.width,
      height: grid.height,
      stickyMargins: grid.stickyMargins,
      isTurned,
      focus: focus.map((places) => boundingBox(...places.map(rectOf))),
      draw: (displayList) =>
        grid.draw(displayList, {
          ...rows,
          columnLabel: String,
          look(row, column) {
            const tone = tones.get(`${row},${column}`);
            return tone ? { ...look(row, column), tone } : look(row, column);
          },
          drawLines() {
            for (const spoke of spokes) {
              if (!hub || !spoke.line) continue;
              const [from, to] = spoke.flows === 'out' ? [hub, spoke] : [spoke, hub];
              displayList.link(rectOf(from), rectOf(to), spoke.line, isTurned);
            }
          },
        }),
    };
  };
}

/** Where the row for some dice starts, in a table that has a row for each number of them. */
export const startOfRow = (dice: number): CellPosition => ({ row: dice, column: dice });

/** A cell of such a table, where only possible totals have cells. */
export function triangleLook(
  setup: Setup,
  { row, column }: CellPosition,
  text: string | undefined,
  tone: Tone = 'filled',
): CellLook | undefined {
  if (column < row || column > highestTotal(setup, row)) return undefined;
  return text === undefined ? { tone: 'empty' } : { tone, text };
}
