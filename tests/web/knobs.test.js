import { expect, test } from 'vitest';
import { load } from '../../dist/lib/index.js';
import { withRoll } from '../../web/elements/roll-attribute.ts';
import { firstDiceIn } from '../../web/page/calculate/dice-term.ts';
import { heightOf, specOf } from '../../web/page/share/element-spec.ts';
import { knobsIn, stepped, withValue } from '../../web/ui/knobs/definitions.ts';
import { asNumber, asRange, sliderEnds } from '../../web/ui/knobs/ranges.ts';
import { readNumeral } from '../../web/ui/knobs/typed-numeral.ts';
import { seeded } from '../support/oracles.js';

const dice = await load();

const summaryOf = (roll) =>
  knobsIn(roll)
    .map(({ name, value, high, step }) =>
      [name, value.text, high?.text, step?.text].filter(Boolean).join(' '),
    )
    .join('; ');

async function fails(roll) {
  try {
    dice.sweep(roll);
    return false;
  } catch {
    return true;
  }
}

test.each([
  ['bonus = 5, d20 + bonus', 'bonus 5'],
  ['a=-2,b=+3,c=− 4,e=.5,f=1.25,d6+a+b+c+e+f', 'a -2; b 3; c -4; e .5; f 1.25'],
  ['加值＝５，ｄ２０＋加值', '加值 5'],
  ['Сила = 2、würfel_2 = 3, 🎲 = 1, d6', 'Сила 2; würfel_2 3; 🎲 1'],
  ['/roll ac = 15,\r\n  bonus = 5,\r\n  d20 + bonus >= ac', 'ac 15; bonus 5'],
  ['[[n = 3, nd6]]', 'n 3'],
  ['a = 5 [a 6" pole, x = 1,], b = 2 ["], d6', 'a 5; b 2'],
  ['t = "[, x = 1,", b = 2, d6', 'b 2'],
  ['r = d6, x = 5 + d4, y = 2d6, z = 3#d6, k = 1, r', 'k 1'],
  ['r = (x = 1, y = 2, x + y), g = {1, 2}kh1, k = 3, r', 'k 3'],
  ['hp = 9, repeat hp = hp - d6, x = 1, y = 2 until hp <= 0, k = 3, turns', 'hp 9; k 3'],
  ['repeat x = 1, repeat y = 2 until 1, z = 3 until 1, k = 4, turns', 'k 4'],
  ['n = 1..10, ac = 10 … 20 STEP 2, nd6', 'n 1 10; ac 10 20 2'],
  ['n = 2, nd6 = 7 # so, k = 3, too', 'n 2'],
  ['n = 2, N = d2 # so, k = 3, too', 'n 2'],
  ['s = 0, d(s) + (', 's 0'],
  ['3d6', ''],
  ['n = 3', ''],
  ['d6 = 3, 2d6', ''],
  ['(n = 3, nd6)', ''],
  ['d6 # n = 3, k = 2, d6', ''],
])('%j has the knobs %j', (roll, expected) => {
  expect(summaryOf(roll)).toBe(expected);
});

test('each knob is the place that the engine reads as that name', () => {
  const random = seeded(17);
  const pick = (...choices) => choices[random(0, choices.length - 1)];
  for (let trial = 0; trial < 300; trial++) {
    const gap = () => pick('', ' ', '\r\n', '\u3000');
    const numbers = [];
    const items = ['a', 'Bonus', '加值', 'ж_2', 'dc'].map((name) => {
      const isNumber = random(0, 1) === 1;
      if (isNumber) numbers.push(name);
      const value = isNumber
        ? pick('3', '-2', '１２', '0.5', '+ 1', '4 [x = 1, y]')
        : pick('d2', '1 + d2', '(q = 1, q)', 'max(1, 2)', '"p = 1, q"', '2#d2');
      const definition = `${gap()}${name}${gap()}${pick('=', '＝')}${gap()}${value}`;
      return isNumber || random(0, 3) > 0 ? definition : `repeat ${name} = 1 until d2 > 0`;
    });
    const roll = `${pick('', '/r ', '!roll ', '/gmr ', '/blindroll ')}${items.join(pick(',', '，'))}, d2${pick('', ' # z = 1, z')}`;
    const knobs = knobsIn(roll);
    expect(
      knobs.map(({ name }) => name),
      roll,
    ).toEqual(numbers);
    for (const knob of knobs) {
      const { outputs } = dice.sweep(withValue(roll, knob, '7..8'));
      expect(
        outputs.map(({ values }) => values),
        roll,
      ).toEqual([{ [knob.name]: 7 }, { [knob.name]: 8 }]);
    }
  }
});

test.each([
  ['0', -1, '-1'],
  ['0.9', 1, '1.0'],
  ['1.0', 1, '1.1'],
  ['-0.01', 1, '0.00'],
  ['.5', -10, '-0.5'],
  ['-.5', 1, '-0.4'],
  ['9007199254740992', 1, '9007199254740993'],
])('%s and %i steps make %s', (number, by, expected) => {
  expect(stepped(number, by)).toBe(expected);
});

test.each([
  [' －１２ ', { text: '-12' }],
  ['1,000', { text: '1000' }],
  ['0.50', { text: '0.50' }],
  ['3.', { text: '3' }],
  ['1/4', { text: '0.25' }],
  ['1/3', { problem: 'tooLong' }],
  ['1,5', { problem: 'comma' }],
  ['d6', { problem: 'notANumber' }],
])('%j typed into a knob is %j', (typed, expected) => {
  expect(readNumeral(typed)).toEqual(expected);
});

test.each([
  ['bonus = 5, d20 + bonus', '0..10'],
  ['bonus = 0, d20 + bonus', '0..10'],
  ['bonus = -2, d20 + bonus', '-7..3'],
  ['ac = 15, d20 >= ac', '10..20'],
  ['n = 3, nd6', '1..10'],
  ['骰数 = 3, (骰数)d6', '1..10'],
  ['s = 4, 2d(s)', '1..10'],
  ['s = 100, d(s)', '50..150 step 10'],
  ['s = 50, d(s)', '10..100 step 10'],
  ['x = -2, 6 / x', '-7..-1'],
  ['t = 5, d6!>=(t)', '2..10'],
  ['hand = 5, draw(hand, d7)', '1..7'],
  ['n = 1..3, k = 2, nd6kh(k)', '0..10'],
])('the last knob of %j becomes %s, which is no error', async (roll, range) => {
  const knob = knobsIn(roll).at(-1);
  const swept = await asRange(roll, knob, fails);
  expect(swept).toBe(withValue(roll, knob, range));
  expect(dice.sweep(swept).outputs.length).toBeGreaterThan(1);
  expect(asNumber(swept, knobsIn(swept).at(-1), Number(knob.value.text))).toBe(roll);
});

test('a roll that is an error anyway still gets a range', async () => {
  const roll = 'n = 3, nd6 +';
  expect(await asRange(roll, knobsIn(roll)[0], fails)).toBe('n = 1..10, nd6 +');
});

test.each([
  ['n = 10..20 step 2 [ac], d6', undefined, 'n = 14 [ac], d6'],
  ['n = 1..3, d6', 9, 'n = 2, d6'],
  ['n = 5..1, d6', undefined, 'n = 5, d6'],
])('%j, once %j, goes back to %j', (roll, earlier, expected) => {
  expect(asNumber(roll, knobsIn(roll)[0], earlier)).toBe(expected);
});

test.each([
  ['n = 3, nd6', [1, 10]],
  ['n = 3, 3d6 + n', [0, 10]],
  ['n = -20, n', [-40, 40]],
  ['p = 0.25, p', [0, 1]],
])('the slider of %j spans %j', (roll, ends) => {
  expect(sliderEnds(roll, knobsIn(roll)[0])).toEqual(ends);
});

test.each([
  ['n = 3, nd6', { count: '4' }, 'n = 4, nd6'],
  ['骰数 = 3, 骰数d6', { count: '4' }, '骰数 = 4, 骰数d6'],
  ['N = 3, (n)d6', { faces: '8' }, 'N = 3, (n)d8'],
  ['n = 3, (n + 1)d6', { faces: '8' }, 'n = 3, (n + 1)d8'],
  ['n = 3, (min(n, 10))d6', { faces: '8' }, 'n = 3, (min(n, 10))d8'],
  ['s = 6, 2d(s)', { faces: '8' }, 's = 8, 2d(s)'],
  ['s = 6, 2d(s)', { count: '3' }, 's = 6, 3d(s)'],
  ['würfel = 2, hit_d = 1, d6 + würfel', { count: '3' }, 'würfel = 2, hit_d = 1, 3d6 + würfel'],
  ['n_d4 = 2, (n_d4)d4', { count: '3' }, 'n_d4 = 3, (n_d4)d4'],
  ['n_d4 = 2, (n_d4)d4', { faces: '8' }, 'n_d4 = 2, (n_d4)d8'],
  ['4dFcs=1', { count: '3' }, '3dFcs=1'],
])('beside knobs, the picker turns %j with %j into %j', (roll, change, expected) => {
  expect(firstDiceIn(roll).rewrite(change)).toBe(expected);
});

test.each([
  ['count(draw(5, d{1..13:4}), 1)', true],
  ['n = 7, draw(min(n, 5),\n  d(60))', true],
  ['d20adv + 5', true],
  ['d20 劣势', true],
  ['draw(d4, d10)', false],
  ['d20 + 5', false],
  ['d20 distance', false],
  ['2d20adv', false],
])('the first die of %j must stay single: %s', (roll, isSingle) => {
  expect(firstDiceIn(roll).isSingle).toBe(isSingle);
});

test('a snippet with controls has room for its knobs', () => {
  const rolls = [
    ['roll', 'a = 1, b = 2, d6'],
    ['roll', 'c = 3, d6'],
  ];
  expect(heightOf(specOf([...rolls, ['controls', '1']]))).toBe(608);
  expect(heightOf(specOf(rolls))).toBe(360);
});

test('a knob changes only its own roll of an attribute', () => {
  expect(withRoll(' n=1,n ;; n=1,n\n；n=1,n;', 2, 'n=10,n')).toBe(' n=1,n ;; n=10,n\n；n=1,n;');
});
