// Answers a question's tree by listing every roll. Each value of each name is followed to the end:
// nothing is folded over faces or summed out early, as it is in the engine.
// A value is a Fraction, a Text or a pool. `scope` holds the names' values, and the settings.
import { Fraction, ONE, ZERO, sumOf } from './fraction.js';
import { Invalid, certain, map, only, follow, followAll } from './listing.js';
import { momentsOfTurns, playedOut } from './play-oracle.js';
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
import { namesDefinedBy, readsTurns } from './question-facts.js';
import { Text, isText, symbolsShown } from './text-oracle.js';

const SETTINGS = Symbol('settings');
const EXCLUDED = 'excluded';

function numberOf(value) {
  if (isText(value)) throw new Invalid(`${value} is no number`);
  return value;
}

/** The number or text that a value stands for. */
function outcomeOf(value) {
  if (!Array.isArray(value)) return value;
  return value.length === 1 ? value[0] : sumOf(value.map(numberOf));
}

const totalOf = (value) => numberOf(outcomeOf(value));

function poolOf(value) {
  if (!Array.isArray(value)) throw new Invalid(`${value} is no pool`);
  return value;
}

const numberedPoolOf = (value) => poolOf(value).map(numberOf);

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

const order = (a, b) => numberOf(a).compare(numberOf(b));

const COMPARISONS = {
  '=': same,
  '!=': (a, b) => !same(a, b),
  '<': (a, b) => order(a, b) < 0,
  '<=': (a, b) => order(a, b) <= 0,
  '>': (a, b) => order(a, b) > 0,
  '>=': (a, b) => order(a, b) >= 0,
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
  straight: (pool) => measure('straight', numberedPoolOf(pool)),
  sets: (pool, k = Fraction.of(2)) => measure('sets', poolOf(pool), amountOf(totalOf(k), 1)),
  wins: (ours, theirs) => measure('wins', numberedPoolOf(ours), numberedPoolOf(theirs)),
  highest: (pool, k = ONE) => KEEPS.kh(numberedPoolOf(pool), amountOf(totalOf(k))),
  lowest: (pool, k = ONE) => KEEPS.kl(numberedPoolOf(pool), amountOf(totalOf(k))),
  cancel: (ours, theirs) => without(poolOf(ours), poolOf(theirs)),
};

const values = (node, scope) => RULES[node.kind](node, scope);
const outcomes = (node, scope) => map(values(node, scope), outcomeOf);
const numbers = (node, scope) => map(values(node, scope), totalOf);
const pools = (node, scope) => map(values(node, scope), poolOf);
const truths = (node, scope) => map(numbers(node, scope), truthOf);
const amounts = (node, scope, least) => map(numbers(node, scope), (n) => amountOf(n, least));
const members = (node, scope) => map(outcomes(node, scope), (outcome) => [outcome]);

/** A face of a die is a number or a text's node. */
const faceOf = (entry) => (entry.isNode ? new Text(entry.spelling) : Fraction.of(entry));

// A list's entries are faces, names and [from, to] ranges.
const listedOutcomes = (list, scope) =>
  list
    .filter((entry) => !Array.isArray(entry))
    .map((entry) => (typeof entry === 'string' ? outcomeOf(scope[entry]) : faceOf(entry)));

function isListed(value, list, scope) {
  const isInRange = ([from, to]) =>
    !isText(value) && value.isWhole && value.toNumber() >= from && value.toNumber() <= to;
  const isEqual = listedOutcomes(list, scope).some((entry) => same(value, entry));
  return list.filter(Array.isArray).some(isInRange) || isEqual;
}

/** Rolls a trigger's number, once, and calls `next` with the test for a face. */
function withTrigger(trigger, scope, next, usualFace) {
  if (!trigger) return next((face) => same(face, usualFace));
  if (trigger.list) return next((face) => isListed(face, trigger.list, scope));
  return follow(numbers(trigger.target, scope), (target) =>
    next((face) => COMPARISONS[trigger.sign](face, target)),
  );
}

const counted = (listing, trigger, scope) =>
  withTrigger(trigger, scope, (passes) =>
    map(listing, (pool) => Fraction.of(numberedPoolOf(pool).filter(passes).length)),
  );

/** Rolls the target of `count`, once, and calls `next` with what a face adds to the count. */
function withScore({ list, sign, target }, scope, next) {
  const shown = (face, targets, passes) => symbolsShown(face, targets) || Number(passes);
  if (list)
    return next((face) => shown(face, listedOutcomes(list, scope), isListed(face, list, scope)));
  return follow(outcomes(target, scope), (wanted) =>
    next((face) => {
      const score = shown(face, [wanted], same(face, wanted));
      if (sign === '=') return score;
      return Number(sign === '!=' ? score === 0 : COMPARISONS[sign](face, wanted));
    }),
  );
}

const kept = (listing, keeps, scope) =>
  keeps.reduce(
    (survivors, { kind, amount }) =>
      follow(amounts(amount, scope), (n) =>
        map(survivors, (pool) => KEEPS[kind](numberedPoolOf(pool), n)),
      ),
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
  if (reroll || explode) faces.forEach(numberOf);
  const roll = (rerolls, triggers) => {
    const throws = thrown(faces, reroll?.kind, rerolls);
    const first = together(Array(count).fill(map(throws, (face) => [face])));
    if (!explode) return kept(clamped(first, clamp, scope), keeps, scope);
    const explosion = { kind: explode.kind, triggers, throws, depth: scope[SETTINGS].explodeDepth };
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

const facesListed = (die) => sorted(die.faces.map(faceOf));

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

/**
 * Rolls the definitions in order, and calls `next` with each scope that they can leave. `later` are
 * the nodes that will read it.
 */
function defining([item, ...rest], later, scope, next) {
  if (!item) return next(scope);
  const goOn = (more) => defining(rest, later, { ...scope, ...more }, next);
  if (!item.until)
    return follow(values(item.value, scope), (value) => goOn({ [item.name]: value }));
  const game = gameOf(item, scope);
  const endings = playedOut(game, readsTurns([...rest, ...later]), scope[SETTINGS]);
  return follow(endings, ([standing, turns]) => goOn({ ...naming(game.names, standing), turns }));
}

const naming = (names, list) => Object.fromEntries(names.map((name, i) => [name, list[i]]));

/** A `repeat`, for play-oracle.js. */
function gameOf({ items, until }, scope) {
  const names = namesDefinedBy(items);
  const carried = names.filter((name) => name in scope);
  const read = (wanted, from) => wanted.map((name) => from[name]);
  return {
    names,
    start: read(carried, scope),
    stateOf: (standing) => read(carried, naming(names, standing)),
    isTimed: readsTurns(items) || readsTurns([until]),
    round: (state, turns) =>
      defining(items, [], { ...scope, ...naming(carried, state), turns }, (after) =>
        map(truths(until, { ...after, turns }), (isOver) => [isOver, read(names, after)]),
      ),
  };
}

const RULES = {
  number: ({ value }) => certain(Fraction.of(value)),
  text: (node) => certain(faceOf(node)),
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
    followAll([outcomes(left, scope), outcomes(right, scope)], (a, b) =>
      certain(Fraction.of(COMPARISONS[sign](a, b))),
    ),
  in: ({ subject, list, isNegated }, scope) =>
    map(outcomes(subject, scope), (value) =>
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
    const rolls = defining(items, [result, given], scope, (inner) =>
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
  count({ pool, trigger }, scope) {
    const listing = pools(pool, scope);
    return withScore(trigger, scope, (score) =>
      map(listing, (dice) => sumOf(dice.map(score).map(Fraction.of))),
    );
  },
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
  joint: ({ first, second }, scope) =>
    followAll([outcomes(first, scope), outcomes(second, scope)], (...pair) => certain(pair)),
};

/**
 * What a roll can give: each outcome is an array of one number or text, or of two for `joint`.
 * The settings are `explodeDepth`, and the `tolerance` and `rests` of `playedOut`.
 */
export function resultsOf(tree, settings) {
  const isPair = (tree.result ?? tree).kind === 'joint';
  return map(values(tree, { [SETTINGS]: settings }), (value) =>
    isPair ? value : [outcomeOf(value)],
  );
}

/** `momentsOfTurns` for each way in which a block's last `repeat` can start. */
export function momentsOfLastRepeat({ items }, settings) {
  const last = items.findLastIndex(({ until }) => until);
  return defining(items.slice(0, last), [], { [SETTINGS]: settings }, (scope) =>
    certain(momentsOfTurns(gameOf(items[last], scope))),
  );
}
