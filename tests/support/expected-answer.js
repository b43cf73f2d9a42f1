// All that the oracle can say of a question, for question-check.js to hold the engine to.
import { Fraction, sumOf } from './fraction.js';
import { Invalid, TooLong, map, withinSteps } from './listing.js';
import { mayStopExplosions } from './question-facts.js';
import { momentsOfLastRepeat, resultsOf } from './question-oracle.js';
import { constant } from './question-tree.js';
import { isText } from './text-oracle.js';

const CUTOFF = new Fraction(1n, 10n ** 12n);
// Play that is cut off so late stands for endless play.
const FAR_CUTOFF = new Fraction(1n, 10n ** 17n);

export const marginOf = (results, side) => map(results, (result) => result[side]);

function refuseMixing(results) {
  for (const side of results[0][0].keys())
    if (new Set(results.map(([result]) => isText(result[side]))).size > 1)
      throw new Invalid('texts and numbers are mixed');
}

/** The mean and variance of endless play, when the result is `turns` itself and the states are few. */
function figuresOfTurns(tree, explodeDepth) {
  if (tree.result?.name !== 'turns' || tree.given) return undefined;
  const rests = [];
  const starts = momentsOfLastRepeat(tree, { explodeDepth, tolerance: CUTOFF, rests });
  if (starts.some(([moments]) => !moments) || !sumOf(rests).isZero) return undefined;
  const [mean, square] = [0, 1].map((i) =>
    sumOf(starts.map(([moments, chance]) => moments[i].times(chance))),
  );
  return { mean, variance: square.minus(mean.times(mean)) };
}

function memberOf(tree, explodeDepth) {
  const played = (tolerance) => {
    const rests = [];
    return { results: resultsOf(tree, { explodeDepth, tolerance, rests }), rests };
  };
  const { results, rests } = played(FAR_CUTOFF);
  const isEndless = !sumOf(rests).isZero;
  // Two cutoffs in one number could not be told apart.
  if (isEndless && mayStopExplosions(tree)) throw new TooLong();
  // Only for a loop that every roll plays once, from one start, is it settled where play stops.
  const isAlone = rests.length === 1 && tree.items?.some(({ until }) => until) && !tree.given;
  return {
    tree,
    results,
    isEndless,
    stopped: isEndless && isAlone ? played(CUTOFF) : undefined,
    endlessFigures: isEndless ? figuresOfTurns(tree, explodeDepth) : undefined,
  };
}

/** The values of the ranges among the items, with the first changing slowest. */
function gridOf([item, ...rest]) {
  if (!item) return [{}];
  if (!item.range) return gridOf(rest);
  const { from, to, step = 1 } = item.range;
  const grid = [];
  for (let value = from; value <= to; value += step)
    grid.push(...gridOf(rest).map((others) => ({ [item.name]: value, ...others })));
  return grid;
}

function withValues(tree, values) {
  if (!tree.items) return tree;
  const fixed = ({ name }) => ({ name, value: constant(values[name]) });
  return { ...tree, items: tree.items.map((item) => (item.range ? fixed(item) : item)) };
}

/**
 * A member for each result of a sweep, or the one member of a roll; or 'invalid'.
 * Throws `TooLong` after `steps` outcomes of one member.
 */
export function expectedAnswerOf(tree, { explodeDepth, steps = Infinity }) {
  try {
    const members = gridOf(tree.items ?? []).map((values) => ({
      values,
      ...withinSteps(steps, () => memberOf(withValues(tree, values), explodeDepth)),
    }));
    refuseMixing(members.flatMap(({ results }) => results));
    return members;
  } catch (error) {
    if (error instanceof Invalid) return 'invalid';
    throw error;
  }
}
