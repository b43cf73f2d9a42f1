import { WrappedGrid } from '../drawing/wrapped-grid.js';
import { CallTree, type RepeatedCalls } from './call-tree.js';
import { inScope, type TracedRun, type Walkthrough, type WalkthroughFrame } from './walkthrough.js';

/** The recursion's steps, and after them one for each set of calls that repeat the same work. */
export function recursionWalkthrough(tracedRun: TracedRun): Walkthrough {
  const { trace, dice, faces, words } = tracedRun;
  const { steps, labels, challenges } = words;
  const tree = new CallTree(tracedRun);
  const last = trace.steps.length - 1;
  const facesOf = (path: number[]): number[] =>
    path.slice(1).map((position) => (position % faces) + 1);

  function diagramOf(
    step: number,
    path: number[],
    tallied?: number,
    repeat?: RepeatedCalls,
  ): WalkthroughFrame['diagram'] {
    return ({ width }) => {
      const plan = {
        rows: 1,
        columns: dice * (faces - 1) + 1,
        characters: () => trace.longestCount(0),
        labelWidth: 46,
      };
      const grid = new WrappedGrid(plan, width, { top: tree.heightIn(width), cellHeight: 26 });
      const depth = repeat?.depth ?? Math.max(0, path.length - 1);
      const level = tree.node({ x: 0, y: 0, width, height: 0 }, depth, 0);
      return {
        width,
        height: grid.height,
        focus: tallied === undefined ? [level] : [grid.cell(0, tallied), level],
        draw(displayList) {
          grid.draw(displayList, {
            corner: labels.total,
            rowLabel: () => labels.tally,
            columnLabel: (column) => String(column + dice),
            look: (row, column) => ({
              tone: column === tallied ? 'current' : 'filled',
              text: String(trace.count(step, row, column)),
            }),
          });
          tree.drawMade(displayList, step);
          if (repeat) tree.drawRepeat(displayList, repeat);
          else tree.drawPath(displayList, path);
        },
      };
    };
  }

  return {
    length: trace.steps.length + tree.repeats.length,

    frame(step) {
      const repeat = tree.repeats[step - last - 1];
      if (repeat) {
        const left = dice - repeat.depth;
        return {
          sentence: steps.repeat(repeat.positions.length, left, repeat.total, faces ** left),
          variables: { left, total: repeat.total },
          diagram: diagramOf(last, [], undefined, repeat),
        };
      }
      const { name, k: left, total, face } = trace.step(step);
      const frame = {
        line: name,
        variables: { left: inScope(left), total: inScope(total), face: inScope(face) },
      };
      if (name === 'fix') {
        const sentence = steps.fix(dice - left + 1, face, total + face, left - 1);
        return { ...frame, sentence, diagram: diagramOf(step, tree.pathAt(step, dice - left + 1)) };
      }
      if (name === 'tally') {
        const path = tree.pathAt(step, dice);
        const sentence = steps.tally(
          facesOf(path),
          total,
          dice,
          trace.count(step, 0, total - dice) ?? 0n,
        );
        return { ...frame, sentence, diagram: diagramOf(step, path, total - dice) };
      }
      const sentence =
        name === 'start'
          ? steps.emptyTally(dice, dice * faces)
          : steps.allTallied(faces ** dice, tree.repeats.length > 0);
      return { ...frame, sentence, diagram: diagramOf(step, name === 'start' ? [0] : []) };
    },

    challenge(step) {
      const revealAt = trace.next('tally', step + 1);
      if (revealAt === undefined) return undefined;
      const { total } = trace.step(revealAt);
      return {
        askAt: revealAt - 1,
        revealAt,
        prompt: challenges.tally(facesOf(tree.pathAt(revealAt, dice))),
        answer: BigInt(total - dice),
        hint: challenges.tallyHint,
        working: challenges.tallyWorking(total, dice),
        slips: [
          [BigInt(total), challenges.tallyNotTotal(dice)],
          [BigInt(total - dice + 1), challenges.tallyFromZero],
        ],
      };
    },
  };
}
