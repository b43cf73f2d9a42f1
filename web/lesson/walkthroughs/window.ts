import { range } from 'd3-array';
import { type RowsDiagram, rowsDiagram, startOfRow, triangleLook } from './rows-diagram.js';
import { SCALAR_ROW } from './trace.js';
import { inScope, type TracedRun, type Walkthrough } from './walkthrough.js';

export function windowWalkthrough(tracedRun: TracedRun): Walkthrough {
  const { trace, dice, faces, words } = tracedRun;
  const { steps, labels, challenges } = words;
  const windowAt = (step: number): bigint | undefined => trace.count(step, SCALAR_ROW, 0);
  const above = (step: number, column: number): bigint =>
    trace.count(step, trace.step(step).k - 1, column) ?? 0n;

  function sentenceAt(step: number): string {
    const { name, k, total } = trace.step(step);
    const sum = windowAt(step) ?? 0n;
    if (name === 'enter') return steps.enter(total - 1, above(step, total - 1), sum);
    if (name === 'leave')
      return steps.leave(total - 1 - faces, above(step, total - 1 - faces), sum);
    if (name === 'store') return steps.store(k, total, sum);
    return { start: steps.noDice, row: steps.emptyWindow(k) }[name] ?? steps.done(dice);
  }

  function highlights(step: number): Pick<RowsDiagram, 'hub' | 'spokes'> {
    const { name, k, total } = trace.step(step);
    if (total < 0) return {};
    const leaving = total - 1 - faces;
    const moving = { enter: total - 1, leave: leaving }[name];
    return {
      hub: { row: k, column: total, tone: name === 'store' ? 'current' : 'absent' },
      spokes: range(Math.max(k - 1, name === 'store' ? leaving + 1 : leaving), total).map(
        (column) => ({
          row: k - 1,
          column,
          tone: column !== moving ? 'feeder' : name === 'leave' ? 'stale' : 'source',
          line: column !== moving ? undefined : name === 'leave' ? 'stale' : 'source',
        }),
      ),
    };
  }

  return {
    length: trace.steps.length,

    frame(step) {
      const { name, k, total } = trace.step(step);
      const oldestKept = name === 'done' ? dice : k - 1;
      return {
        sentence: sentenceAt(step),
        line: name,
        variables: {
          k: inScope(k),
          total: inScope(total),
          window: k < 0 ? undefined : windowAt(step),
        },
        diagram: rowsDiagram({
          resting: startOfRow(name === 'done' ? dice : Math.max(k, 0)),
          plan: {
            rows: dice + 1,
            columns: dice * faces + 1,
            characters: (row) => trace.longestCount(row),
            labelWidth: 54,
          },
          corner: labels.total,
          rowLabel: labels.dice,
          look: (row, column) =>
            triangleLook(
              tracedRun,
              { row, column },
              trace.count(step, row, column)?.toString(),
              row < oldestKept ? 'faded' : 'filled',
            ),
          ...highlights(step),
        }),
      };
    },

    challenge(step) {
      const enter = trace.next('enter', step + 1);
      const revealAt = enter && trace.next('store', enter);
      if (!enter || !revealAt) return undefined;
      const { k, total } = trace.step(enter);
      const before = windowAt(enter - 1) ?? 0n;
      const [entering, leaving] = [above(enter, total - 1), above(enter, total - 1 - faces)];
      const answer = windowAt(revealAt) ?? 0n;
      return {
        askAt: enter - 1,
        revealAt,
        prompt: challenges.window(k, total, before),
        answer,
        hint: challenges.windowHint,
        working: challenges.windowWorking(before, entering, leaving, answer),
        slips: [
          [answer + leaving, challenges.forgotLeaving(total - 1 - faces)],
          [answer - entering, challenges.forgotEntering(total - 1)],
        ],
      };
    },
  };
}
