import { range } from 'd3-array';
import { formatShare } from '../../i18n/numbers.js';
import { clamp } from '../drawing/grid.js';
import { type RowsDiagram, rowsDiagram, startOfRow, triangleLook } from './rows-diagram.js';
import { inScope, type TracedRun, type Walkthrough } from './walkthrough.js';

// Up to here a chance, times the number of rolls, rounds safely to its whole count.
const MOST_ROLLS_TO_ASK_ABOUT = 1e9;

/** The characters in a chance of at least one in `rolls`: "100%", "16.67%", "0.01286%", "1.654×10⁻⁶%". */
const longestShare = (rolls: number): number =>
  rolls === 1 ? 4 : clamp(4 + Math.ceil(Math.log10(rolls)), 6, 12);

export function forwardWalkthrough(tracedRun: TracedRun): Walkthrough {
  const { trace, dice, faces, words } = tracedRun;
  const { steps, labels, challenges } = words;
  // The trace's `total` is the code's index i, which starts at the lowest total.
  const sourceOf = (step: number): number => trace.step(step).k - 1 + trace.step(step).total;
  const chanceAt = (step: number, row: number, column: number): number =>
    trace.chance(step, row, column) ?? 0;

  function sentenceAt(step: number): string {
    const { name, k, face } = trace.step(step);
    const from = sourceOf(step);
    const held = chanceAt(step, k - 1, from);
    if (name === 'source') return steps.source(k - 1, from, formatShare(held), faces);
    if (name === 'push')
      return steps.push(
        face,
        from + face,
        formatShare(held / faces),
        formatShare(chanceAt(step, k, from + face)),
      );
    return { start: steps.certainZero, row: steps.rowPushed(k) }[name] ?? steps.chancesDone(dice);
  }

  function highlights(step: number): Pick<RowsDiagram, 'hub' | 'spokes'> {
    const { k, total, face } = trace.step(step);
    if (total < 0) return {};
    const from = sourceOf(step);
    return {
      hub: { row: k - 1, column: from, tone: 'source' },
      spokes: range(1, faces + 1).map((shown) => ({
        row: k,
        column: from + shown,
        tone: shown === face ? 'current' : 'feeder',
        line: shown === face ? 'source' : 'feeder',
        flows: 'out',
      })),
    };
  }

  return {
    length: trace.steps.length,

    frame(step) {
      const { name, k, total, face } = trace.step(step);
      const oldestKept = name === 'done' ? dice : name === 'row' ? k : k - 1;
      return {
        sentence: sentenceAt(step),
        line: name,
        variables: { k: inScope(k), i: inScope(total), face: inScope(face) },
        diagram: rowsDiagram({
          resting: startOfRow(name === 'done' ? dice : Math.max(k, 0)),
          plan: {
            rows: dice + 1,
            columns: dice * faces + 1,
            characters: (row) => longestShare(faces ** row),
            labelWidth: 54,
          },
          corner: labels.total,
          rowLabel: labels.dice,
          look(row, column) {
            const chance = trace.chance(step, row, column);
            return triangleLook(
              tracedRun,
              { row, column },
              chance === undefined ? undefined : formatShare(chance),
              row < oldestKept ? 'faded' : 'filled',
            );
          },
          ...highlights(step),
        }),
      };
    },

    challenge(step) {
      const revealAt = trace.next('push', step + 1);
      if (revealAt === undefined) return undefined;
      const { k, face } = trace.step(revealAt);
      const rolls = faces ** k;
      if (rolls > MOST_ROLLS_TO_ASK_ABOUT) return undefined;
      const from = sourceOf(revealAt);
      const inRolls = (chance: number): bigint => BigInt(Math.round(chance * rolls));
      const [before, answer] = [
        inRolls(chanceAt(revealAt - 1, k, from + face)),
        inRolls(chanceAt(revealAt, k, from + face)),
      ];
      const share = answer - before;
      return {
        askAt: revealAt - 1,
        revealAt,
        prompt: challenges.push(
          from,
          `${share}/${rolls / faces}`,
          from + face,
          `${before}/${rolls}`,
          rolls,
        ),
        answer,
        hint: challenges.pushHint(faces),
        working: challenges.pushWorking(faces, `${share}/${rolls}`, `${answer}/${rolls}`),
        slips: [
          [share, challenges.forgotHeld],
          [before + share * BigInt(faces), challenges.forgotDividing(faces)],
        ],
      };
    },
  };
}
