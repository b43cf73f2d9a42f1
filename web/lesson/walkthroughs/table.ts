import { type PullMethod, pullWalkthrough } from './pull.js';
import { startOfRow, triangleLook } from './rows-diagram.js';
import { highestTotal, type TracedRun, type Walkthrough } from './walkthrough.js';

export function everyRowKept(tracedRun: TracedRun, mostDice: number): Omit<PullMethod, 'sentence'> {
  const { trace, words } = tracedRun;
  return {
    plan: {
      rows: mostDice + 1,
      columns: highestTotal(tracedRun, mostDice) + 1,
      characters: (row) => trace.longestCount(row),
      labelWidth: 54,
    },
    rowsAt: ({ k }) => ({ from: k - 1, to: k }),
    resting: startOfRow,
    rowLabel: words.labels.dice,
    look: (step, row, column) =>
      triangleLook(tracedRun, { row, column }, trace.count(step, row, column)?.toString()),
  };
}

/** Also for dice with different faces, whose rows are named for the die that each adds. */
export function tableWalkthrough(tracedRun: TracedRun): Walkthrough {
  const {
    dice,
    sides,
    words: { steps, labels },
  } = tracedRun;
  return pullWalkthrough(tracedRun, {
    ...everyRowKept(tracedRun, dice),
    rowLabel: (row) => (sides?.[row - 1] ? `+d${sides[row - 1]}` : labels.dice(row)),
    sentence: (step, work) =>
      work?.sentenceAt(step) ?? (step === 0 ? steps.noDice : steps.done(dice)),
  });
}

/** Three questions in a row: the reader's dice, one more, and one fewer. */
export function memoWalkthrough(tracedRun: TracedRun): Walkthrough {
  const {
    trace,
    dice,
    words: { steps },
  } = tracedRun;
  const rows = everyRowKept(tracedRun, dice + 1);

  function rowsBuiltFor(answer: number): number {
    let built = 0;
    for (let at = answer; trace.step(at).name !== 'ask'; at--)
      built += Number(trace.step(at).name === 'keep');
    return built;
  }

  return pullWalkthrough(tracedRun, {
    ...rows,
    look(step, row, column) {
      const { name, k } = trace.step(step);
      const look = rows.look(step, row, column);
      const isRowInQuestion = row === k && !['cell', 'add'].includes(name);
      return look && isRowInQuestion
        ? { ...look, tone: look.text === undefined ? 'absent' : 'feeder' }
        : look;
    },
    sentence(step, work) {
      if (work) return work.sentenceAt(step);
      const { name, k } = trace.step(step);
      if (name === 'answer') return steps.answer(k, rowsBuiltFor(step));
      return steps[name as 'ask' | 'known' | 'unknown' | 'keep'](k);
    },
  });
}
