// Random questions of every kind, with one or two ranges.
import { mentions } from './question-facts.js';
import { block } from './question-tree.js';
import { RandomGames } from './random-games.js';

// For each type of name that a range may have.
const RANGES = {
  small: [
    { from: 1, to: 3 },
    { from: 1, to: 2 },
    { from: 2, to: 2 },
    { from: 1, to: 3, step: 2 },
  ],
  number: [
    { from: 0, to: 2 },
    { from: -1, to: 1, step: 1 },
    { from: -3, to: -2 },
    { from: -2, to: 4, step: 3 },
    { from: 1, to: 6, step: 2 },
    { from: 3, to: 4, step: 5 },
  ],
};

export class RandomSweeps extends RandomGames {
  question() {
    return this.choose({
      'a sweep of one range': [3, () => this.swept(1)],
      'a sweep of two ranges': [3, () => this.swept(2)],
      "a sweep of a game's start": [1, () => this.sweptStart()],
    });
  }

  /** Makes trees until one passes, and forgets the constructs of the others. */
  firstTo(passes, make) {
    const constructs = new Set(this.constructs);
    const tree = make();
    if (passes(tree)) return tree;
    this.constructs = constructs;
    this.isInGame = false;
    return this.firstTo(passes, make);
  }

  swept(count) {
    const scope = [];
    while (scope.length < count) scope.push(this.freshName(scope, this.pick(Object.keys(RANGES))));
    const make = () =>
      this.choose({
        'a sweep without other names': [3, () => this.result(scope, 2)],
        'a sweep with other names': [4, () => this.block(scope, 1, 'result')],
        'a sweep of a pool': [2, () => this.measure(scope, 1)],
        'a sweep of a game': [5, () => this.play(scope)],
      });
    // A second range that nothing reads is a case too.
    return this.withRanges(
      this.firstTo((tree) => mentions(tree, scope[0].name), make),
      scope,
    );
  }

  /** Puts each range anywhere before the first item that reads it. */
  withRanges(tree, scope) {
    const { items, result, given } = tree.kind === 'block' ? tree : block([], tree);
    const all = [...items];
    for (const { name, type } of scope) {
      const reader = all.findIndex((item) => mentions(item, name));
      const place = this.random(0, reader < 0 ? all.length : reader);
      all.splice(place, 0, { name, range: this.pick(RANGES[type]) });
    }
    return block(all, result, given);
  }

  /** The range's own name is what the loop changes. */
  sweptStart() {
    const startsFixed = ({ items }) => items?.[0].value?.kind === 'number';
    const { items, result, given } = this.firstTo(startsFixed, () => this.play([]));
    const [{ name, value }, ...rest] = items;
    return block(
      [{ name, range: { from: value.value, to: value.value + 2 } }, ...rest],
      result,
      given,
    );
  }
}
