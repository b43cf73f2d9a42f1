import { range } from 'd3-array';
import { sentences } from '../../i18n/text.js';
import type { Differences } from '../comparison/differences.js';
import { endingFrame } from './ending.js';
import { pullWalkthrough } from './pull.js';
import type { Trace } from './trace.js';
import { swappingRows } from './two-rows.js';
import type { TracedRun, Walkthrough } from './walkthrough.js';

export interface WrongCell {
  k: number;
  total: number;
  got: bigint;
  right: bigint;
}

const RIGHT_ROW = 2;

function finishedCounts(trace: Trace): Map<string, bigint> {
  const entries = trace.steps.flatMap(({ name, k, total, flag }, step) =>
    name === 'finish' ? [[`${k},${total}`, trace.count(step, 1 - flag, total) ?? 0n] as const] : [],
  );
  return new Map(entries);
}

/** By the step that finishes the cell or, for a cell that the loop never reached, its row. */
function wrongCellsOf({ trace, faces }: TracedRun, rightCounts: Map<string, bigint>) {
  const wrongCells = new Map<number, WrongCell>();
  const finished = finishedCounts(trace);
  trace.steps.forEach(({ name, k, total: current, flag }, step) => {
    const skipped = name === 'swap' ? range(k, k * faces + 1) : [];
    const totals =
      name === 'finish' ? [current] : skipped.filter((at) => !finished.has(`${k},${at}`));
    for (const total of totals) {
      const got = finished.get(`${k},${total}`) ?? trace.count(step, flag, total) ?? 0n;
      const right = rightCounts.get(`${k},${total}`) ?? 0n;
      if (got !== right) wrongCells.set(step, { k, total, got, right });
    }
  });
  return wrongCells;
}

/**
 * A run with mistakes, against the same program's run without them. Two steps follow the traced
 * ones: the list that it hands back, and the chances that it makes of that.
 */
export function mistakesWalkthrough(
  tracedRun: TracedRun,
  rightTrace: Trace,
  differences: Differences,
): Walkthrough & { firstWrong: WrongCell | undefined } {
  const {
    trace,
    dice,
    words: { steps, labels },
  } = tracedRun;
  const rows = swappingRows(tracedRun);
  const rightCounts = finishedCounts(rightTrace);
  const wrongCells = wrongCellsOf(tracedRun, rightCounts);
  const longest = Math.max(
    ...[trace, rightTrace].flatMap((one) => [0, 1].map((row) => one.longestCount(row))),
  );

  const traced = pullWalkthrough(tracedRun, {
    ...rows,
    plan: { ...rows.plan, rows: RIGHT_ROW + 1, characters: () => longest },
    rowLabel: (row, step) => (row === RIGHT_ROW ? labels.right : rows.rowLabel(row, step)),
    resting: (k, step) => rows.resting(wrongCells.get(trace.steps.indexOf(step))?.total ?? k, step),
    hubTone: (step) => (wrongCells.has(step) ? 'wrong' : undefined),
    look(step, row, column) {
      const { name, k, total, flag } = trace.step(step);
      const isSkipped = name === 'swap' && wrongCells.get(step)?.total === column;
      if (row === RIGHT_ROW) {
        const right = rightCounts.get(`${name === 'done' ? dice : k},${column}`);
        if (right === undefined) return undefined;
        return { tone: column === total || isSkipped ? 'right' : 'faded', text: String(right) };
      }
      const look = rows.look(step, row, column);
      const isWrong = look?.tone !== 'stale' && wrongCells.has(trace.writer(step, row, column));
      return isWrong || (isSkipped && row === flag) ? { ...look, tone: 'wrong' } : look;
    },
    sentence(step, work) {
      const wrong = wrongCells.get(step);
      const blame = wrong && steps.wrong(wrong.k, wrong.total, wrong.got, wrong.right);
      if (!work && blame) return sentences(steps.skipped, blame);
      if (!work || trace.step(step).name !== 'finish') return rows.sentence(step, work);
      const [unwrapped, got] = [work.valueAt(step - 1), work.valueAt(step)];
      const verdict = blame ?? steps.right(work.k, work.total, got);
      return unwrapped === got ? verdict : sentences(steps.wrapped(unwrapped), verdict);
    },
  });
  const endings = [differences.counts, differences.chances];
  const wrongEnding = endings.findIndex(({ firstWrong }) => firstWrong !== undefined);
  const [[wrongStep, firstWrong] = []] = wrongCells;
  return {
    length: traced.length + endings.length,
    frame: (step) =>
      step < traced.length
        ? traced.frame(step)
        : endingFrame(step === traced.length ? 'counts' : 'chances', differences, tracedRun.words),
    firstWrong,
    firstWrongStep: wrongStep ?? (wrongEnding < 0 ? undefined : traced.length + wrongEnding),
  };
}
