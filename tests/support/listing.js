// A listing holds everything that can come of some throws, as [outcome, exact chance] pairs.
import { Fraction, ONE, ZERO, sumOf } from './fraction.js';

/** The question has no meaning in some roll that can happen. */
export class Invalid extends Error {}

/** Listing the question would take more steps than were allowed. */
export class TooLong extends Error {}

let stepsLeft = Infinity;

export function withinSteps(steps, list) {
  stepsLeft = steps;
  try {
    return list();
  } finally {
    stepsLeft = Infinity;
  }
}

function spend(steps) {
  stepsLeft -= steps;
  if (stepsLeft < 0) throw new TooLong();
}

const keyOf = (outcome) => (Array.isArray(outcome) ? `[${outcome.map(keyOf)}]` : String(outcome));

export const certain = (outcome) => [[outcome, ONE]];

export const oneOf = (outcomes) =>
  outcomes.map((outcome) => [outcome, new Fraction(1n, BigInt(outcomes.length))]);

/** Follows each outcome with the listing that `next` gives for it. */
export function follow(listing, next) {
  spend(1);
  if (listing.length === 1 && listing[0][1] === ONE) return next(listing[0][0]);
  const all = new Map();
  for (const [outcome, chance] of listing) {
    const following = next(outcome);
    spend(following.length);
    for (const [end, further] of following) {
      const [key, both] = [keyOf(end), further === ONE ? chance : chance.times(further)];
      all.set(key, [end, all.get(key)?.[1].plus(both) ?? both]);
    }
  }
  return [...all.values()];
}

export const map = (listing, change) => follow(listing, (outcome) => certain(change(outcome)));

/** Calls `next` with every combination of the independent listings' outcomes. */
export const followAll = ([first, ...rest], next) =>
  first
    ? follow(first, (outcome) => followAll(rest, (...others) => next(outcome, ...others)))
    : next();

/** Only the outcomes that pass, with chances that add up to 1 again. */
export function only(listing, passes) {
  const kept = listing.filter(([outcome]) => passes(outcome));
  if (kept.length === 0) throw new Invalid('no roll passes');
  const share = sumOf(kept.map(([, chance]) => chance));
  return kept.map(([outcome, chance]) => [outcome, chance.over(share)]);
}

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

/** How a game ends. `round` lists, for a state, either [true, ending] or [false, next state]. */
export function playedOut(start, round) {
  const states = new Map([[keyOf(start), start]]);
  const rounds = [];
  for (const state of states.values()) {
    rounds.push(round(state));
    for (const [[isOver, next]] of rounds.at(-1)) if (!isOver) states.set(keyOf(next), next);
  }
  const moves = (from, key) =>
    sumOf(
      from.filter(([[isOver, to]]) => !isOver && keyOf(to) === key).map(([, chance]) => chance),
    );
  // The mean number of visits to a state is those that other visits lead to, and 1 for the start.
  const visits = solve(
    [...states.keys()].map((key, i) => [
      ...rounds.map((from, j) => (i === j ? ONE : ZERO).minus(moves(from, key))),
      i === 0 ? ONE : ZERO,
    ]),
  );
  if (!visits) throw new Invalid('play can go on for ever');
  return follow(
    rounds.map((from, i) => [from, visits[i]]),
    (from) => from.filter(([[isOver]]) => isOver).map(([[, ending], chance]) => [ending, chance]),
  );
}
