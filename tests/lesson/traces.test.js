import listings from 'pipsum:listings';
import { describe, expect, test } from 'vitest';
import { load } from '../../dist/lib/index.js';
import { LESSON_WORDS } from '../../web/i18n/lesson-words.ts';
import { ContentLoader } from '../../web/lesson/content.ts';
import { Scene } from '../../web/lesson/scene.ts';
import { DEFAULT_LESSON } from '../../web/lesson/state.ts';
import { Trace } from '../../web/lesson/trace.ts';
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

  test.each(['cpp', 'java', 'python'])(
    'has one line in %s for each of its steps, and no tracing',
    (language) => {
      const { names } = runMethod({ method, dice: 3, faces: 6, traced: true }).trace;
      const settings = method === 'mistaken' ? ['uncleared', 'edge', 'int32'] : [];
      const lines = listings[language][method];
      expect(lines.flatMap(({ mark }) => mark ?? []).sort()).toEqual(
        [...names, ...settings].sort(),
      );
      expect(JSON.stringify(lines.map(({ tokens }) => tokens))).not.toMatch(/step|@/);
    },
  );
});

const STORIES = [
  ...['question', 'recursion', 'memo', 'table', 'two-rows', 'window', 'forward', 'chances'].map(
    (chapter) => ({ chapter }),
  ),
  { chapter: 'two-rows', habit: 'swap' },
  { chapter: 'break', mistakes: ['uncleared', 'edge', 'int32'] },
];

describe.each(['en', 'zh-CN'])('in %s', (locale) => {
  test.each(STORIES)('every step of %j has a sentence and a picture', async (choice) => {
    const loader = new ContentLoader({ ask }, LESSON_WORDS[locale], locale);
    for (const size of [
      { dice: 0, faces: 6 },
      { dice: 3, faces: 1 },
      { dice: 4, faces: 3 },
    ]) {
      const { story } = await loader.load({ ...DEFAULT_LESSON, ...choice }, size);
      for (let step = 0; step < story.length; step++) {
        const { sentence, picture } = story.frame(step);
        const { width, height, draw } = picture(500);
        const scene = new Scene({ x: 0, y: 0, width, height });
        draw(scene);
        const challenge = story.challenge?.(step);
        expect(sentence).toMatch(locale === 'en' ? /[a-z].*\.$/ : /\p{Script=Han}.*。$/u);
        expect(
          [
            sentence,
            challenge?.prompt,
            challenge?.working,
            ...scene.shapes.map(({ text }) => text),
          ].join(),
        ).not.toMatch(/undefined|NaN/);
        expect(
          scene.shapes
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
  const { story } = await new ContentLoader({ ask }, LESSON_WORDS.en, 'en').load(
    { ...DEFAULT_LESSON, chapter },
    { dice: 3, faces: 6 },
  );
  expect(story.challenge(step).answer).toBe(answer);
});
