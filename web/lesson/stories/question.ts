import { range } from 'd3-array';
import type { Result } from '../../engine/result.js';
import type { LessonWords } from '../../i18n/lesson-words.js';
import { formatPercent } from '../../i18n/numbers.js';
import { Grid } from '../grid.js';
import { contains } from '../scene.js';
import type { Story } from '../story.js';

export const LOWEST_OF_TWO = 2;

/** Every roll of two dice, a total at each step. `twoDice` is the engine's answer for them. */
export function questionStory(
  twoDice: Result,
  faces: number,
  { steps, challenges, labels }: LessonWords,
): Story {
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
        picture(width) {
          const grid = new Grid(
            { rows: faces, columns: faces, characters: 3, labelWidth: 44, rowGap: 3 },
            width,
          );
          const lit = firstFaces(total).map((first) => grid.cell(first - 1, total - first - 1));
          const cells = range(faces).flatMap((row) =>
            range(faces).map((column) => ({ row, column })),
          );
          return {
            width: grid.width,
            height: grid.height,
            focus: lit.slice(0, 1),
            draw: (scene) =>
              grid.draw(
                scene,
                {
                  corner: labels.faces,
                  row: (row) => String(row + 1),
                  column: (column) => String(column + 1),
                },
                (row, column) => ({
                  tone: row + column === step ? 'current' : 'filled',
                  text: String(row + column + LOWEST_OF_TWO),
                }),
              ),
            stepAt(spot) {
              const picked = cells.find(({ row, column }) =>
                contains(grid.cell(row, column), spot),
              );
              return picked && picked.row + picked.column;
            },
          };
        },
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
        working: challenges.rollsWorking(rollsOf(total)),
        slips: [[(answer + 1n) / 2n, challenges.orderCounts]],
      };
    },
  };
}
