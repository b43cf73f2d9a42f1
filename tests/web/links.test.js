import { expect, test } from 'vitest';
import { firstDiceIn } from '../../web/page/dice-term.ts';
import { writeFragment } from '../../web/page/links/fragment.ts';
import { pack, unpack } from '../../web/page/links/packing.ts';
import { seeded } from '../support/oracles.js';

test('any text comes back from a link as it went in', async () => {
  const pieces = [...'d%25&=#+ ().火🎲\n<', 'z=', 'roll='];
  const random = seeded(3);
  for (let trial = 0; trial < 500; trial++) {
    const text = () =>
      Array.from({ length: random(0, 40) }, () => pieces[random(0, pieces.length - 1)]).join('');
    const rolls = [text(), text()];
    const { hash } = new URL(
      `http://localhost/#${await pack(writeFragment(rolls.map((roll) => ['roll', roll])))}`,
    );
    const fragment = await unpack(hash.slice(1));
    expect(fragment.all('roll').map(({ value }) => value)).toEqual(rolls);
    expect(fragment.problems).toEqual([]);
  }
});

test('a packed link is noticed wherever it is cut', async () => {
  const packed = await pack(
    writeFragment([['roll', Array.from({ length: 200 }, (_, i) => `d${i}`).join('+')]]),
  );
  for (let length = 2; length < packed.length; length++) {
    expect((await unpack(packed.slice(0, length))).problems, `at ${length}`).toMatchObject([
      { is: 'cutShort' },
    ]);
  }
});

test.each([
  ['3d6+2', { count: '10' }, '10d6+2'],
  ['2 + d% - d4', { count: '3' }, '2 + 3d% - d4'],
  ['4dF', { faces: '8' }, '4d8'],
  ['2.5d6', { count: '2' }, '2d6'],
  ['3d', { count: '4' }, '4d6'],
  ['4dFkh1 red', { count: '2' }, '2dFkh1 red'],
  ['2d{1,2}!', { count: '3' }, '3d{1,2}!'],
  ['5', { faces: '8' }, '5d8'],
  ['', { count: '2' }, '2d6'],
  ['words', { count: '2' }, '2d6+words'],
])('the picker turns %j with %j into %j', (roll, change, expected) => {
  expect(firstDiceIn(roll).rewrite(change)).toBe(expected);
});
