import { group } from 'd3-array';
import type { NamedResult } from '../../engine/results/lazy-program.js';
import { isHidden, mergeRanges, type OutputChoice } from './output-choice.js';

/**
 * A key that two outputs must share to count as the same one; undefined where it does not apply.
 */
type Likeness = (output: NamedResult, index: number) => string | undefined;

const figuresOf = ({ outline: { size, min, mean, variance } }: NamedResult): string =>
  [size, min, mean, variance].join();

// The name of an output that has none is only its position.
const givenName: Likeness = ({ name }, index) =>
  name === `output ${index + 1}` ? undefined : name;

/** For each of `after`, its position in `before`, if it was there. The surest matches are made first. */
function match(before: NamedResult[], after: NamedResult[]): (number | undefined)[] {
  const likenesses: Likeness[] = [
    (output) => `${figuresOf(output)} ${output.name}`,
    givenName,
    figuresOf,
    ({ name }) => (before.length === after.length ? name : undefined),
  ];
  const origins: (number | undefined)[] = after.map(() => undefined);
  for (const likeness of likenesses) {
    const taken = new Set(origins);
    const free = [...before.entries()].filter(([index]) => !taken.has(index)).reverse();
    const alike = group(free, ([index, output]) => likeness(output, index));
    alike.delete(undefined);
    after.forEach(
      (output, index) => (origins[index] ??= alike.get(likeness(output, index))?.pop()?.[0]),
    );
  }
  return origins;
}

/**
 * Moves the selected and hidden positions from `before` to the same outputs in `after`. New outputs
 * are shown.
 */
export function followOutputs(
  choice: OutputChoice,
  before: NamedResult[],
  after: NamedResult[],
): OutputChoice {
  if (choice.hidden.length === 0 && choice.selected === 0) return choice;
  const origins = match(before, after);
  const hidden = origins.flatMap((origin, index) =>
    origin !== undefined && isHidden(choice.hidden, origin) ? { low: index, high: index } : [],
  );
  return {
    ...choice,
    hidden: mergeRanges(hidden),
    selected: Math.max(0, origins.indexOf(choice.selected)),
  };
}
