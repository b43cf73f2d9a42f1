// Answers a question's tree by listing every roll. Each value of each name is followed to the end:
// nothing is folded over faces or summed out early, as it is in the engine.
// A value is a Fraction or a pool. `scope` holds the names' values, and the explosions' depth.
import { Fraction, ONE, ZERO, sumOf } from './fraction.js';
import {
  Invalid,
  certain,
  map,
  only,
  playedOut,
  follow,
  followAll,
  withinSteps,
} from './listing.js';
import {
  KEEPS,
  MEASURES,
  amountOf,
  copiesOf,
  dealt,
  exploded,
  facesOf,
  same,
  sorted,
  thrown,
  together,
  without,
} from './pool-oracle.js';

const DEPTH = Symbol('explodeDepth');
const EXCLUDED = 'excluded';

const totalOf = (value) => (Array.isArray(value) ? sumOf(value) : value);

function poolOf(value) {
  if (!Array.isArray(value)) throw new Invalid(`${value} is no pool`);
  return value;
}

function truthOf(value) {
  if (!same(value, ZERO) && !same(value, ONE)) throw new Invalid(`${value} is no condition`);
  return !value.isZero;
}

function quotient(a, b) {
  if (b.isZero) throw new Invalid('division by 0');
  return a.over(b);
}

const ARITHMETIC = {
  '+': (a, b) => a.plus(b),
  '-': (a, b) => a.minus(b),
  '*': (a, b) => a.times(b),
  '/': quotient,
  '//': (a, b) => quotient(a, b).floor(),
  '%': (a, b) => a.minus(b.times(quotient(a, b).floor())),
};

const COMPARISONS = {
  '=': (order) => order === 0,
  '!=': (order) => order !== 0,
  '<': (order) => order < 0,
  '<=': (order) => order <= 0,
  '>': (order) => order > 0,
  '>=': (order) => order >= 0,
};

function isPrime(n) {
  for (let divisor = 2; divisor * divisor <= n; divisor++) if (n % divisor === 0) return false;
  return n >= 2;
}

const PROPERTIES = { even: (n) => n % 2 === 0, odd: (n) => n % 2 !== 0, prime: isPrime };

const measure = (name, ...args) => Fraction.of(MEASURES[name](...args));

const FUNCTIONS = {
  abs: (value) => sorted([totalOf(value), totalOf(value).negated()])[1],
  floor: (value) => totalOf(value).floor(),
  ceil: (value) => totalOf(value).negated().floor().negated(),
  min: (...values) => sorted(values.map(totalOf))[0],
  max: (...values) => sorted(values.map(totalOf)).at(-1),
  size: (pool) => measure('size', poolOf(pool)),
  match: (pool) => measure('match', poolOf(pool)),
  distinct: (pool) => measure('distinct', poolOf(pool)),
  straight: (pool) => measure('straight', poolOf(pool)),
  sets: (pool, k = Fraction.of(2)) => measure('sets', poolOf(pool), amountOf(totalOf(k), 1)),
  wins: (ours, theirs) => measure('wins', poolOf(ours), poolOf(theirs)),
  highest: (pool, k = ONE) => KEEPS.kh(poolOf(pool), amountOf(totalOf(k))),
  lowest: (pool, k = ONE) => KEEPS.kl(poolOf(pool), amountOf(totalOf(k))),
  cancel: (ours, theirs) => without(poolOf(ours), poolOf(theirs)),
};

const values = (node, scope) => RULES[node.kind](node, scope);
const numbers = (node, scope) => map(values(node, scope), totalOf);
const pools = (node, scope) => map(values(node, scope), poolOf);
const truths = (node, scope) => map(numbers(node, scope), truthOf);
const amounts = (node, scope, least) => map(numbers(node, scope), (n) => amountOf(n, least));
const members = (node, scope) => map(numbers(node, scope), (total) => [total]);

/** A list's entries are numbers, [from, to] ranges and names. */
const isListed = (value, list, scope) =>
  list.some((entry) => {
    if (Array.isArray(entry))
      return value.isWhole && value.toNumber() >= entry[0] && value.toNumber() <= entry[1];
    return same(value, typeof entry === 'string' ? totalOf(scope[entry]) : Fraction.of(entry));
  });

/** Rolls a trigger's number, once, and calls `next` with the test for a face. */
function withTrigger(trigger, scope, next, usualFace) {
  if (!trigger) return next((face) => same(face, usualFace));
  if (trigger.list) return next((face) => isListed(face, trigger.list, scope));
  return follow(numbers(trigger.target, scope), (target) =>
    next((face) => COMPARISONS[trigger.sign](face.compare(target))),
  );
}

const counted = (listing, trigger, scope) =>
  withTrigger(trigger, scope, (passes) =>
    map(listing, (pool) => Fraction.of(pool.filter(passes).length)),
  );

const kept = (listing, keeps, scope) =>
  keeps.reduce(
    (survivors, { kind, amount }) =>
      follow(amounts(amount, scope), (n) => map(survivors, (pool) => KEEPS[kind](pool, n))),
    listing,
  );

function clamped(listing, clamp, scope) {
  if (!clamp) return listing;
  const limit = clamp.kind === 'min' ? FUNCTIONS.max : FUNCTIONS.min;
  return follow(numbers(clamp.bound, scope), (bound) =>
    map(listing, (pool) => pool.map((face) => limit(face, bound))),
  );
}

function rolled(count, faces, { reroll, explode, clamp, keeps = [] }, scope) {
  const roll = (rerolls, triggers) => {
    const throws = thrown(faces, reroll?.kind, rerolls);
    const first = together(Array(count).fill(map(throws, (face) => [face])));
    if (!explode) return kept(clamped(first, clamp, scope), keeps, scope);
    const explosion = { kind: explode.kind, triggers, throws, depth: scope[DEPTH] };
    const grown = (listing) =>
      follow(listing, (pool) => together(pool.map((face) => exploded(face, explosion))));
    return explode.isAfterKeep
      ? clamped(grown(kept(first, keeps, scope)), clamp, scope)
      : kept(clamped(grown(first), clamp, scope), keeps, scope);
  };
  const withExplosion = (rerolls) =>
    withTrigger(explode?.trigger, scope, (triggers) => roll(rerolls, triggers), faces.at(-1));
  return withTrigger(reroll?.trigger, scope, withExplosion, faces[0]);
}

const facesListed = (die) => sorted(die.faces.map(Fraction.of));

const repeated = ({ count, body }, scope) =>
  follow(amounts(count, scope), (n) =>
    together(Array.from({ length: n }, () => members(body, scope))),
  );

function groupMembers(nodes, scope) {
  if (nodes.length === 1 && nodes[0].kind !== 'times') return pools(nodes[0], scope);
  return together(
    nodes.map((node) => (node.kind === 'times' ? repeated(node, scope) : members(node, scope))),
  );
}

/** Rolls the definitions in order, and calls `next` with each scope that they can leave. */
function defining([item, ...rest], scope, next) {
  if (!item) return next(scope);
  if (item.until) return playing(item, scope, (after) => defining(rest, after, next));
  return follow(values(item.value, scope), (value) =>
    defining(rest, { ...scope, [item.name]: value }, next),
  );
}

function playing({ items, until }, scope, next) {
  const defined = items.map(({ name }) => name);
  const carried = defined.filter((name) => name in scope);
  const read = (names, from) => names.map((name) => from[name]);
  const written = (names, state) => ({
    ...scope,
    ...Object.fromEntries(names.map((name, i) => [name, state[i]])),
  });
  const endings = playedOut(read(carried, scope), (state) =>
    defining(items, written(carried, state), (after) =>
      map(truths(until, after), (isOver) => [isOver, read(isOver ? defined : carried, after)]),
    ),
  );
  return follow(endings, (ending) => next(written(defined, ending)));
}

const RULES = {
  number: ({ value }) => certain(Fraction.of(value)),
  name: ({ name }, scope) => certain(scope[name]),

  dice(node, scope) {
    const faces = node.die.sides
      ? map(amounts(node.die.sides, scope, 1), (sides) =>
          Array.from({ length: sides }, (_, i) => Fraction.of(i + 1)),
        )
      : certain(facesListed(node.die));
    const pool = followAll([amounts(node.count, scope), faces], (count, die) =>
      rolled(count, die, node, scope),
    );
    return node.counting ? counted(pool, node.counting, scope) : pool;
  },
  group({ members: nodes, keeps = [], counting }, scope) {
    const pool = kept(groupMembers(nodes, scope), keeps, scope);
    return counting ? counted(pool, counting, scope) : pool;
  },
  times: (node, scope) => map(repeated(node, scope), totalOf),

  negative: ({ operand }, scope) => map(numbers(operand, scope), (value) => value.negated()),
  arithmetic: ({ sign, left, right }, scope) =>
    followAll([values(left, scope), values(right, scope)], (a, b) =>
      certain(
        sign === '+' && Array.isArray(a) && Array.isArray(b)
          ? sorted([...a, ...b])
          : ARITHMETIC[sign](totalOf(a), totalOf(b)),
      ),
    ),

  compare: ({ sign, left, right }, scope) =>
    followAll([numbers(left, scope), numbers(right, scope)], (a, b) =>
      certain(Fraction.of(COMPARISONS[sign](a.compare(b)))),
    ),
  in: ({ subject, list, isNegated }, scope) =>
    map(numbers(subject, scope), (value) =>
      Fraction.of(isListed(value, list, scope) !== isNegated),
    ),
  is: ({ subject, property, isNegated }, scope) =>
    map(numbers(subject, scope), (value) =>
      Fraction.of((value.isWhole && PROPERTIES[property](value.toNumber())) !== isNegated),
    ),
  not: ({ operand }, scope) => map(truths(operand, scope), (holds) => Fraction.of(!holds)),
  logic: ({ word, left, right }, scope) =>
    follow(truths(left, scope), (holds) =>
      map(holds === (word === 'or') ? certain(holds) : truths(right, scope), Fraction.of),
    ),
  if: ({ condition, yes, no }, scope) =>
    follow(truths(condition, scope), (holds) => {
      const branch = holds ? yes : no;
      return branch ? values(branch, scope) : certain(ZERO);
    }),

  block({ items, result, given }, scope) {
    const rolls = defining(items, scope, (inner) =>
      follow(given ? truths(given, inner) : certain(true), (holds) =>
        holds ? values(result, inner) : certain(EXCLUDED),
      ),
    );
    return only(rolls, (value) => value !== EXCLUDED);
  },

  call: ({ name, args }, scope) =>
    followAll(
      args.map((arg) => values(arg, scope)),
      (...given) => certain(FUNCTIONS[name](...given)),
    ),
  count: ({ pool, trigger }, scope) => counted(pools(pool, scope), trigger, scope),
  each: ({ pool, body }, scope) =>
    follow(pools(pool, scope), (dice) =>
      together(dice.map((face) => members(body, { ...scope, face }))),
    ),
  byface: ({ pool, body }, scope) =>
    follow(pools(pool, scope), (dice) =>
      together(
        facesOf(dice).map((face) =>
          members(body, { ...scope, face, copies: Fraction.of(copiesOf(dice, face)) }),
        ),
      ),
    ),
  draw: ({ count, die, gone }, scope) =>
    followAll([amounts(count, scope), gone ? pools(gone, scope) : certain([])], (cards, missing) =>
      dealt(cards, without(facesListed(die), missing)),
    ),
};

/**
 * The [total, chance] pairs from the lowest total up, or 'invalid'.
 * Throws `TooLong` after `steps` outcomes.
 */
export function answerOf(tree, { explodeDepth, steps = Infinity }) {
  try {
    return withinSteps(steps, () =>
      numbers(tree, { [DEPTH]: explodeDepth }).toSorted(([a], [b]) => a.compare(b)),
    );
  } catch (error) {
    if (error instanceof Invalid) return 'invalid';
    throw error;
  }
}
