import { range } from 'd3-array';
import type { Tone } from '../drawing/display-list.js';
import type { CellLook, GridPlan } from '../drawing/grid.js';
import { CELL_STEPS, CellWork } from './cell-work.js';
import { type CellPosition, type RowsDiagram, rowsDiagram } from './rows-diagram.js';
import type { TraceStep } from './trace.js';
import { facesOfDie, inScope, type TracedRun, type Walkthrough } from './walkthrough.js';

/** What sets apart the methods that fill each cell by adding up the cells that feed it. */
export interface PullMethod {
  plan: GridPlan;
  rowsAt(step: TraceStep): { from: number; to: number };
  rowLabel(row: number, step: TraceStep): string;
  look(step: number, row: number, column: number): CellLook | undefined;
  /** The sentence for a step. `work` is set when the step is part of filling a cell. */
  sentence(step: number, work: CellWork | undefined): string;
  /** The cell to keep in view while none is being filled, when the step is about `dice` dice. */
  resting(dice: number, step: TraceStep): CellPosition;
  hubTone?(step: number): Tone | undefined;
}

// A stale or wrong cell keeps that tone, even while it feeds the current cell.
const KEPT_TONES: (Tone | undefined)[] = ['stale', 'wrong'];

export function pullWalkthrough(tracedRun: TracedRun, method: PullMethod): Walkthrough {
  const { trace, dice, words } = tracedRun;
  const workAt = (step: number): CellWork =>
    new CellWork(tracedRun, step, method.rowsAt(trace.step(step)));

  function highlights(step: number, work: CellWork): Pick<RowsDiagram, 'hub' | 'spokes'> {
    const { k, total, face } = trace.step(step);
    const row = work.rows.from;
    return {
      hub: { row: work.rows.to, column: total, tone: method.hubTone?.(step) ?? 'current' },
      spokes: range(Math.max(0, total - facesOfDie(tracedRun, k)), total).map((column) => {
        const own = method.look(step, row, column)?.tone;
        const line = !work.feeders.includes(column)
          ? undefined
          : column === total - face
            ? 'source'
            : 'feeder';
        return { row, column, line, tone: (KEPT_TONES.includes(own) ? own : line) ?? 'absent' };
      }),
    };
  }

  return {
    length: trace.steps.length,

    frame(step) {
      const current = trace.step(step);
      const { name, k, total, face, flag } = current;
      const work = CELL_STEPS.includes(name) ? workAt(step) : undefined;
      return {
        sentence: method.sentence(step, work),
        line: name,
        variables: {
          k: inScope(k),
          ...(tracedRun.sides && { faces: k > 0 ? facesOfDie(tracedRun, k) : undefined }),
          total: inScope(total),
          face: inScope(face),
          flag: inScope(flag),
        },
        diagram: rowsDiagram({
          resting: method.resting(name === 'done' ? dice : Math.max(k, 0), current),
          plan: method.plan,
          corner: words.labels.total,
          rowLabel: (row) => method.rowLabel(row, current),
          look: (row, column) => method.look(step, row, column),
          ...(work && highlights(step, work)),
        }),
      };
    },

    challenge(step) {
      const cell = trace.next('cell', step);
      return cell === undefined ? undefined : workAt(cell).challenge();
    },
  };
}
