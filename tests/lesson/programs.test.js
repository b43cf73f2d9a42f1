import listings from 'pipsum:listings';
import { describe, expect, test } from 'vitest';
import { MISTAKES } from '../../web/engine/api/lesson-requests.ts';
import { LESSON_WORDS } from '../../web/i18n/lesson-words.ts';
import { programOf } from '../../web/lesson/listing/programs.ts';
import { build, LANGUAGES } from './compilers.js';
import { rowsOf, waysOfMixed } from './students.js';
import { METHODS, runMethod, SIZES } from './worker-jobs.js';

/** What "Copy program" gives, built. */
function copied(language, choices, locale = 'en') {
  const { comments } = LESSON_WORDS[locale];
  const source = programOf(listings, { mistakes: [], language, comments, ...choices });
  return build(language, [locale, ...Object.values(choices)].join('-'), source);
}

const row = (total, ways, chance) => [
  String(total),
  ...(ways === undefined ? [] : [String(ways)]),
  expect.toSatisfy((printed) => Math.abs(printed - chance) <= 1e-6 * Math.abs(chance)),
];

const tableFor = (method, { dice, faces }) =>
  rowsOf(dice, faces).map(({ total, ways, chance }) =>
    row(total, method === 'forward' ? undefined : ways, chance),
  );

describe.each(LANGUAGES)('the %s program', (language) => {
  test.each(METHODS)('for %s prints every total', async (method) => {
    const run = await copied(language, { method, dice: 4, faces: 10 });
    expect(run()).toEqual(tableFor(method, { dice: 4, faces: 10 }));
    expect(run(-1, 6)).toMatch(/^Give 0 or more dice/);
    // Python would need minutes to recurse through 11 dice.
    for (const size of SIZES.filter(
      ({ dice }) => dice < 11 || method !== 'recursion' || language !== 'python',
    )) {
      expect(run(size.dice, size.faces), JSON.stringify(size)).toEqual(tableFor(method, size));
    }
  });

  test.each([
    ['en', /more rolls than a 64-bit integer can count.*Python/s],
    ['zh-CN', /64 位整数.*Python/s],
  ])('answers for 30 dice, or says why not (%s)', async (locale, why) => {
    const run = await copied(language, { method: 'table', dice: 4, faces: 10 }, locale);
    expect(run(24, 6)).toEqual(tableFor('table', { dice: 24, faces: 6 }));
    expect(run(30, 6)).toEqual(
      language === 'python'
        ? tableFor('table', { dice: 30, faces: 6 })
        : expect.stringMatching(why),
    );
  });

  test.each(MISTAKES)('makes the mistake "%s" just as the page shows it', async (mistake) => {
    // Starting from one die changes nothing by itself.
    const others = mistake === 'fromone' ? ['edge'] : [];
    const choices = { method: 'mistaken', dice: 14, faces: 6, mistakes: [...others, mistake] };
    const { ways, chances } = runMethod(choices);
    expect(chances).not.toEqual(runMethod({ ...choices, mistakes: others }).chances);
    expect((await copied(language, choices))()).toEqual(
      Array.from(ways, (count, i) => row(14 + i, count, chances[i])),
    );
  });

  test("for one target takes the reader's modulus", async () => {
    const modulus = 10 ** 15 - 11;
    const run = await copied(language, {
      method: 'modulo',
      dice: 40,
      faces: 9,
      target: 170,
      modulus,
    });
    expect(run()).toEqual([[String(rowsOf(40, 9)[170 - 40].ways % BigInt(modulus))]]);
    expect([run(2, 6, 7), run(2, 6, 13), run(0, 6, 0)].flat(2)).toEqual(['6', '0', '1']);
    expect(run(2, 6, -1)).toMatch(/^Give a target/);
  });

  test('for different dice prints every total', async () => {
    const tableOf = (sides) => {
      const rolls = sides.reduce((all, faces) => all * faces);
      return waysOfMixed(sides).map((ways, i) => row(sides.length + i, ways, ways / rolls));
    };
    const run = await copied(language, { method: 'mixed', sides: [20, 1, 4, 7] });
    expect(run()).toEqual(tableOf([20, 1, 4, 7]));
    expect(run(2, 12)).toEqual(tableOf([2, 12]));
    expect(run(6, 0)).toMatch(/^Give each die/);
  });
});
