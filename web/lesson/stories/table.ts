import type { Story, Telling } from '../story.js';
import { type PullMethod, pullStory } from './pull.js';
import { triangleLook } from './rows-picture.js';

function everyRowKept(
  { trace, faces, words }: Telling,
  mostDice: number,
): Omit<PullMethod, 'sentence'> {
  return {
    plan: { rows: mostDice + 1, columns: mostDice * faces + 1, labelWidth: 54 },
    rowsAt: ({ k }) => ({ from: k - 1, to: k }),
    rowLabel: words.labels.dice,
    look: (step, row, column) =>
      triangleLook(faces, row, column, trace.count(step, row, column)?.toString()),
  };
}

export function tableStory(telling: Telling): Story {
  const {
    dice,
    words: { steps },
  } = telling;
  return pullStory(telling, {
    ...everyRowKept(telling, dice),
    sentence: (step, work) =>
      work?.sentenceAt(step) ?? (step === 0 ? steps.noDice : steps.done(dice)),
  });
}

/** Three questions in a row: the reader's dice, one more, and one fewer. */
export function memoStory(telling: Telling): Story {
  const {
    trace,
    dice,
    words: { steps },
  } = telling;
  const rows = everyRowKept(telling, dice + 1);

  function rowsBuiltFor(answer: number): number {
    let built = 0;
    for (let at = answer; trace.step(at).name !== 'ask'; at--)
      built += Number(trace.step(at).name === 'keep');
    return built;
  }

  return pullStory(telling, {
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
