import { range } from 'd3-array';
import type { Result } from '../../engine/results/result.js';
import type { LessonWords } from '../../i18n/lesson-words.js';
import { formatPercent } from '../../i18n/numbers.js';
import { LOWEST_OF_TWO, rollsDiagram } from './rolls-diagram.js';
import type { Walkthrough } from './walkthrough.js';

/** Every roll of two dice, a total at each step. `twoDice` is the engine's answer for them. */
export function questionWalkthrough(
  twoDice: Result,
  faces: number,
  { steps, challenges, labels }: LessonWords,
): Walkthrough {
  const firstFaces = (total: number): number[] =>
    range(Math.max(1, total - faces), Math.min(faces, total - 1) + 1);
  const waysOf = (total: number): bigint => twoDice.exactly(total).ways ?? 0n;
  const rollsOf = (total: number): string[] =>
    firstFaces(total).map((first) => `${first}+${total - first}`);
  return {
    length: twoDice.size,

    frame(step) {
      const total = step + LOWEST_OF_TWO;
      return {
        sentence: steps.total(
          total,
          rollsOf(total),
          faces * faces,
          formatPercent(twoDice.exactly(total)),
        ),
        variables: {},
        diagram: rollsDiagram(faces, total, labels.faces),
      };
    },

    challenge(step) {
      const total = step + 1 + LOWEST_OF_TWO;
      if (total > twoDice.max) return undefined;
      const answer = waysOf(total);
      return {
        askAt: step,
        revealAt: step + 1,
        prompt: challenges.rolls(total),
        answer,
        hint: challenges.rollsHint,
        working: challenges.rollsWorking(rollsOf(total)),
        slips: [[(answer + 1n) / 2n, challenges.orderCounts]],
      };
    },
  };
}
