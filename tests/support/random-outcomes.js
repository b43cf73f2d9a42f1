// Random questions with texts, symbols and `joint`. To the types of names it adds 'text', and
// 'symbols' for a pool that may hold texts.
import { mentions, nodesOf } from './question-facts.js';
import {
  arithmetic,
  block,
  branch,
  call,
  compare,
  constant,
  dice,
  named,
  node,
  oneDie,
  text,
} from './question-tree.js';
import { RandomQuestions } from './random-questions.js';

/** Starts the name of a construct that is invalid wherever it meets a text. */
export const MISTAKE = 'a mistake: ';

/** From [face, copies] pairs. */
function dieOf(...entries) {
  const entryText = ([face, copies]) => JSON.stringify(face) + (copies ? `:${copies}` : '');
  return {
    text: `d{${entries.map(entryText).join(', ')}}`,
    faces: entries.flatMap(([face, copies = 1]) =>
      Array(copies).fill(typeof face === 'string' ? text(face) : face),
    ),
  };
}

// The same few symbols in different orders and spellings, so that dice and targets often meet.
const TEXT_DICE = [
  dieOf(['hit', 3], ['miss', 2], ['']),
  dieOf(['miss'], ['Hit']),
  dieOf(['star'], ['hit'], ['盾']),
  dieOf(['hit'], ['STAR'], ['HIT'], ['miss', 2]),
  dieOf(['hit', 2], ['hit hit'], ['', 2]),
  dieOf(['hit star'], ['star hit'], ['star'], ['hit hit star']),
  dieOf(['Hit  Star'], ['hits'], ['ｈｉｔ', 2]),
];
const MIXED_DICE = [
  dieOf([1], [2], ['hit', 2]),
  dieOf(['star'], [0], ['hit star'], [3]),
  dieOf([1], ['1'], [''], [2]),
];
const SPELLINGS = [
  ...['hit', 'hit', 'hit', 'star', 'star', 'miss', '盾', '', '1', 'absent'],
  ...['HIT', 'Miss', 'ｓｔａｒ', 'hit hit', 'hit star', 'HIT   star'],
];

// A name that nothing reads as a pool stands for its total, which symbols do not have.
const leavesSymbolsUnread = ({ items = [], result, given }) =>
  items.some(
    ({ name, value }, i) =>
      value?.isSymbols && !mentions([items.slice(i + 1), result, given], name),
  );

export class RandomOutcomes extends RandomQuestions {
  types = ['small', 'number', 'condition', 'pool', 'text', 'text', 'symbols', 'symbols', 'symbols'];

  next() {
    const question = super.next();
    return nodesOf(question.tree).some(leavesSymbolsUnread) ? this.next() : question;
  }

  question() {
    return this.choose({
      'an outcome of names': [6, () => this.block([], 2, 'result')],
      'an outcome without names': [2, () => this.result([], 2)],
      'a question about a pool of symbols': [2, () => this.symbolMeasure([], 2)],
      'a misuse alone': [1, () => this.misuse([])],
      'a question about named symbols': [3, () => this.symbolContest()],
    });
  }

  /** What only a whole roll may give, and what any part may. */
  result(scope, depth) {
    const side = () => this[this.pick(['number', 'number', 'condition', 'text'])](scope, depth - 1);
    return this.choose({
      'a named outcome': [4, () => this.text(scope, depth)],
      'a numeric outcome': [3, () => this[this.pick(['number', 'condition'])](scope, depth)],
      'an outcome that may be mixed': [1, () => this.anything(scope, depth)],
      joint: [4, () => node('joint', { first: side(), second: side() })],
    });
  }

  spelled() {
    return text(this.pick(SPELLINGS));
  }

  text(scope, depth) {
    const inner = () => this.text(scope, depth - 1);
    const nests = depth > 0;
    return this.choose({
      'a text': [nests ? 1 : 4, () => this.spelled()],
      'a die of texts': [2, () => dice(constant(1), this.pick(TEXT_DICE))],
      'a card with a text': [
        1,
        () => node('draw', { count: constant(1), die: this.pick(TEXT_DICE) }),
      ],
      'a named text': this.nameChoice(nests ? 3 : 10, scope, 'text'),
      'an if of texts': [
        nests ? 10 : 2 * (depth === 0),
        () => branch(this.condition(scope, depth - 1), inner(), inner()),
      ],
      'a block that gives a text': [nests, () => this.block(scope, depth - 1, 'text')],
    });
  }

  /** A text in some rolls, and a number in others. */
  anything(scope, depth) {
    const [condition, word] = [() => this.condition(scope, depth - 1), () => this.text(scope, 0)];
    return this.choose({
      'a die of texts and numbers': [2, () => dice(constant(1), this.pick(MIXED_DICE))],
      'an if of a text and a number': [2, () => branch(condition(), word(), this.number(scope, 0))],
      'an if of a text without else': [1, () => branch(condition(), word())],
    });
  }

  symbols(scope, depth) {
    const inner = () => this.symbols(scope, depth - 1);
    const die = () => this.pick(this.oneIn(3) ? MIXED_DICE : TEXT_DICE);
    const drawn = (gone) => node('draw', { count: this.within(1, 2, scope, 0), die: die(), gone });
    const member = () => (this.oneIn(4) ? this.anything(scope, 0) : this.text(scope, 0));
    const nests = depth > 0;
    const pool = this.choose({
      'named symbols': this.nameChoice(nests ? 12 : 30, scope, 'symbols'),
      'dice of symbols': [10, () => dice(constant(this.random(1, 4)), die())],
      'a rolled count of symbols': [2, () => dice(this.within(0, 3, scope, 0), die())],
      'cards with symbols': [2, () => drawn()],
      'cards with symbols, some gone': [nests && 2, () => drawn(inner())],
      'a group of texts': [nests, () => node('group', { members: [member(), member()] })],
      'a sum of symbols': [nests && 3, () => arithmetic(inner(), '+', inner())],
      'symbols beside numbers': [nests, () => arithmetic(this.pool(scope, 0), '+', inner())],
      'cancelled symbols': [nests && 3, () => call('cancel', inner(), inner())],
      'each to a text': [nests && 2, () => this.toTexts('each', scope, depth)],
      'byface to a text': [nests && 2, () => this.toTexts('byface', scope, depth)],
      'an if of symbols': [nests, () => branch(this.condition(scope, 0), inner(), inner())],
      'a block that gives symbols': [nests, () => this.block(scope, depth - 1, 'symbols')],
    });
    return { ...pool, isSymbols: true };
  }

  /** `each` or `byface` over a pool of the type. `makeBody` is given the scope inside. */
  over(kind, type, scope, depth, makeBody) {
    const own = [{ name: 'face', type: type === 'pool' ? 'number' : 'text' }];
    if (kind === 'byface') own.push({ name: 'copies', type: 'number' });
    const outer = scope.filter(({ name }) => name !== 'face');
    return node(kind, { pool: this[type](scope, depth - 1), body: makeBody([...outer, ...own]) });
  }

  toTexts(kind, scope, depth) {
    const type = this.oneIn(3) ? 'pool' : 'symbols';
    return this.over(kind, type, scope, depth, (inner) => {
      const test = this.testOfName(this.pick(inner.slice(kind === 'each' ? -1 : -2)), inner);
      return branch(test, this.oneIn(2) ? named('face') : this.spelled(), this.text(inner, 0));
    });
  }

  toNumbers(kind, scope, depth) {
    return this.over(kind, 'symbols', scope, depth, (inner) => {
      const score = arithmetic(
        kind === 'each' ? constant(2) : named('copies'),
        '+',
        this.number(inner, 0),
      );
      return branch(
        this.textTest(named('face'), inner),
        score,
        this.oneIn(2) ? constant(1) : undefined,
      );
    });
  }

  textList(scope) {
    const [hasName, name] = this.nameChoice(3, scope, 'text');
    const entry = () =>
      this.choose({
        'a listed text': [6, () => this.spelled()],
        'a number among texts': [1, () => this.random(0, 2)],
        'a range among texts': [1, () => [1, 2]],
        'a listed name of a text': [hasName, () => name().name],
      });
    return Array.from({ length: this.random(1, 3) }, entry);
  }

  symbolMeasure(scope, depth, pool = this.symbols(scope, depth)) {
    const count = (trigger) => node('count', { pool, trigger });
    const simply = (name) => [1, () => call(name, pool)];
    const target = (sign) => count({ sign, target: this.text(scope, depth - 1) });
    return this.choose({
      'the size of symbols': simply('size'),
      'a match of symbols': [2, () => call('match', pool)],
      'sets of symbols': simply('sets'),
      'distinct symbols': [2, () => call('distinct', pool)],
      'a count of a text': [4, () => count({ sign: '=', target: this.spelled() })],
      'a count of a varying text': [2, () => target('=')],
      'a count of the faces without a text': [2, () => target('!=')],
      'a count of listed texts': [3, () => count({ list: this.textList(scope) })],
      'a count of a number among texts': [
        1,
        () => count({ sign: this.pick(['=', '!=']), target: oneDie(1, 2) }),
      ],
    });
  }

  /** Several functions of the same two pools, which the engine has to keep in step. */
  symbolContest() {
    const [scope, items] = [[], []];
    for (const name of ['g', 'z']) {
      items.push({ name, value: this.symbols(scope, this.random(0, 1)) });
      scope.push({ name, type: 'symbols' });
    }
    const [first, second] = [0, 1].map(() => this.symbolMeasure(scope, this.random(0, 1)));
    return block(items, node('joint', { first, second }), this.given(scope, scope));
  }

  textTest(subject, scope) {
    const against = (other) => {
      const [left, right] = this.oneIn(4) ? [other, subject] : [subject, other];
      return compare(left, this.pick(['=', '=', '!=']), right);
    };
    return this.choose({
      'a test against a text': [5, () => against(this.text(scope, -1))],
      'a text against a number': [1, () => against(oneDie(1, 2))],
      'a text in a list': [
        3,
        () => node('in', { subject, list: this.textList(scope), isNegated: this.oneIn(3) }),
      ],
    });
  }

  testOfName(entry, scope) {
    const subject = named(entry.name);
    if (entry.type === 'text') return this.textTest(subject, scope);
    if (entry.type !== 'symbols') return super.testOfName(entry, scope);
    return this.test(this.symbolMeasure(scope, 0, subject), scope, 0);
  }

  condition(scope, depth) {
    const mayNest = depth >= 0;
    return this.choose({
      'a condition of numbers': [6, () => super.condition(scope, depth)],
      'a condition of a text': [
        mayNest && 3,
        () => this.textTest(this.text(scope, depth - 1), scope),
      ],
      'a condition of a text or number': [
        depth > 0,
        () => this.textTest(this.anything(scope, depth), scope),
      ],
    });
  }

  number(scope, depth, options) {
    const [hasSymbols, symbols] = this.nameChoice(12, scope, 'symbols');
    const nests = depth > 0;
    return this.choose({
      'a number from numbers': [24, () => super.number(scope, depth, options)],
      'a measure of symbols': [nests && 8, () => this.symbolMeasure(scope, depth - 1)],
      'a measure of named symbols': [
        depth >= 0 && hasSymbols,
        () => this.symbolMeasure(scope, depth - 1, symbols()),
      ],
      'each of symbols': [nests && 2, () => this.toNumbers('each', scope, depth)],
      'byface of symbols': [nests && 2, () => this.toNumbers('byface', scope, depth)],
      'a number where a text may be': [nests && 2, () => this.misuse(scope)],
    });
  }

  /** A mistake, perhaps in a branch that is never taken. */
  misuse(scope) {
    const word = () => (this.oneIn(3) ? this.anything(scope, 0) : this.text(scope, 0));
    const pool = () => this.symbols(scope, 0);
    const modified = (modifiers) =>
      call('size', dice(constant(2), this.pick([...TEXT_DICE, ...MIXED_DICE]), modifiers));
    const mistakes = {
      arithmetic: () => arithmetic(word(), this.pick(['+', '-', '*']), constant(1)),
      'a sign': () => node('negative', { operand: word() }),
      'an order': () =>
        compare(word(), this.pick(['<', '>=']), this.oneIn(2) ? word() : constant(1)),
      'is even': () => node('is', { subject: word(), property: 'even', isNegated: false }),
      'min or max': () => call(this.pick(['min', 'max']), word(), constant(1)),
      'a condition': () => branch(word(), constant(1)),
      'a count of dice': () => dice(word(), { text: 'd2', faces: [1, 2] }),
      'a total': () => arithmetic(pool(), '*', constant(2)),
      'an ordered measure': () => call(this.pick(['highest', 'lowest', 'straight']), pool()),
      wins: () => call('wins', pool(), this.pool(scope, 0)),
      'a count by order': () =>
        node('count', { pool: pool(), trigger: { sign: '>=', target: constant(2) } }),
      'a keep': () => modified({ keeps: [{ kind: 'kh', amount: constant(1) }] }),
      'a reroll': () => modified({ reroll: { kind: 'ro' } }),
    };
    const mistake = this.choose(
      Object.fromEntries(
        Object.entries(mistakes).map(([name, make]) => [MISTAKE + name, [1, make]]),
      ),
    );
    return this.choose({
      'a misuse that is reached': [2, () => mistake],
      'a misuse that is never reached': [
        1,
        () => branch(compare(oneDie(1, 2), '=', constant(3)), mistake, oneDie(1, 2)),
      ],
    });
  }
}
