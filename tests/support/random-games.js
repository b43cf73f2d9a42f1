// Random questions with `repeat` and `turns`, whose states may have no end.
// A loop is put together from parts. Each is given a `table`, on which it defines names before the
// loop or in its round, and returns a condition that could end play.
import {
  arithmetic,
  block,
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
import { RandomOutcomes } from './random-outcomes.js';

const MOVES = [
  [-1, 1],
  [-1, -1, 1],
  [-1, 0, 1, 1],
  [-2, 1],
  [-2, -1, 1, 3],
  [0, 1, 2],
].map((faces) => ({ text: `d{${faces}}`, faces }));

const TURNS = named('turns');
const withoutTurns = (scope) => scope.filter(({ name }) => name !== 'turns');
const withTurns = (scope) => [...withoutTurns(scope), { name: 'turns', type: 'number' }];

const plus = (left, right) => arithmetic(left, '+', right);
const atLeast = (left, least) => compare(left, '>=', constant(least));
const either = (left, right) => logic(left, 'or', right);

export class RandomGames extends RandomOutcomes {
  longestBoard = 12;

  next() {
    this.starts = 0;
    return super.next();
  }

  question() {
    return this.play([]);
  }

  /** A whole roll with a loop in it. */
  play(scope) {
    // This bars explosions, whose cutoff would hide that of play.
    this.isInGame = true;
    const inner = () => this.looping(scope, 0, 'number');
    return this.choose({
      'one loop': [12, () => this.looping(scope, 0, 'result')],
      'a loop with a loop in it': [4, () => this.looping(scope, 1, 'result')],
      'one loop after another': [3, () => this.looping(scope, 0, 'result', 2)],
      'a loop in a branch': [
        1,
        () => branch(this.condition(scope, 0), inner(), this.number(scope, 0)),
      ],
      'two loops in brackets': [1, () => arithmetic(inner(), this.pick(['+', '-']), inner())],
      'a loop played twice with #': [1, () => node('times', { count: constant(2), body: inner() })],
      'a loop for each die': [
        1,
        () => this.over('each', 'pool', scope, 1, (faces) => this.looping(faces, 0, 'number')),
      ],
      'a named loop': [2, () => this.namedGame(scope)],
    });
  }

  namedGame(outer) {
    const entry = this.freshName(outer, this.pick(['number', 'text']));
    const value = this.looping([...outer, { name: entry.name }], 0, entry.type);
    const scope = [...outer, entry];
    const result = node('joint', { first: named(entry.name), second: this.number(scope, 1) });
    return block([{ name: entry.name, value }], result, this.given([entry], scope));
  }

  /** A block with loops, which may have loops `depth` deep in them. */
  looping(outer, depth, resultType, loops = 1) {
    const [scope, items] = [[...outer], []];
    for (let i = 0; i < loops; i++)
      items.push(...this.loop(scope, scope.slice(outer.length), depth));
    const own = scope.slice(outer.length);
    const readsTurns = resultType !== 'text' && !this.oneIn(3);
    const after = readsTurns || this.oneIn(4) ? withTurns(scope) : withoutTurns(scope);
    const given = this.choose({
      'nothing given after a loop': [10, () => undefined],
      'a name given after a loop': [1, () => this.testOfName(this.pick(own), after)],
      'turns given': [
        1,
        () =>
          either(
            compare(TURNS, this.pick(['<=', '=', '>=']), constant(2)),
            this.testOfName(this.pick(own), after),
          ),
      ],
    });
    const test = () => this.testOfName(this.pick(own), after);
    const isWhole = resultType === 'result';
    const result = this.choose({
      'turns itself': [readsTurns && 6, () => TURNS],
      'a number from turns': [readsTurns && 2, () => this.fromTurns(after)],
      'turns in a pair': [
        readsTurns && isWhole,
        () => node('joint', { first: this.standing(own), second: TURNS }),
      ],
      'where play ends': [
        resultType !== 'text' && 4,
        () => plus(this.standing(own, 'number'), this.number(after, 0)),
      ],
      'how play ends': [
        resultType !== 'number' && 2,
        () => branch(test(), this.spelled(), this.text(after, 0)),
      ],
      'anything after a loop': [2, () => this[resultType](after, 1)],
    });
    return block(items, result, given);
  }

  /** One of the names, or a number that is read from it. */
  standing(own, wanted) {
    const entry = this.pick(own);
    if (entry.type === 'symbols') return this.symbolMeasure([], 0, named(entry.name));
    return entry.type === 'text' && wanted
      ? this.textTest(named(entry.name), [])
      : named(entry.name);
  }

  fromTurns(scope) {
    return this.choose({
      'arithmetic on turns': [
        2,
        () => arithmetic(TURNS, this.pick(['+', '-', '*']), this.number(scope, 0)),
      ],
      'a test of turns': [2, () => this.test(TURNS, scope, 0)],
      'turns up to a bound': [1, () => call('min', TURNS, constant(3))],
      'turns inside a bracket': [1, () => this.timedBracket(scope)],
    });
  }

  timedBracket(scope) {
    const { name } = this.freshName(scope, 'small');
    return block([{ name, value: oneDie(1, 2) }], compare(named(name), '>=', TURNS));
  }

  /**
   * The items of a loop and of its start, whose names are added to the scope. `earlier` are those
   * that other loops of its block have defined.
   */
  loop(scope, earlier, depth) {
    const [before, items, outside] = [[], [], scope.length];
    const isTimed = this.oneIn(3);
    const define = (list, entry, value) => {
      list.push({ name: entry.name, value });
      scope.push(entry);
      return named(entry.name);
    };
    const inRound = () => (isTimed ? withTurns(scope) : withoutTurns(scope));
    const table = {
      scope,
      earlier,
      items,
      inRound,
      own: () => [...earlier, ...scope.slice(outside)],
      // Numbered, as a bracket that is already in the round may have taken any other name.
      start: (type, value) => define(before, { name: `${type}${++this.starts}`, type }, value),
      roll: (type, make) => {
        const entry = this.freshName(scope, type);
        return define(items, entry, make([...inRound(), { name: entry.name }]));
      },
      set: ({ name }, value) => items.push({ name, value }),
      step: (low, high) =>
        isTimed && this.oneIn(2) ? this.timedStep(inRound()) : this.within(low, high, inRound(), 1),
    };
    if (earlier.length > 0 && this.oneIn(3)) table.start('number', call('min', TURNS, constant(3)));
    const ends = Array.from({ length: depth > 0 ? 1 : this.pick([1, 1, 2]) }, () =>
      this.part(table),
    );
    if (depth > 0) ends.push(this.innerLoop(table, depth - 1));
    if (depth > 0 && this.oneIn(2)) ends.push(this.part(table));
    return [...before, { items, until: this.until(ends.filter(Boolean), isTimed) }];
  }

  timedStep(scope) {
    return this.choose({
      'turns as a step': [2, () => TURNS],
      'a step from turns': [2, () => arithmetic(plus(TURNS, oneDie(1, 2)), '%', constant(3))],
      'a step from turns in a bracket': [1, () => this.timedBracket(scope)],
    });
  }

  until(ends, isTimed) {
    // Play that seldom goes on is cut off after few rounds.
    const luck = () => atLeast(oneDie(1, this.pick([4, 10, 20, 20])), 2);
    if (ends.length === 0) return luck();
    const end = ends.reduce(either);
    return this.choose({
      'until play is decided': [3, () => end],
      'until luck runs out': [5, () => either(end, luck())],
      'until a last round': [
        isTimed && 10,
        () => either(end, compare(TURNS, this.pick(['=', '>=']), constant(this.random(1, 4)))),
      ],
      'until a round has been reached': [
        isTimed && 2,
        () => logic(either(end, luck()), 'and', atLeast(TURNS, 2)),
      ],
    });
  }

  part(table) {
    const { scope, earlier, start, roll, set, step, inRound } = table;
    const [hasEarlier, earlierName] = this.nameChoice(8, earlier, 'number');
    const first = (low, high) =>
      start('number', this.oneIn(4) ? oneDie(low, high) : constant(this.random(low, high)));
    const changed = (name, change) => {
      set(name, change(name));
      return name;
    };
    const testOf = ({ name }) =>
      this.testOfName(
        scope.find((entry) => entry.name === name),
        inRound(),
      );
    const rolled = (type) => testOf(roll(type, (inReach) => this[type](inReach, 0)));
    return this.choose({
      'a total that rises to an end': [
        3,
        () =>
          atLeast(
            changed(first(0, 2), (x) => plus(x, step(0, 2))),
            this.random(3, 5),
          ),
      ],
      'points that run out': [
        3,
        () =>
          compare(
            changed(first(3, 6), (x) => arithmetic(x, '-', step(1, 3))),
            '<=',
            constant(0),
          ),
      ],
      'a walk until it leaves a range': [
        2,
        () =>
          node('in', {
            subject: changed(first(1, 2), (x) => plus(x, step(-1, 1))),
            list: [[1, this.random(2, 3)]],
            isNegated: true,
          }),
      ],
      'a walk along a board': [3, () => this.board(table)],
      'a run of successes': [
        2,
        () =>
          atLeast(
            changed(first(0, 1), (x) => branch(atLeast(oneDie(1, 10), 2), plus(x, constant(1)))),
            2,
          ),
      ],
      'a walk round a circle': [
        2,
        () =>
          testOf(changed(first(0, 2), (x) => arithmetic(plus(x, step(0, 2)), '%', constant(3)))),
      ],
      "another loop's name, changed": [
        hasEarlier,
        () =>
          testOf(changed(earlierName(), (x) => arithmetic(plus(x, step(0, 2)), '%', constant(3)))),
      ],
      'a total without end': [4, () => void changed(first(0, 1), (x) => plus(x, step(0, 1)))],
      'a number rolled anew': [2, () => rolled(this.pick(['small', 'number', 'condition']))],
      'a pool rolled anew': [2, () => rolled(this.pick(['pool', 'symbols']))],
      'a text rolled anew': [1, () => rolled('text')],
      'a text as a state': [
        2,
        () =>
          testOf(
            changed(start('text', this.text([], -1)), (mood) =>
              branch(testOf(mood), this.oneIn(2) ? mood : this.spelled(), this.text(inRound(), 0)),
            ),
          ),
      ],
      'a pool as a state': [2, () => testOf(this.heldDice(table))],
      'symbols as a state': [
        2,
        () =>
          testOf(
            changed(start('symbols', this.symbols([], 0)), (pool) =>
              node('each', {
                pool,
                body: branch(
                  compare(named('face'), '=', this.spelled()),
                  named('face'),
                  this.text([], -1),
                ),
              }),
            ),
          ),
      ],
    });
  }

  /** A longer circle of states, in a line unless a square leads elsewhere. */
  board({ start, set }) {
    const last = this.random(4, this.longestBoard);
    const square = () => constant(this.random(1, last));
    const place = start('number', this.oneIn(4) ? oneDie(1, last) : square());
    const move = () => dice(constant(1), this.pick(MOVES));
    const isLow = () => compare(place, '<', square());
    set(place, plus(place, this.oneIn(3) ? branch(isLow(), move(), move()) : move()));
    if (this.oneIn(3)) set(place, branch(compare(place, '=', square()), square(), place));
    if (this.oneIn(3)) set(place, call('max', place, constant(1)));
    return node('in', { subject: place, list: [[1, last]], isNegated: true });
  }

  heldDice({ start, set }) {
    const die = oneDie(1, 3);
    const pool = start('pool', dice(constant(this.random(0, 2)), die.die));
    set(pool, plus(call(this.pick(['highest', 'lowest']), pool), die));
    return pool;
  }

  innerLoop({ scope, own, items, roll, inRound }, depth) {
    const afterwards = () => roll('number', () => call('min', TURNS, constant(3)));
    const nested = () => items.push(...this.loop(scope, own(), depth));
    return this.choose({
      'a loop in brackets in a round': [
        2,
        () =>
          atLeast(
            roll('number', (inReach) => this.looping(inReach, depth, 'number')),
            2,
          ),
      ],
      'a loop directly in a round': [
        2,
        () => {
          nested();
          return this.testOfName(scope.at(-1), inRound());
        },
      ],
      "an inner loop's turns": [
        1,
        () => {
          nested();
          return compare(afterwards(), '=', constant(1));
        },
      ],
    });
  }
}
