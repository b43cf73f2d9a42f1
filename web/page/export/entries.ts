import type { Result } from '../../engine/results/result.js';
import type { NamedDistribution } from './format.js';

/** An outcome of a result, by its index. */
export type Side = [result: Result, index: number];

/** One line of an export: an outcome or a pair of them, and where its chance is. */
export function entryAt(result: Result, index: number): { sides: Side[]; source: Result } {
  const { joint } = result;
  if (!joint) return { sides: [[result, index]], source: result };
  const [row, column] = joint.pairAt(index);
  return {
    sides: [
      [joint.first, row],
      [joint.second, column],
    ],
    source: joint.pairs,
  };
}

/** The rolls with each sweep's members in its place, every one under its own text. */
export const withMembers = (rolls: NamedDistribution[]): NamedDistribution[] =>
  rolls.flatMap((roll): NamedDistribution | NamedDistribution[] => {
    const { sweep, outOfDate } = roll;
    return (
      sweep?.outputs.map(({ distribution: result, values }, position) => ({
        name: sweep.textOf(position).trim(),
        result,
        values,
        outOfDate,
      })) ?? roll
    );
  });
