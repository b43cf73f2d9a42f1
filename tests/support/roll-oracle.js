// Random rolls, each as text and as the result of following every possible sequence of throws.
// A result maps totals to exact chances, as [numerator, denominator].
import { gcd } from './oracles.js';

const reduced = (top, bottom) => [top / gcd(top, bottom), bottom / gcd(top, bottom)];
const times = ([a, b], [c, d]) => reduced(a * c, b * d);
const plus = ([a, b], [c, d]) => reduced(a * d + c * b, b * d);

// Outcomes are kept by their JSON, so that lists of dice can be outcomes too.
const certain = (value) => new Map([[JSON.stringify(value), [1n, 1n]]]);

function then(result, next) {
  const all = new Map();
  for (const [key, chance] of result) {
    for (const [outcome, further] of next(JSON.parse(key))) {
      all.set(outcome, plus(all.get(outcome) ?? [0n, 1n], times(chance, further)));
    }
  }
  return all;
}

const map = (result, change) => then(result, (value) => certain(change(value)));
const oneOf = (faces) =>
  then(new Map(faces.map((_, i) => [String(i), [1n, BigInt(faces.length)]])), (i) =>
    certain(faces[i]),
  );
const sorted = (dice) => dice.toSorted((a, b) => a - b);
const sum = (dice) => dice.reduce((total, die) => total + die, 0);
const together = (results) =>
  results.reduce(
    (pool, more) => then(pool, (dice) => map(more, (added) => sorted([...dice, ...added]))),
    certain([]),
  );

const COMPARISONS = {
  '>=': (a, b) => a >= b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '<': (a, b) => a < b,
  '=': (a, b) => a === b,
};
const KEEPS = {
  kh: (dice, n) => dice.slice(Math.max(0, dice.length - n)),
  kl: (dice, n) => dice.slice(0, n),
  dh: (dice, n) => dice.slice(0, Math.max(0, dice.length - n)),
  dl: (dice, n) => dice.slice(n),
};
const DICE = {
  d3: [1, 2, 3],
  d4: [1, 2, 3, 4],
  d6: [1, 2, 3, 4, 5, 6],
  dF: [-1, 0, 1],
  'd{-2,1:2,5}': [-2, 1, 1, 5],
  'd{0,3,100}': [0, 3, 100],
};

export const DEPTH = 2;

export class RandomRolls {
  constructor(random) {
    this.random = random;
  }

  pick(choices) {
    return choices[this.random(0, choices.length - 1)];
  }

  maybe(make) {
    return this.random(0, 2) === 0 ? make() : undefined;
  }

  /** Keeps, then a count or else the sum. */
  selection(targets) {
    const keeps = Array.from({ length: this.random(0, 2) }, () => [
      this.pick(Object.keys(KEEPS)),
      this.random(0, 3),
    ]);
    const count = this.maybe(() => ({
      sign: this.pick(Object.keys(COMPARISONS)),
      target: this.pick(targets),
      failure: this.maybe(() => this.pick(targets)),
    }));
    const score = (die) =>
      Number(COMPARISONS[count.sign](die, count.target)) - Number(die === count.failure);
    return {
      keepText: keeps.flat().join(''),
      countText: count
        ? `cs${count.sign}${count.target}${count.failure === undefined ? '' : `f=${count.failure}`}`
        : '',
      keep: (dice) => keeps.reduce((left, [name, n]) => KEEPS[name](left, n), sorted(dice)),
      total: (dice) => sum(count ? dice.map(score) : dice),
    };
  }

  dice() {
    const [name, faces] = this.pick(Object.entries(DICE));
    const reroll = this.maybe(() => this.pick(['rr', 'ro']));
    const explode = this.random(0, 1) ? this.pick(['!', '!!', '!p', 'xo']) : undefined;
    const trigger = this.pick(faces.filter((face) => face > faces[0]));
    const floor = this.maybe(() => this.pick(faces));
    const { keepText, countText, keep, total } = this.selection(faces);
    const explodesLast = explode && keepText && this.random(0, 3) === 0;
    // Rerolling for good may leave only triggers, which would never end.
    if (reroll === 'rr' && faces.every((face) => face === faces[0] || face === trigger))
      return this.dice();

    const plain = oneOf(reroll === 'rr' ? faces.filter((face) => face !== faces[0]) : faces);
    const throwOne =
      reroll === 'ro' ? then(plain, (face) => (face === faces[0] ? plain : certain(face))) : plain;
    const addedAfter = (face, left) =>
      face !== trigger || left === 0
        ? certain([])
        : then(throwOne, (next) =>
            map(addedAfter(next, left - 1), (rest) => [next - Number(explode === '!p'), ...rest]),
          );
    const exploded = (face) =>
      explode
        ? map(addedAfter(face, explode === 'xo' ? 1 : DEPTH), (added) =>
            explode === '!!' ? [face + sum(added)] : [face, ...added],
          )
        : certain([face]);
    const clamped = (dice) => dice.map((die) => Math.max(die, floor ?? die));
    const roll = (count) =>
      then(together(Array(count).fill(map(throwOne, (face) => [face]))), (first) =>
        map(together((explodesLast ? keep(first) : first).map(exploded)), (dice) =>
          total(explodesLast ? clamped(dice) : keep(clamped(dice))),
        ),
      );

    const [countWritten, counts] = this.random(0, 5)
      ? this.number(0, 3)
      : ['(d3-1)', oneOf([0, 1, 2])];
    const explodeText = explode ? `${explode}==${trigger}` : '';
    const modifiers = [
      reroll,
      ...(explodesLast ? [keepText, explodeText] : [explodeText, keepText]),
      floor === undefined ? '' : `min${floor}`,
      countText,
    ];
    return [`${countWritten}${name}${modifiers.join('')}`, then(counts, roll)];
  }

  number(low, high) {
    const value = this.random(low, high);
    return [String(value), certain(value)];
  }

  group() {
    const members = Array.from({ length: this.random(2, 3) }, () =>
      this.random(0, 3) ? this.dice() : this.number(0, 5),
    );
    const { keepText, countText, keep, total } = this.selection([0, 1, 3]);
    const pool = together(members.map(([, result]) => map(result, (value) => [value])));
    return [
      `{${members.map(([text]) => text).join(', ')}}${keepText}${countText}`,
      map(pool, (totals) => total(keep(totals))),
    ];
  }

  /** Gives its text, and a map from each total to its chance. */
  next() {
    const [[a, first], [b, second]] = [this.dice(), this.dice()];
    const both = (operation) => then(first, (x) => map(second, (y) => operation(x, y) + 0));
    const [text, result] = this.pick([
      () => [a, first],
      () => [a, first],
      () => this.group(),
      () => [
        `${a} - ${b} + 2d3`,
        then(
          both((x, y) => x - y),
          (rest) => then(oneOf([1, 2, 3]), (x) => map(oneOf([1, 2, 3]), (y) => rest + x + y)),
        ),
      ],
      () => [`(${a}) * (${b})`, both((x, y) => x * y)],
      () => [`(${a}) / (abs(${b}) + 1)`, both((x, y) => x / (Math.abs(y) + 1))],
      () => [
        `(${a}) % 3 - (${b}) // 2`,
        both((x, y) => x - 3 * Math.floor(x / 3) - Math.floor(y / 2)),
      ],
      () => [`round((${a}) / 2)`, map(first, (x) => Math.sign(x) * Math.round(Math.abs(x) / 2))],
      () => [`max((${a}) / 2, ${b})`, both((x, y) => Math.max(x / 2, y))],
      () => [`(${a}) > (${b})`, both((x, y) => Number(x > y))],
      () => [
        `(${a}) <= d4 < (${b})`,
        then(oneOf([1, 2, 3, 4]), (middle) => both((x, y) => Number(x <= middle && middle < y))),
      ],
      () => [
        `3#${a}`,
        [first, first, first].reduce((total, more) => then(total, (x) => map(more, (y) => x + y))),
      ],
    ])();
    return {
      text,
      chances: [...result]
        .map(([total, chance]) => [Number(total), chance])
        .sort(([x], [y]) => x - y),
    };
  }
}
