// Plays a `repeat`. A game has a `start`, and `round(state, turn)` lists what comes of a round as
// [isOver, standing]. `stateOf(standing)` is what the next round starts from. A game `isTimed` when
// its rounds read `turns`.
import { Fraction, ONE, ZERO, sumOf } from './fraction.js';
import { Invalid, TooLong, certain, follow, keyOf, map, spend } from './listing.js';

// A game with more is played round by round, as if its states had no end.
const MOST_STATES = 64;
const MOST_ROUNDS = 200;

// Gauss-Jordan elimination. Each row holds an equation's coefficients, then its right side.
function solve(rows) {
  for (let column = 0; column < rows.length; column++) {
    const found = rows.findIndex((row, i) => i >= column && !row[column].isZero);
    if (found < 0) return undefined;
    const pivot = rows[found].map((entry) => entry.over(rows[found][column]));
    rows[found] = rows[column];
    rows = rows.map((row, i) => {
      if (i === column) return pivot;
      if (row[column].isZero) return row;
      spend(row.length);
      return row.map((entry, j) => entry.minus(row[column].times(pivot[j])));
    });
  }
  return rows.map((row) => row.at(-1));
}

const goingOn = (round) => round.filter(([[isOver]]) => !isOver);
const ended = (round) => round.filter(([[isOver]]) => isOver);
const standings = (round) => round.map(([[, standing], chance]) => [standing, chance]);
const shareOf = (listing) => sumOf(listing.map(([, chance]) => chance));

/** The game as a Markov chain, with the start first. Undefined unless its states are few. */
function chainOf({ start, round, stateOf, isTimed }) {
  if (isTimed) return undefined;
  const states = new Map([[keyOf(start), start]]);
  const [rounds, moves] = [[], []];
  for (const state of states.values()) {
    if (states.size > MOST_STATES) return undefined;
    rounds.push(round(state));
    const following = map(standings(goingOn(rounds.at(-1))), stateOf);
    for (const [next] of following) states.set(keyOf(next), next);
    moves.push(new Map(following.map(([next, chance]) => [keyOf(next), chance])));
  }
  // The mean number of visits to a state is its entries, and those that other visits lead to.
  function visitsAfter(entries) {
    const visits = solve(
      [...states.keys()].map((key, i) => [
        ...moves.map((from, j) => (i === j ? ONE : ZERO).minus(from.get(key) ?? ZERO)),
        entries[i] ?? ZERO,
      ]),
    );
    if (!visits) throw new Invalid('play can go on for ever');
    return visits;
  }
  return { rounds, visitsAfter, visits: visitsAfter([ONE]) };
}

function playedByRounds({ start, round, stateOf, isTimed }, { tolerance, rests }) {
  const [endings, known] = [[], new Map()];
  function roundFrom(state, turn) {
    const key = keyOf(state);
    if (isTimed || !known.has(key)) known.set(key, round(state, Fraction.of(turn)));
    return known.get(key);
  }
  let going = certain(start);
  for (let turn = 1; turn <= MOST_ROUNDS; turn++) {
    const played = follow(going, (state) => roundFrom(state, turn));
    const rest = shareOf(goingOn(played));
    const isLast = rest.compare(tolerance) < 0;
    for (const [standing, chance] of standings(isLast ? played : ended(played)))
      endings.push([[standing, Fraction.of(turn)], chance]);
    if (isLast) {
      rests.push(rest);
      return endings;
    }
    going = map(standings(goingOn(played)), stateOf);
  }
  throw new TooLong();
}

/**
 * How a game ends, as [standing, turns]; the turns are sure to be there only if it `isCounted`.
 * Endless play stops once less than `stopping.tolerance` is still going. That chance, or 0, is added
 * to `stopping.rests`.
 */
export function playedOut(game, isCounted, stopping) {
  // Also when it is not used, as it finds the play that never ends.
  const chain = chainOf(game);
  if (!chain || isCounted) return playedByRounds(game, stopping);
  stopping.rests.push(ZERO);
  return follow(
    chain.rounds.map((round, i) => [round, chain.visits[i]]),
    (round) => map(standings(ended(round)), (standing) => [standing]),
  );
}

/** The means of `turns` and of its square in endless play. Undefined unless the states are few. */
export function momentsOfTurns(game) {
  const chain = chainOf(game);
  if (!chain) return undefined;
  const mean = sumOf(chain.visits);
  // Starting anew at each visit counts 1 + 2 + … + T = (T² + T) / 2 rounds.
  const triangle = sumOf(chain.visitsAfter(chain.visits));
  return [mean, triangle.plus(triangle).minus(mean)];
}
