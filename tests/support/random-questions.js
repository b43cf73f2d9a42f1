// Random trees for question-oracle.js to answer and question-text.js to write.
// A scope lists the names in reach, each with its type: 'small' (1 to 3), 'number', 'condition'
// or 'pool'. `depth` is how much deeper a part may nest.
import {
  arithmetic,
  between,
  branch,
  call,
  compare,
  constant,
  dice,
  logic,
  named,
  node,
  oneDie,
} from './question-tree.js';

// Gaps, negative faces and unequal weights show what a fair die hides.
const DICE = [
  between(1, 3),
  between(1, 3),
  between(1, 4),
  between(1, 4),
  between(1, 6),
  { text: 'dF', faces: [-1, 0, 1] },
  { text: 'd{1,1,2,4}', faces: [1, 1, 2, 4] },
  { text: 'd{-2,0:2,3}', faces: [-2, 0, 0, 3] },
];
const DECKS = [
  between(1, 6),
  { text: 'd{1..3:3}', faces: [1, 1, 1, 2, 2, 2, 3, 3, 3] },
  { text: 'd{1..4:2}', faces: [1, 1, 2, 2, 3, 3, 4, 4] },
  { text: 'd{0:4,1:2,5}', faces: [0, 0, 0, 0, 1, 1, 5] },
];
const NAMES = {
  small: ['n', 'm', 'k', 's', 'lvl'],
  number: ['a', 'b', 'r', 'x', 'y', 'dmg', 'hp', 'roll_2'],
  condition: ['c', 'hit', 'ok'],
  pool: ['p', 'q', 'u', 'v', 'hand', 'dice2'],
  text: ['t', 'mood', 'suit'],
  symbols: ['g', 'z', 'bag'],
};
const SIGNS = ['=', '!=', '<', '<=', '>', '>='];
const TRIGGER_SIGNS = SIGNS.filter((sign) => sign !== '!=');

export class RandomQuestions {
  /** Every construct that the generator has had the choice of. */
  offered = new Set();

  /** What a block's names are drawn from. Each type has a method that makes a value of it. */
  types = ['small', 'small', 'number', 'number', 'condition', 'pool', 'pool', 'pool'];

  constructor(random) {
    this.random = random;
  }

  /** A tree, and the constructs that it holds. */
  next() {
    this.constructs = new Set();
    this.isInGame = false;
    return { tree: this.question(), constructs: this.constructs };
  }

  question() {
    return this.choose({
      'a question with names': [10, () => this.block([], 2, this.pick(['number', 'condition']))],
      'a deeper question with names': [3, () => this.block([], 3, 'number')],
      'a question about named pools': [5, () => this.contest()],
      'a question about a pool': [5, () => this.measure([], 2)],
      'a question without names': [2, () => this.number([], 3)],
      'a game': [2, () => this.game([], 1)],
      'hands from one deck': [1, () => this.deal()],
      'ranks and suits': [2, () => this.hand()],
      'a group of names': [1, () => this.scores()],
    });
  }

  pick(choices) {
    return choices[this.random(0, choices.length - 1)];
  }

  oneIn(times) {
    return this.random(1, times) === 1;
  }

  /** Makes one of the constructs, each given as [weight, make]. A weight of 0 or false bars it. */
  choose(constructs) {
    const lots = Object.entries(constructs).flatMap(([name, [weight]]) =>
      Array(Number(weight)).fill(name),
    );
    for (const name of lots) this.offered.add(name);
    const name = this.pick(lots);
    this.constructs.add(name);
    return constructs[name][1]();
  }

  /** The choice, for `choose`, of a name of one of the types. */
  nameChoice(weight, scope, ...types) {
    const names = scope.filter(({ type }) => types.includes(type)).map(({ name }) => name);
    return [names.length > 0 && weight, () => named(this.pick(names))];
  }

  /** A whole number from `low` to `high`. */
  within(low, high, scope, depth) {
    const [hasSmall, small] = this.nameChoice(8, scope, 'small');
    const forced = (value) => call('max', constant(low), call('min', constant(high), value));
    return this.choose({
      'a number in brackets': [
        1,
        () => ({ ...constant(this.random(low, high)), isBracketed: true }),
      ],
      'a rolled amount': [3, () => oneDie(low, Math.min(high, low + 2))],
      'a named amount': [low <= 1 && high >= 3 && hasSmall, small],
      'an amount from a name': [
        high - low >= 2 && low !== 1 && hasSmall,
        () => arithmetic(small(), low > 1 ? '+' : '-', constant(Math.abs(low - 1))),
      ],
      'an amount from any number': [
        depth > 0 && 2,
        () => forced(call('floor', this.number(scope, depth - 1))),
      ],
      'an amount from an if': [
        depth > 0,
        () => branch(this.condition(scope, depth - 1), constant(low), constant(high)),
      ],
    });
  }

  /** A number of dice to keep, or of cards. */
  amount(scope, depth) {
    return this.choose({
      'a plain amount': [12, () => constant(this.pick([0, 1, 1, 2, 2, 2, 3]))],
      'a varying amount': [8, () => this.within(this.random(0, 1), 3, scope, depth)],
      'an amount that may be none': [depth > 0, () => this.number(scope, 0)],
    });
  }

  list(scope) {
    const [hasName, name] = this.nameChoice(2, scope, 'small', 'number', 'pool');
    const entry = () =>
      this.choose({
        'a listed number': [3, () => this.random(-1, 6)],
        'a listed range': [2, () => [this.random(-1, 2), this.random(2, 4)]],
        'a listed name': [hasName, () => name().name],
      });
    return Array.from({ length: this.random(1, 3) }, entry);
  }

  target(scope, depth) {
    const sign = this.pick(TRIGGER_SIGNS);
    return this.choose({
      'a plain target': [3, () => ({ sign, target: constant(this.random(1, 3)) })],
      'a varying target': [3, () => ({ sign, target: this.number(scope, depth - 1) })],
      'a list of targets': [2, () => ({ list: this.list(scope) })],
    });
  }

  /** Set off by the face at one end of the die, and never by the face at the other. */
  trigger(die, sign, scope, depth) {
    const faces = [...new Set(sign === '<=' ? die.faces : die.faces.toReversed())];
    const [low, high] = [faces[0], faces.at(-2)].toSorted((a, b) => a - b);
    return this.choose({
      'the usual trigger': [2, () => undefined],
      'a plain trigger': [1, () => ({ sign: this.pick([sign, '=']), target: constant(faces[0]) })],
      'a varying trigger': [2, () => ({ sign, target: this.within(low, high, scope, depth - 1) })],
      'a list of triggers': [1, () => ({ list: this.pick([[[low, high]], [low, high]]) })],
    });
  }

  keeps(scope, depth) {
    return Array.from({ length: this.oneIn(5) ? 2 : 1 }, () => {
      const kind = this.pick(['kh', 'kh', 'kl', 'dh', 'dl']);
      const amount = this.oneIn(3)
        ? this.amount(scope, depth - 1)
        : constant(kind[0] === 'k' ? 2 : 1);
      return { kind, amount };
    });
  }

  explosion(die, scope, depth) {
    const kinds = ['!', '!!', '!p', 'xo'].flatMap((kind) =>
      ['alone', 'before a keep', 'after a keep'].map((place) => {
        const make = () => ({
          explode: {
            kind,
            trigger: this.trigger(die, '>=', scope, depth),
            isAfterKeep: place === 'after a keep',
          },
          keeps: place === 'alone' ? [] : this.keeps(scope, depth),
          reroll: this.oneIn(8) ? { kind: 'ro' } : undefined,
          clamp: this.oneIn(8) ? { kind: 'min', bound: constant(2) } : undefined,
        });
        return [`${kind} ${place}`, [1, make]];
      }),
    );
    return this.choose(Object.fromEntries(kinds));
  }

  diceTerm(scope, depth) {
    const die = this.pick(DICE);
    const count = constant(this.pick(die.faces.length > 4 ? [1, 2, 3] : [1, 2, 2, 3, 3, 4]));
    const [hasSmall, small] = this.nameChoice(6, scope, 'small');
    const sometimesKept = () => (this.oneIn(4) ? this.keeps(scope, depth) : []);
    const rerolled = (kind) => {
      const reroll = { kind, trigger: this.trigger(die, '<=', scope, depth) };
      return dice(count, die, { reroll, keeps: sometimesKept() });
    };
    const clamped = (kind) => {
      const bound = this.oneIn(2) ? constant(2) : this.within(1, 3, scope, depth - 1);
      return dice(count, die, { clamp: { kind, bound }, keeps: sometimesKept() });
    };
    const counting = (number) => dice(number, die, { keeps: sometimesKept() });
    return this.choose({
      'plain dice': [12, () => dice(count, die)],
      'no dice': [this.oneIn(3), () => dice(constant(0), die)],
      'dice rerolled once': [2, () => rerolled('ro')],
      'dice rerolled for good': [1, () => rerolled('rr')],
      'clamped dice': [2, () => clamped(this.pick(['min', 'max']))],
      'kept dice': [
        4,
        () => dice(constant(this.random(3, 4)), die, { keeps: this.keeps(scope, depth) }),
      ],
      // In a game, the chance of a stopped explosion would add up over endless rounds.
      'exploding dice': [
        !this.isInGame && 6,
        () => dice(constant(this.pick([1, 2, 2, 3])), die, this.explosion(die, scope, depth)),
      ],
      'a rolled count': [3, () => counting(this.within(this.random(0, 1), 3, scope, depth - 1))],
      'a name touching its dice': [hasSmall, () => counting({ ...small(), touches: true })],
      'rolled sides': [2, () => dice(count, { sides: this.within(1, 4, scope, depth - 1) })],
    });
  }

  group(scope, depth) {
    const plain = () => dice(constant(this.random(1, 2)), this.pick(DICE));
    const member = () => this.number(scope, depth - 1, { repeats: false });
    const members = this.choose({
      'a group of members': [3, () => Array.from({ length: this.random(2, 3) }, member)],
      'a group of repeats': [2, () => [this.times(scope, depth)]],
      'a group of mixed dice': [1, () => [arithmetic(plain(), '+', plain())]],
    });
    return node('group', { members, keeps: this.oneIn(2) ? this.keeps(scope, depth) : [] });
  }

  times(scope, depth) {
    const count = this.oneIn(3) ? this.within(0, 2, scope, 0) : constant(2);
    const body = this.choose({
      'a repeated number': [2, () => this.number(scope, depth - 1)],
      'a repeated block': [2, () => this.block(scope, depth - 1, 'number')],
      'a repeated pool function': [2, () => this.measure(scope, depth - 1)],
    });
    return node('times', { count, body });
  }

  mapped(kind, scope, depth) {
    const own = kind === 'each' ? ['face'] : ['face', 'copies'];
    const inner = [...scope, ...own.map((name) => ({ name, type: 'number' }))];
    const [face, other] = [named('face'), named(own.at(-1))];
    const sign = this.pick(['+', '-', '*']);
    const body = this.choose({
      [`${kind} with arithmetic`]: [2, () => arithmetic(face, sign, other)],
      [`${kind} with a fraction`]: [1, () => arithmetic(other, '/', constant(2))],
      [`${kind} with dice`]: [2, () => arithmetic(other, sign, oneDie(1, 2))],
      [`${kind} with a divisor that may be 0`]: [
        2,
        () => arithmetic(constant(6), '//', arithmetic(other, '-', constant(this.random(0, 7)))),
      ],
      [`${kind} with a condition`]: [
        2,
        () => branch(this.test(other, inner, 0), this.number(inner, 0)),
      ],
      [`${kind} with a pool function`]: [
        2,
        () => node('count', { pool: this.pool(inner, 0), trigger: { sign: '>=', target: other } }),
      ],
      [`${kind} with anything`]: [2, () => arithmetic(face, sign, this.number(inner, depth - 1))],
    });
    return node(kind, { pool: this.pool(scope, depth - 1), body });
  }

  draw(scope, depth) {
    const gone = this.choose({
      'a full deck': [2, () => undefined],
      'a deck less any pool': [1, () => this.pool(scope, depth - 1)],
    });
    return node('draw', { count: this.amount(scope, depth - 1), die: this.pick(DECKS), gone });
  }

  pool(scope, depth) {
    const inner = () => this.pool(scope, depth - 1);
    const end = () => this.pick(['highest', 'lowest']);
    const nests = depth > 0;
    return this.choose({
      'a named pool': this.nameChoice(nests ? 16 : 30, scope, 'pool'),
      'a dice term': [10, () => this.diceTerm(scope, depth)],
      'a draw': [2, () => this.draw(scope, depth)],
      'a group': [nests && 2, () => this.group(scope, depth)],
      'a sum of pools': [nests && 2, () => arithmetic(inner(), '+', inner())],
      'the highest or lowest': [nests, () => call(end(), inner())],
      'the highest or lowest few': [
        nests && 2,
        () => call(end(), inner(), this.amount(scope, depth)),
      ],
      cancel: [nests && 2, () => call('cancel', inner(), inner())],
      each: [nests && 2, () => this.mapped('each', scope, depth)],
      byface: [nests && 2, () => this.mapped('byface', scope, depth)],
      'an if of pools': [nests, () => branch(this.condition(scope, depth - 1), inner(), inner())],
      'a block that gives a pool': [nests, () => this.block(scope, depth - 1, 'pool')],
    });
  }

  measure(scope, depth, pool = this.pool(scope, depth)) {
    const simply = (name) => [2, () => call(name, pool)];
    const rival = () => this.pool(scope, depth - 1);
    return this.choose({
      size: [1, () => call('size', pool)],
      match: simply('match'),
      sets: [1, () => call('sets', pool)],
      distinct: simply('distinct'),
      straight: simply('straight'),
      highest: simply('highest'),
      lowest: [1, () => call('lowest', pool)],
      'sets of k': [1, () => call('sets', pool, this.amount(scope, depth))],
      count: [4, () => node('count', { pool, trigger: this.target(scope, depth) })],
      wins: [2, () => call('wins', ...(this.oneIn(2) ? [pool, rival()] : [rival(), pool]))],
      'what is left of a pool': [1, () => call('cancel', pool, rival())],
    });
  }

  division(scope, depth) {
    const divided = (divisor) =>
      arithmetic(this.number(scope, depth - 1), this.pick(['/', '/', '//', '%']), divisor);
    const [hasName, name] = this.nameChoice(1, scope, 'small');
    const divisor = hasName ? arithmetic(name(), '-', constant(this.random(1, 2))) : undefined;
    const isZero = (sign) => compare(divisor, sign, constant(0));
    const test = () => compare(divided(divisor), '>=', constant(1));
    const guardedByGiven = () => {
      const { name: own } = this.freshName(scope, 'number');
      const result = arithmetic(this.number(scope, 0), '/', named(own));
      const given = compare(named(own), '!=', constant(0));
      return node('block', { items: [{ name: own, value: oneDie(-1, 2) }], result, given });
    };
    return this.choose({
      'a safe division': [4, () => divided(this.oneIn(2) ? constant(2) : oneDie(1, 3))],
      'a divisor that may be 0': [3, () => divided(this.number(scope, 0))],
      'a division behind given': [2, guardedByGiven],
      'a division behind if': [hasName && 6, () => branch(isZero('!='), divided(divisor))],
      'a division behind and': [hasName && 4, () => logic(isZero('!='), 'and', test())],
      'a division behind or': [hasName && 4, () => logic(isZero('='), 'or', test())],
    });
  }

  number(scope, depth, { repeats = true } = {}) {
    const inner = () => this.number(scope, depth - 1);
    const condition = () => this.condition(scope, depth - 1);
    const counted = (term) => ({ ...term, counting: this.target(scope, depth) });
    const nests = depth > 0;
    const [hasPool, pool] = this.nameChoice(10, scope, 'pool');
    return this.choose({
      'a constant': [nests ? 1 : 3, () => constant(this.random(-1, 5))],
      'a die': [nests ? 1 : 3, () => oneDie(1, this.random(2, 4))],
      'a named number': this.nameChoice(nests ? 4 : 14, scope, 'small', 'number', 'condition'),
      "a named pool's total": [hasPool && 2, pool],
      "a named pool's measure": [
        depth >= 0 && hasPool,
        () => this.measure(scope, depth - 1, pool()),
      ],
      "a pool's total": [nests && 3, () => this.pool(scope, depth)],
      "a pool's measure": [nests && 5, () => this.measure(scope, depth - 1)],
      'counted dice': [nests, () => counted(this.diceTerm(scope, depth - 1))],
      'a counted group': [nests, () => counted(this.group(scope, depth))],
      arithmetic: [nests && 8, () => arithmetic(inner(), this.pick(['+', '+', '-', '*']), inner())],
      'a sign': [nests, () => node('negative', { operand: inner() })],
      'a division': [nests && 4, () => this.division(scope, depth)],
      'min or max': [nests, () => call(this.pick(['min', 'max']), inner(), inner())],
      'abs or ceil': [nests, () => call(this.pick(['abs', 'ceil']), inner())],
      'a condition as a number': [nests, condition],
      'if with else': [nests && 4, () => branch(condition(), inner(), inner())],
      'if without else': [nests && 2, () => branch(condition(), inner())],
      'a repeat with #': [nests && repeats && 3, () => this.times(scope, depth)],
      'a block in brackets': [nests && 3, () => this.block(scope, depth - 1, 'number')],
      'a game in brackets': [depth > 1 && !this.isInGame, () => this.game(scope, 0)],
    });
  }

  test(subject, scope, depth) {
    const against = (right) => compare(subject, this.pick(SIGNS), right);
    const listed = (isNegated) => node('in', { subject, list: this.list(scope), isNegated });
    const has = (property) => [
      1,
      () => node('is', { subject, property, isNegated: this.oneIn(3) }),
    ];
    return this.choose({
      'a test against a constant': [5, () => against(constant(this.random(1, 3)))],
      'a test against a number': [4, () => against(this.number(scope, depth - 1))],
      in: [2, () => listed(false)],
      'not in': [1, () => listed(true)],
      'is even': has('even'),
      'is odd': has('odd'),
      'is prime': has('prime'),
    });
  }

  condition(scope, depth) {
    const inner = () => this.condition(scope, depth - 1);
    const nests = depth > 0;
    return this.choose({
      'a test': [10, () => this.test(this.number(scope, depth), scope, depth)],
      'a named condition': this.nameChoice(6, scope, 'condition'),
      'a coin as a condition': [1, () => oneDie(0, 1)],
      'a number as a condition': [this.oneIn(4), () => this.number(scope, 0)],
      and: [nests && 3, () => logic(inner(), 'and', inner())],
      or: [nests && 3, () => logic(inner(), 'or', inner())],
      not: [nests && 2, () => node('not', { operand: inner() })],
    });
  }

  small(scope, depth) {
    return this.within(1, 3, scope, depth);
  }

  /** A name that is not in reach yet, as an entry for a scope. */
  freshName(scope, type) {
    const isFree = (name) => scope.every((entry) => entry.name !== name);
    const free = NAMES[type].filter(isFree);
    return { name: free.length > 0 ? this.pick(free) : `${NAMES[type][0]}_${scope.length}_`, type };
  }

  /** A test of one of a block's own names, as `given` needs. */
  testOfName({ name, type }, scope) {
    if (type === 'condition') return named(name);
    const subject = type === 'pool' ? this.measure(scope, 0, named(name)) : named(name);
    return this.test(subject, scope, 0);
  }

  given(own, scope) {
    const test = () => this.testOfName(this.pick(own), scope);
    return this.choose({
      'nothing given': [8, () => undefined],
      'a test given': [2, test],
      'either of two things given': [2, () => logic(test(), 'or', this.condition(scope, 0))],
    });
  }

  block(outer, depth, resultType) {
    const [scope, items] = [[...outer], []];
    for (let left = this.pick(outer.length > 0 ? [1, 1, 2] : [1, 2, 2, 3]); left > 0; left--) {
      const type = this.pick(this.types);
      const entry = this.freshName(scope, type);
      // The name is not in reach in its own definition, nor free there.
      const value = this[type](
        [...scope, { name: entry.name }],
        this.random(0, Math.min(1, depth)),
      );
      items.push({ name: entry.name, value });
      scope.push(entry);
    }
    const given = this.given(scope.slice(outer.length), scope);
    return node('block', { items, result: this[resultType](scope, depth), given });
  }

  /** Several functions of the same two pools, which the engine has to keep in step. */
  contest() {
    const [scope, items] = [[], []];
    for (const name of NAMES.pool.slice(0, 2)) {
      items.push({ name, value: this.pool(scope, this.random(0, 1)) });
      scope.push({ name, type: 'pool' });
    }
    const measure = () => this.measure(scope, this.random(0, 2));
    const result = arithmetic(arithmetic(constant(10), '*', measure()), '+', measure());
    return node('block', { items, result, given: this.given(scope, scope) });
  }

  /** Two or three hands, each from what the earlier ones left. */
  deal() {
    const [die, scope, items] = [this.pick(DECKS), [], []];
    let gone;
    for (const name of NAMES.pool.slice(0, this.random(2, 3))) {
      items.push({ name, value: node('draw', { count: constant(this.random(1, 3)), die, gone }) });
      scope.push({ name, type: 'pool' });
      gone = gone ? arithmetic(gone, '+', named(name)) : named(name);
    }
    const last = this.measure(scope, 1, named(scope.at(-1).name));
    const result = arithmetic(last, this.pick(['+', '-', '*']), this.measure(scope, 0));
    return node('block', { items, result, given: this.given(scope, scope) });
  }

  /** One pool, asked about as it is and with its faces changed, as cards are by rank and by suit. */
  hand() {
    const scope = [{ name: 'p', type: 'pool' }];
    const count = constant(this.random(2, 4));
    const value = this.choose({
      'a hand of cards': [2, () => node('draw', { count, die: between(0, 8) })],
      'a hand of any pool': [2, () => this.pool([], 1)],
    });
    const changed = () => {
      const body = arithmetic(
        named('face'),
        this.pick(['%', '//', '/']),
        constant(this.random(2, 3)),
      );
      return node('each', { pool: named('p'), body });
    };
    const measure = () =>
      this.choose({
        'a question of ranks': [4, () => call(this.pick(['match', 'sets', 'straight']), changed())],
        'a straight among other faces': [1, () => call('straight', named('p'))],
        'wins against fractions': [1, () => call('wins', named('p'), this.mapped('each', [], 1))],
        'any question of a hand': [2, () => this.measure(scope, 0, named('p'))],
      });
    const digits = (high, low) => arithmetic(arithmetic(constant(10), '*', high), '+', low);
    const result = digits(digits(measure(), measure()), measure());
    return node('block', { items: [{ name: 'p', value }], result });
  }

  /** Names that are kept from as a group, and read beside it. */
  scores() {
    const scope = NAMES.number.slice(0, 3).map((name) => ({ name, type: 'number' }));
    const items = scope.map(({ name }) => ({ name, value: this.diceTerm([], 0) }));
    const members = () => [...scope.map(({ name }) => named(name)), constant(this.random(1, 4))];
    const group = node('group', { members: members(), keeps: this.keeps(scope, 1) });
    const asked = this.oneIn(2) ? group : this.measure(scope, 0, group);
    return node('block', { items, result: arithmetic(asked, '-', call('max', ...members())) });
  }

  /** A block with a `repeat` whose states are few. */
  game(outer, depth) {
    this.isInGame = true;
    const scope = [...outer];
    const define = (type, make) => {
      const entry = this.freshName(scope, type);
      const value = make([...scope, { name: entry.name }]);
      scope.push(entry);
      return { name: entry.name, value };
    };
    const items = this.choose({
      'a walk between two ends': [3, () => this.walk(define, scope)],
      'rolling until a test holds': [2, () => this.retry(define, scope)],
      'a pool that is rolled again': [1, () => this.reroll(define, scope)],
    });
    this.isInGame = false;
    const own = scope.slice(outer.length);
    const result = arithmetic(named(this.pick(own).name), '+', this.number(scope, depth));
    return node('block', { items, result, given: this.given(own, scope) });
  }

  walk(define, scope) {
    const start = define('number', () => (this.oneIn(2) ? constant(2) : oneDie(1, 3)));
    const tally = define('number', () => constant(0));
    const [place, rounds] = [named(start.name), named(tally.name)];
    const first = this.oneIn(2) ? [define('small', () => oneDie(1, 3))] : [];
    const items = [
      ...first,
      { name: start.name, value: arithmetic(place, '+', this.within(-1, 2, scope, 1)) },
      {
        name: tally.name,
        value: arithmetic(arithmetic(rounds, '+', this.small(scope, 0)), '%', constant(2)),
      },
    ];
    const end = constant(this.random(3, 5));
    const until = logic(compare(place, '<=', constant(0)), 'or', compare(place, '>=', end));
    return [start, tally, { items, until }];
  }

  retry(define, scope) {
    const before = this.oneIn(2) ? [define('small', () => oneDie(1, 3))] : [];
    const items = [define('pool', (inReach) => this.diceTerm(inReach, 0))];
    const test = this.testOfName(scope.at(-1), scope);
    const until = this.oneIn(2) ? test : logic(test, 'or', oneDie(0, 1));
    return [...before, { items, until }];
  }

  reroll(define, scope) {
    const [die, held] = [
      this.pick(DICE.filter(({ faces }) => faces.length < 5)),
      this.random(1, 2),
    ];
    const start = define('pool', () => dice(constant(held + 1), die));
    const kept = call(this.pick(['highest', 'lowest']), named(start.name), constant(held));
    const items = [{ name: start.name, value: arithmetic(kept, '+', dice(constant(1), die)) }];
    const pair = compare(call('match', named(start.name)), '>=', constant(2));
    return [start, { items, until: logic(pair, 'or', this.testOfName(scope.at(-1), scope)) }];
  }
}
