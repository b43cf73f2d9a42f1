import listings from 'pipsum:listings';
import { describe, expect, test } from 'vitest';
import { load } from '../../dist/lib/index.js';
import { METHODS as ALL_METHODS, MISTAKES } from '../../web/engine/api/lesson-requests.ts';
import { LESSON_WORDS } from '../../web/i18n/lesson-words.ts';
import { ContentLoader } from '../../web/lesson/chapter/content.ts';
import { judgeListingOf, listingOf, programOf, textOf } from '../../web/lesson/listing/programs.ts';
import { DisplayList } from '../../web/lesson/drawing/display-list.ts';
import { DEFAULT_LESSON, VARIANTS } from '../../web/lesson/chapter/state.ts';
import { Trace } from '../../web/lesson/walkthroughs/trace.ts';
import { rowsOf } from './students.js';
import { ask, METHODS, runMethod, SIZES } from './worker-jobs.js';

const engine = await load();

// Where each method leaves its answer: the row, and the column of the lowest total.
const ANSWER_AT = {
  recursion: () => [0, 0],
  'copy-back': (dice) => [0, dice],
  'swap-roles': (dice) => [dice % 2, dice],
  mistaken: (dice) => [dice % 2, dice],
  chances: () => [1, 0],
};

describe.each(METHODS)('%s', (method) => {
  const givesChances = method === 'forward' || method === 'chances';

  test.each(SIZES)(
    'agrees with the engine for $dice dice of $faces faces, and so does its replay',
    (size) => {
      const expected = engine.sum(size.dice, size.faces);
      const run = runMethod({ ...size, method });
      const answer = [...(givesChances ? run.chances : run.ways)];
      expect(answer).toEqual(
        Array.from(expected.outcomes, (total) =>
          givesChances
            ? expect.closeTo(expected.exactly(total).value, 15)
            : expected.exactly(total).ways,
        ),
      );

      const traced = runMethod({ ...size, method, traced: true });
      if (method === 'recursion' && size.dice === 11)
        return expect(traced.failure.reason.key).toBe('trace-too-long');
      const trace = new Trace(traced.trace);
      const [row, first] = ANSWER_AT[method]?.(size.dice) ?? [size.dice, size.dice];
      const replayed = answer.map((_, i) =>
        trace[givesChances ? 'chance' : 'count'](trace.steps.length - 1, row, first + i),
      );
      expect(replayed).toEqual(answer);
    },
  );
});

const VARIANT = { target: 10, modulus: 7, sides: [4, 6, 8] };

describe.each(['cpp', 'java', 'python'])('in %s', (language) => {
  const choicesOf = (method, locale) => ({
    ...VARIANT,
    method,
    language,
    dice: 3,
    faces: 6,
    mistakes: [],
    comments: LESSON_WORDS[locale].comments,
  });

  test.each(ALL_METHODS)('%s has one line for each of its steps, and no tracing', (method) => {
    const choices = choicesOf(method, 'en');
    const { names } = runMethod({ ...choices, traced: true }).trace;
    const others = method === 'mistaken' ? ['uncleared', 'edge', 'int32', 'answer', 'divide'] : [];
    const lines = listingOf(listings, choices);
    expect(lines.flatMap(({ mark }) => mark ?? []).sort()).toEqual([...names, ...others].sort());
    expect(textOf(listings[language][method])).not.toMatch(/step|@|NOLINT/);
  });

  test.each(ALL_METHODS)('the Chinese %s has no English comment or message', (method) => {
    const choices = { ...choicesOf(method, 'zh-CN'), mistakes: [...MISTAKES, 'late'] };
    const code = programOf(listings, choices) + textOf(judgeListingOf(listings, choices));
    const prose = code.match(/(\/\/|# ).*|"[^"\n]*[a-z] [a-z][^"\n]*"/gi) ?? [];
    expect(prose.filter((text) => !/\p{Script=Han}|\{/u.test(text))).toEqual([]);
  });
});

test.each([
  [5, 6, 17, 7],
  [30, 6, 100, 1_000_000_007],
  [3, 6, 19, 2],
])(
  'every cell for %i dice of %i faces up to total %i is its count modulo %i',
  (dice, faces, target, modulus) => {
    const trace = new Trace(
      runMethod({ method: 'modulo', dice, faces, target, modulus, traced: true }).trace,
    );
    for (let k = 1; k <= dice; k++) {
      for (const { total, ways } of rowsOf(k, faces).filter((row) => row.total <= target))
        expect(trace.count(trace.steps.length - 1, k, total)).toBe(ways % BigInt(modulus));
    }
  },
);

const STORIES = [
  ...['question', 'recursion', 'memo', 'table', 'two-rows', 'window', 'forward', 'chances'].map(
    (chapter) => ({ chapter }),
  ),
  { chapter: 'two-rows', habit: 'swap' },
  { chapter: 'break', mistakes: ['uncleared', 'edge', 'int32'] },
  ...MISTAKES.slice(3).map((mistake) => ({ chapter: 'break', mistakes: [mistake] })),
  ...VARIANTS.map((variant) => ({ chapter: 'variants', variant })),
];

describe.each(['en', 'zh-CN'])('in %s', (locale) => {
  test.each(STORIES)('every step of %j has a sentence and a picture', async (choice) => {
    const loader = new ContentLoader({ ask }, LESSON_WORDS[locale], locale);
    for (const size of [
      { dice: 0, faces: 6 },
      { dice: 3, faces: 1 },
      { dice: 4, faces: 3 },
    ]) {
      const { walkthrough } = await loader.load(
        { ...DEFAULT_LESSON, ...choice },
        {
          ...VARIANT,
          sides: choice.variant === 'mixed' ? [2, size.faces, 4] : undefined,
          ...size,
          ...(choice.variant === 'mixed' && { dice: 3 }),
        },
      );
      for (let step = 0; step < walkthrough.length; step++) {
        const { sentence, diagram } = walkthrough.frame(step);
        const { width, height, draw } = diagram({ width: [300, 700][step % 2], height: 400 });
        const displayList = new DisplayList({ x: 0, y: 0, width, height });
        draw(displayList);
        const challenge = walkthrough.challenge?.(step);
        expect(sentence).toMatch(locale === 'en' ? /[a-z].*\.$/ : /\p{Script=Han}.*。$/u);
        expect(
          [
            sentence,
            challenge?.prompt,
            challenge?.hint,
            challenge?.working,
            ...displayList.shapes.map(({ text }) => text),
          ].join(),
        ).not.toMatch(/undefined|NaN/);
        expect(
          displayList.shapes
            .flatMap(({ through, ...box }) => through ?? box)
            .every(({ x, y }) => Number.isFinite(x + y)),
        ).toBe(true);
      }
    }
  });
});

test.each([
  ['question', 4, 6n],
  ['recursion', 4, 1n],
  ['table', 62, 3n],
  ['window', 16, 2n],
  ['forward', 16, 2n],
])('"Your turn" in %s, from step %i, wants %s', async (chapter, step, answer) => {
  const { walkthrough } = await new ContentLoader({ ask }, LESSON_WORDS.en, 'en').load(
    { ...DEFAULT_LESSON, chapter },
    { dice: 3, faces: 6 },
  );
  expect(walkthrough.challenge(step).answer).toBe(answer);
});
