import { sentences } from '../../i18n/text.js';
import { CellWork } from './cell-work.js';
import { pullWalkthrough } from './pull.js';
import { everyRowKept } from './table.js';
import { SCALAR_ROW } from './trace.js';
import type { TracedRun, Walkthrough } from './walkthrough.js';

/** The steps that overflow, and the cells that do or that are fed by one that did. */
function overflowsOf({ trace }: TracedRun): { steps: Set<number>; cells: Map<string, number> } {
  const [steps, cells] = [new Set<number>(), new Map<string, number>()];
  trace.steps.forEach(({ name, k, total, face }, step) => {
    if (name !== 'add') return;
    const [before = 0n, added = 0n] = [
      trace.count(step - 1, k, total),
      trace.count(step, k - 1, total - face),
    ];
    if (before + added !== trace.count(step, k, total)) steps.add(step);
    const isSpoilt = steps.has(step) || cells.has(`${k - 1},${total - face}`);
    if (isSpoilt && !cells.has(`${k},${total}`)) cells.set(`${k},${total}`, step);
  });
  return { steps, cells };
}

/** The ways to one total, with the remainder taken in every cell or only at the end. */
export function moduloWalkthrough(tracedRun: TracedRun): Walkthrough {
  const { trace, dice, faces, target = 0, modulus = 0, words } = tracedRun;
  const { steps, challenges } = words;
  const rows = everyRowKept(tracedRun, dice);
  const overflows = overflowsOf(tracedRun);
  const lastColumn = Math.min(target, dice * faces);

  const walkthrough = pullWalkthrough(tracedRun, {
    ...rows,
    plan: { ...rows.plan, columns: lastColumn + 1 },
    resting: (row) => ({ row, column: row === dice ? lastColumn : 0 }),
    hubTone: (step) => (overflows.steps.has(step) ? 'wrong' : undefined),
    look(step, row, column) {
      const { name, k } = trace.step(step);
      const look = rows.look(step, row, column);
      if (!look) return undefined;
      if ((overflows.cells.get(`${row},${column}`) ?? Infinity) <= step)
        return { ...look, tone: 'wrong' };
      if (row === dice && column === target) return { ...look, tone: 'right' };
      return look.text && row < (name === 'done' ? dice : k - 1)
        ? { ...look, tone: 'faded' }
        : look;
    },
    sentence(step, work) {
      const { name, total, face } = trace.step(step);
      if (!work)
        return name === 'start'
          ? steps.noDice
          : steps.remainderDone(target, trace.count(step, SCALAR_ROW, 0) ?? 0n);
      const [before, after] = [work.valueAt(step - 1), work.valueAt(step)];
      if (name === 'finish') return steps.remainder(before, modulus, after);
      if (overflows.steps.has(step)) return steps.overflows(work.source(total - face), after);
      // Once a sum has wrapped around, it is no longer the sum of its terms.
      return overflows.cells.has(`${work.k},${total}`) && name === 'add'
        ? steps.add(face, total - face, work.source(total - face), after)
        : work.sentenceAt(step);
    },
  });

  return {
    ...walkthrough,
    firstWrongStep: [...overflows.steps][0],
    challenge(step) {
      const cell = trace.next('cell', step);
      if (cell === undefined) return undefined;
      const { k, total } = trace.step(cell);
      if (overflows.cells.has(`${k},${total}`)) return undefined;
      const work = new CellWork(tracedRun, cell, { from: k - 1, to: k });
      const plain = work.challenge();
      const answer = work.valueAt(work.last);
      if (answer === plain.answer) return plain;
      return {
        ...plain,
        revealAt: work.last,
        answer,
        hint: sentences(plain.hint, challenges.takeRemainder(modulus)),
        working: sentences(plain.working, steps.remainder(plain.answer, modulus, answer)),
        slips: [[plain.answer, challenges.takeRemainder(modulus)]],
      };
    },
  };
}
