// What the notation does to dice, one throw at a time. A pool is an array of faces, lowest first.
import { Fraction, ONE, sumOf } from './fraction.js';
import { Invalid, certain, map, oneOf, only, follow } from './listing.js';
import { isText } from './text-oracle.js';

export const same = (a, b) => String(a) === String(b);

// Texts have no order. They are given one here only to bring equal faces together.
function order(a, b) {
  if (!isText(a) && !isText(b)) return a.compare(b);
  return isText(a) - isText(b) || (String(a) > String(b)) - (String(a) < String(b));
}

export const sorted = (faces) => faces.toSorted(order);

/** One pool from independent listings of pools. */
export const together = (listings) =>
  listings.reduce(
    (pools, more) => follow(pools, (pool) => map(more, (added) => sorted([...pool, ...added]))),
    certain([]),
  );

/** A number of dice, cards or times. */
export function amountOf(value, least = 0) {
  if (!value.isWhole || value.toNumber() < least) throw new Invalid(`${value} is no amount`);
  return value.toNumber();
}

export const KEEPS = {
  kh: (pool, n) => pool.slice(Math.max(0, pool.length - n)),
  kl: (pool, n) => pool.slice(0, n),
  dh: (pool, n) => pool.slice(0, Math.max(0, pool.length - n)),
  dl: (pool, n) => pool.slice(n),
};

export const copiesOf = (pool, face) => pool.filter((other) => same(other, face)).length;
export const facesOf = (pool) => pool.filter((face, i) => i === 0 || !same(face, pool[i - 1]));

const runFrom = (pool, face) => (copiesOf(pool, face) ? 1 + runFrom(pool, face.plus(ONE)) : 0);

export const without = (pool, gone) =>
  gone.reduce((left, face) => {
    const found = left.findIndex((other) => same(other, face));
    return left.filter((_, i) => i !== found);
  }, pool);

export const MEASURES = {
  size: (pool) => pool.length,
  match: (pool) => Math.max(0, ...pool.map((face) => copiesOf(pool, face))),
  sets: (pool, least) => facesOf(pool).filter((face) => copiesOf(pool, face) >= least).length,
  distinct: (pool) => facesOf(pool).length,
  straight: (pool) => Math.max(0, ...pool.map((face) => runFrom(pool, face))),
  wins: (ours, theirs) =>
    ours.toReversed().filter((face, i) => i < theirs.length && face.compare(theirs.at(-1 - i)) > 0)
      .length,
};

/** Deals one card after another. */
export function dealt(count, deck) {
  if (count > deck.length) throw new Invalid('too few cards');
  let hands = certain([]);
  for (let card = 0; card < count; card++)
    hands = follow(hands, (hand) =>
      map(oneOf(without(deck, hand)), (next) => sorted([...hand, next])),
    );
  return hands;
}

/** One throw of a die, after any reroll. */
export function thrown(faces, reroll, triggers) {
  const plain = oneOf(faces);
  if (reroll === 'rr') return only(plain, (face) => !triggers(face));
  return follow(plain, (face) => (reroll === 'ro' && triggers(face) ? plain : certain(face)));
}

/** The dice that a die showing `first` turns into. */
export function exploded(first, { kind, triggers, throws, depth }) {
  const penalty = Fraction.of(kind === '!p');
  const addedAfter = (face, left) =>
    left === 0 || !triggers(face)
      ? certain([])
      : follow(throws, (next) =>
          map(addedAfter(next, left - 1), (rest) => [next.minus(penalty), ...rest]),
        );
  return map(addedAfter(first, kind === 'xo' ? 1 : depth), (added) =>
    kind === '!!' ? [first.plus(sumOf(added))] : [first, ...added],
  );
}
