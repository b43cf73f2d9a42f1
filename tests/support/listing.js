// A listing holds everything that can come of some throws, as [outcome, exact chance] pairs.
import { Fraction, ONE, sumOf } from './fraction.js';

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

export function spend(steps) {
  stepsLeft -= steps;
  if (stepsLeft < 0) throw new TooLong();
}

export const keyOf = (outcome) =>
  Array.isArray(outcome) ? `[${outcome.map(keyOf)}]` : String(outcome);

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
