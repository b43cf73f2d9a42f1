import { deflateSync, inflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { firstDiceIn } from '../../web/page/calculate/dice-term.ts';
import { withHidden } from '../../web/chart/outputs/output-choice.ts';
import { CHAPTERS, DEFAULT_LESSON, VARIANTS } from '../../web/lesson/chapter/state.ts';
import { MISTAKES } from '../../web/engine/api/lesson-requests.ts';
import { readCalculator, writeCalculator } from '../../web/page/links/calculator-link.ts';
import { readLesson, writeLesson } from '../../web/page/links/lesson-link.ts';
import { readProgram, writeProgram } from '../../web/page/links/program-link.ts';
import { writeFragment } from '../../web/page/links/fragment.ts';
import { pack, unpack } from '../../web/page/links/packing.ts';
import { seeded } from '../support/oracles.js';

test('any text comes back from a link as it went in', () => {
  const pieces = [...'d%25&=#+ ().火🎲\n<', 'z=', 'roll='];
  const random = seeded(3);
  for (let trial = 0; trial < 500; trial++) {
    const text = () =>
      Array.from({ length: random(0, 40) }, () => pieces[random(0, pieces.length - 1)]).join('');
    const rolls = [text(), text()];
    const { hash } = new URL(
      `http://localhost/#${pack(writeFragment(rolls.map((roll) => ['roll', roll])))}`,
    );
    const fragment = unpack(hash.slice(1));
    expect(fragment.all('roll').map(({ value }) => value)).toEqual(rolls);
    expect(fragment.problems).toEqual([]);
  }
});

/** For each tab: a random state, and how its link is written and read. */
function tabsOf(random) {
  const pick = (...choices) => choices[random(0, choices.length - 1)];
  const text = (most) =>
    Array.from({ length: random(1, most) }, () =>
      pick(...'d%25&=#+ ()[]{}"\\.火🎲<', 'z=', 'step=1'),
    ).join('');
  const chart = () => {
    const kind = pick('exactly', 'at-least', 'at-most', 'more-than', 'less-than', 'between');
    const low = pick(random(-99, 99), random(-99, 99) / 7, 1e-7, 1 - 2 ** 53);
    return {
      settings: {
        view: pick('exactly', 'at-least', 'at-most'),
        log: pick(true, false),
        normal: pick(true, false),
        zoom: pick(undefined, { low, high: low + random(0, 9) }),
      },
      question: {
        kind,
        first: pick(undefined, '', text(5)),
        modulus: pick(undefined, '', text(9)),
        second: kind === 'between' ? text(5) : undefined,
      },
    };
  };
  const calculator = () => {
    const rolls = Array.from({ length: random(1, 12) }, () => text(30));
    const throwing = pick(undefined, {
      count: pick(0, random(1, 1e6)),
      seed: text(9),
      isSeedRandom: pick(true, false),
    });
    return { rolls, selected: random(0, rolls.length - 1), throwing, ...chart() };
  };
  const lesson = () => {
    const chapter = pick(...CHAPTERS);
    const variant = chapter === 'variants' ? pick(...VARIANTS) : undefined;
    return {
      ...DEFAULT_LESSON,
      chapter,
      ...(chapter === 'check'
        ? { output: `${text(99)}\n`, outputDice: pick('', text(3)), outputFaces: pick('', text(3)) }
        : { dice: text(3), faces: text(3) }),
      ...(variant === 'mixed' && { variant, sides: text(9) }),
      ...(variant && variant !== 'mixed' && { variant, target: text(3), modulus: text(9) }),
      ...(chapter === 'race' && {
        laps: pick('', 'table 1:14:4e-7 2:49:0.0006; recursion 2:time:5.3'),
      }),
      listing: pick('method', 'judge'),
      step: random(0, 999),
      habit: chapter === 'two-rows' ? pick('copy', 'swap') : 'copy',
      mistakes: chapter === 'break' ? MISTAKES.filter(() => pick(true, false)) : [],
      code: pick('cpp', 'java', 'python'),
    };
  };
  const program = () => {
    const plot = pick('chances', 'means', 'transposed');
    let hidden = [];
    for (let clicks = random(0, 20); clicks > 0; clicks--)
      hidden = withHidden(hidden, random(0, 12), pick(true, true, false));
    const from = plot === 'transposed' ? pick(undefined, random(-9, 9)) : undefined;
    return {
      text: `${text(200)}\n\t${text(9)}`,
      choice: { plot, selected: random(0, 300), hidden, from },
      ...chart(),
    };
  };
  return {
    calculator: [calculator, writeCalculator, readCalculator],
    lesson: [lesson, writeLesson, readLesson],
    program: [program, writeProgram, readProgram],
  };
}

describe.each(Object.entries(tabsOf(seeded(8))))('the link of the %s', (_, [make, write, read]) => {
  test('gives back any state', () => {
    for (let trial = 0; trial < 300; trial++) {
      const state = make();
      const { hash } = new URL(`http://localhost/#${pack(writeFragment(write(state)))}`);
      const fragment = unpack(hash.slice(1));
      expect(read(fragment), hash).toEqual(state);
      expect(fragment.problems, hash).toEqual([]);
    }
  });

  test('however mangled, gives a state whose own link is sound', () => {
    const random = seeded(4);
    for (let trial = 0; trial < 500; trial++) {
      const link = [...writeFragment(write(make()))];
      for (let cuts = random(1, 6); cuts > 0; cuts--)
        link.splice(
          random(0, link.length),
          random(0, 9),
          ['', '%', '&', '=', '-', '9999999999999999999', '%F0'][random(0, 6)],
        );
      const fragment = unpack(link.join(''));
      const pairs = write(read(fragment));
      for (const { start, end } of fragment.problems)
        expect(0 <= start && start < end && end <= fragment.text.length, fragment.text).toBe(true);
      const again = unpack(writeFragment(pairs));
      expect([write(read(again)), again.problems], fragment.text).toEqual([pairs, []]);
    }
  });
});

test('a packed link is noticed wherever it is cut', () => {
  const packed = pack(
    writeFragment([['roll', Array.from({ length: 200 }, (_, i) => `d${i}`).join('+')]]),
  );
  for (let length = 2; length < packed.length; length++) {
    expect(unpack(packed.slice(0, length)).problems, `at ${length}`).toMatchObject([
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

test('a packed link is noticed whichever character is changed, and agrees with zlib', () => {
  const text = writeFragment([
    ['program', Array.from({ length: 99 }, (_, i) => `output d${i}`).join('\n')],
  ]);
  const packed = pack(text);
  expect(inflateSync(Buffer.from(packed.slice(2), 'base64url')).toString()).toBe(text);
  expect(unpack(`z=${deflateSync(text).toString('base64url')}`).text).toBe(`${text}&&`);
  for (let at = 2; at < packed.length; at++) {
    const changed = unpack(
      packed.slice(0, at) + (packed[at] === 'A' ? 'g' : 'A') + packed.slice(at + 1),
    );
    expect(changed.problems.length === 1 || changed.text === `${text}&&`, `at ${at}`).toBe(true);
  }
  expect(unpack(packed.slice(0, packed.length / 2)).has('program')).toBe(true);
});

test('a link that unpacks to too much is refused', () => {
  const bomb = deflateSync(`roll=${'1'.repeat(40 * 2 ** 20)}`).toString('base64url');
  expect(unpack(`z=${bomb}`).problems).toMatchObject([{ is: 'cutShort' }]);
});
