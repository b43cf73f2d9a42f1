import { sentences } from '../../i18n/text.js';
import { type PullMethod, pullWalkthrough } from './pull.js';
import type { TracedRun, Walkthrough } from './walkthrough.js';

const planOf = ({ trace, dice, faces }: TracedRun): PullMethod['plan'] => ({
  rows: 2,
  columns: dice * faces + 1,
  labelWidth: 66,
  characters: (row) => trace.longestCount(row),
});

export function copyBackWalkthrough(tracedRun: TracedRun): Walkthrough {
  const {
    trace,
    dice,
    words: { steps },
  } = tracedRun;
  return pullWalkthrough(tracedRun, {
    plan: planOf(tracedRun),
    rowsAt: () => ({ from: 0, to: 1 }),
    resting: (column) => ({ row: 0, column }),
    rowLabel: (row) => (row === 0 ? 'previous' : 'current'),
    look(step, row, column) {
      const count = trace.count(step, row, column);
      const isRewritten = trace.step(step).name === (row === 0 ? 'copy' : 'clear');
      return { tone: isRewritten ? 'feeder' : count ? 'filled' : 'faded', text: String(count) };
    },
    sentence(step, work) {
      if (work) return work.sentenceAt(step);
      const { name, k } = trace.step(step);
      return (
        { start: steps.noDice, copy: steps.copy(k), clear: steps.clear }[name] ??
        steps.doneIn('previous', dice)
      );
    },
  });
}

/** Two rows that swap roles. A cell is stale while it holds a count for fewer dice than its row. */
export function swappingRows(tracedRun: TracedRun): PullMethod {
  const {
    trace,
    dice,
    words: { steps },
  } = tracedRun;
  const isStale = (step: number, row: number, column: number): boolean => {
    const { name, k, flag } = trace.step(step);
    const newest = name === 'done' ? dice : Math.max(k, 0);
    const isFilling = !['start', 'swap', 'done'].includes(name);
    const writtenFor = Math.max(trace.step(trace.writer(step, row, column)).k, 0);
    return writtenFor < (row === flag && isFilling ? newest - 1 : newest);
  };
  return {
    plan: planOf(tracedRun),
    rowsAt: ({ flag }) => ({ from: flag, to: 1 - flag }),
    resting: (column, { flag }) => ({ row: flag, column }),
    rowLabel: (row) => `rows[${row}]`,
    look(step, row, column) {
      const count = trace.count(step, row, column);
      return {
        tone: !count ? 'faded' : isStale(step, row, column) ? 'stale' : 'filled',
        text: String(count),
      };
    },
    sentence(step, work) {
      const { name, k, flag } = trace.step(step);
      if (!work)
        return (
          { start: k > 0 ? steps.oneDie : steps.noDice, swap: steps.swap(k, flag) }[name] ??
          steps.doneIn(`rows[${flag}]`, dice)
        );
      const old = name === 'cell' ? trace.count(step - 1, work.rows.to, work.total) : undefined;
      if (!old) return work.sentenceAt(step);
      return sentences(
        (work.valueAt(step) === 0n ? steps.cleared : steps.notCleared)(old),
        work.sentenceAt(step),
      );
    },
  };
}

export const swapRolesWalkthrough = (tracedRun: TracedRun): Walkthrough =>
  pullWalkthrough(tracedRun, swappingRows(tracedRun));
