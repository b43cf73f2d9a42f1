import { inspect } from 'node:util';
import { describe, expect, test } from 'vitest';
import { LESSON_WORDS } from '../../web/i18n/lesson-words.ts';
import { Checker } from '../../web/lesson/check/checker.ts';
import { assumptionsOf, headlineOf } from '../../web/lesson/check/report.ts';
import { ContentLoader } from '../../web/lesson/chapter/content.ts';
import { DEFAULT_LESSON } from '../../web/lesson/chapter/state.ts';
import { gcd, seeded } from '../support/oracles.js';
import { judged, rowsOf, STUDENTS } from './students.js';
import { ask } from './worker-jobs.js';

const words = LESSON_WORDS.en;

async function check(text, given = {}) {
  const checked = await new Checker({ ask }, 'en').check(text, given);
  if (!('table' in checked)) return checked;
  return {
    roll: `${checked.hypothesis.dice}d${checked.hypothesis.faces}`,
    headline: headlineOf(checked, words),
    notes: assumptionsOf(checked, given, words).join(' '),
    causes: checked.causes?.map(({ mistakes }) => mistakes.join('+')),
    reproductions: checked.causes,
  };
}

const each = (write, between) => (rows) => rows.map(write).join(between);
const listOf =
  (write, between = ', ') =>
  (rows) =>
    `[${each(write, between)(rows)}]`;
const chunks = (items, size) =>
  items.flatMap((_, i) => (i % size === 0 ? [items.slice(i, i + size)] : []));
const fullWidth = (text) =>
  text.replace(/[!-~]/g, (narrow) => String.fromCharCode(narrow.charCodeAt(0) + 0xfee0));
const reduced = ({ ways, rolls }) => [ways, rolls].map((part) => part / gcd(ways, rolls));

const FORMATS = {
  "a judge's list": listOf(({ chance }) => chance.toFixed(5), ','),
  'doubles in full': listOf(({ chance }) => chance),
  pairs: listOf(({ total, chance }) => `[${total},${chance.toFixed(4)}]`, ','),
  tuples: listOf(({ total, chance }) => `(${total}, ${chance})`),
  "a Java list's entries": listOf(({ total, chance }) => `${total}=${chance}`),
  'a dict': (rows) => `{${each(({ total, ways }) => `${total}: ${ways}`, ', ')(rows)}}`,
  'a Counter, commonest first': (rows) =>
    `Counter({${each(({ total, ways }) => `${total}: ${ways}`, ', ')(rows.toSorted((a, b) => Number(b.ways - a.ways)))}})`,
  JSON: (rows) =>
    JSON.stringify(
      rows.map(({ total, chance }) => ({ total, chance })),
      null,
      2,
    ),
  'a JSON object': (rows) =>
    JSON.stringify(Object.fromEntries(rows.map((row) => [row.total, row.chance]))),
  "Node's console": (rows) =>
    inspect(
      rows.map(({ chance }) => chance),
      { maxArrayLength: null },
    ),
  "Node's console, with big integers": (rows) =>
    inspect(
      rows.map(({ ways }) => ways),
      { maxArrayLength: null },
    ),
  "NumPy's array": (rows) =>
    `array([${chunks(rows, 4)
      .map(each(({ chance }) => chance.toExponential(8), ', '))
      .join(',\n       ')}], dtype=float64)`,
  "NumPy's scalars": listOf(({ chance }) => `np.float64(${chance})`),
  "Python's fractions": listOf((row) => `Fraction(${reduced(row).join(', ')})`),
  'counts with spaces': each(({ ways }) => ways, ' '),
  ...Object.fromEntries(
    [2, 3, 4, 5, 8].map((size) => [
      `counts, ${size} a line`,
      (rows) =>
        chunks(rows, size)
          .map(each(({ ways }) => ways, ' '))
          .join('\n'),
    ]),
  ),
  'counts with commas': each(({ ways }) => ways, ','),
  'counts with semicolons': each(({ ways }) => ways, ';'),
  'counts with thousands': each(({ ways }) => ways.toLocaleString('en'), ' '),
  'a count a line': each(({ ways }) => ways, '\n'),
  'a chance a line, from Windows': (rows) =>
    `\uFEFF${each(({ chance }) => `${chance.toFixed(6)}\r\n`, '')(rows)}\r\n`,
  'total: chance': each(({ total, chance }) => `${total}: ${chance.toFixed(6)}`, '\n'),
  'total - chance': each(({ total, chance }) => `${total} - ${chance.toFixed(6)}`, '\n'),
  'total->count': each(({ total, ways }) => `${total}->${ways}`, '\n'),
  'total:count on one line': each(({ total, ways }) => `${total}:${ways}`, ' '),
  'from the highest total down': (rows) =>
    each(({ total, ways }) => `${total} ${ways}`, '\n')(rows.toReversed()),
  'CSV with a header': (rows) =>
    `total,ways\n${each(({ total, ways }) => `${total},${ways}`, '\n')(rows)}`,
  "a spreadsheet's CSV": each(({ total, ways }) => `${total},"${ways.toLocaleString('en')}"`, '\n'),
  'in German': each(
    ({ total, ways, chance }) =>
      `${total};${ways.toLocaleString('de')};${chance.toFixed(6).replace('.', ',')}`,
    '\n',
  ),
  'the total last': each(({ total, chance }) => `${chance.toFixed(6)} for ${total}`, '\n'),
  'a log': each(({ total, ways }) => `2024-05-01 10:15:30.250 INFO ${total} ${ways}`, '\n'),
  'CSV of chances': each(({ total, chance }) => `${total},${chance.toFixed(6)}`, '\n'),
  "the lesson's own program": each(
    ({ total, ways, chance }) => `${total}\t${ways}\t${chance.toPrecision(7)}`,
    '\n',
  ),
  'a Markdown table': (rows) =>
    `| sum | p |\n|---|---:|\n${each(({ total, chance }) => `| ${total} | ${chance.toFixed(5)} |`, '\n')(rows)}`,
  'totals over counts': (rows) =>
    [({ total }) => total, ({ ways }) => ways].map((write) => each(write, '\t')(rows)).join('\n'),
  fractions: each(({ ways, rolls }) => `${ways}/${rolls}`, ' '),
  'reduced fractions, by total': each(
    (row) => `P(${row.total}) = ${reduced(row).join(' / ')}`,
    '\n',
  ),
  'a fraction and its value': each(
    ({ total, ways, rolls, chance }) => `${total}: ${ways}/${rolls} = ${chance.toFixed(4)}`,
    '\n',
  ),
  percentages: each(({ chance }) => `${(100 * chance).toFixed(3)}%`, ', '),
  'percentages without their sign': each(
    ({ total, chance }) => `${total},${(100 * chance).toFixed(6)}`,
    '\n',
  ),
  exponents: each(({ chance }) => chance.toExponential(3), ' '),
  "Java's exponents": listOf(({ chance }) => chance.toExponential().toUpperCase()),
  'decimal commas': each(
    ({ total, chance }) => `${total}: ${chance.toFixed(5).replace('.', ',')}`,
    '\n',
  ),
  'a list with decimal commas': each(({ chance }) => chance.toFixed(5).replace('.', ','), '; '),
  sentences: each(
    ({ total, ways, rolls }) => `Sum ${total} comes up ${ways} out of ${rolls} times.`,
    '\n',
  ),
  'Chinese sentences': each(
    ({ total, chance }) => `点数和为${total}的概率是：${chance.toFixed(5)}。`,
    '\n',
  ),
  'Chinese list marks': each(({ chance }) => chance.toFixed(5), '、'),
  'full-width characters': (rows) =>
    fullWidth(listOf(({ chance }) => chance.toFixed(5), ',')(rows)),
  'a prompt and a closing line': (rows) =>
    `Enter n: ${rows[0].total}\n${each(({ total, chance }) => `${total} ${chance.toFixed(6)}`, '\n')(rows)}\n\nProcess finished with exit code 0`,
  "a judge's page": (rows) =>
    `Input\nn = ${rows[0].total}\nOutput\n${listOf(({ chance }) => chance.toFixed(5), ',')(rows)}`,
  'the whole array, from total 0': (rows) =>
    `[${'0, '.repeat(rows[0].total)}${each(({ ways }) => ways, ', ')(rows)}]`,
};

const SIZES = [
  [1, 6],
  [2, 6],
  [3, 6],
  [5, 6],
  [11, 6],
  [24, 6],
  [3, 4],
  [2, 8],
  [2, 20],
  [10, 2],
  [2, 11],
];

describe.each(Object.entries(FORMATS))('%s', (_, write) => {
  test('is read, and found right', async () => {
    for (const [dice, faces] of SIZES) {
      const rows = rowsOf(dice, faces);
      expect(await check(write(rows)), write(rows)).toMatchObject({
        roll: `${dice}d${faces}`,
        headline: `All ${rows.length} totals are right.`,
      });
    }
  });

  test('with one number changed, is found wrong just there, and no cause is made up', async () => {
    const random = seeded(13);
    for (const [dice, faces] of [
      [2, 6],
      [3, 6],
      [4, 6],
      [3, 4],
      [2, 8],
    ]) {
      const rows = rowsOf(dice, faces);
      const row = rows[random(1, rows.length - 2)];
      row.ways += 2n;
      row.chance = Number(row.ways) / Number(row.rolls);
      expect(await check(write(rows)), write(rows)).toMatchObject({
        roll: `${dice}d${faces}`,
        headline: expect.stringMatching(`^Total ${row.total}: you have .* The others are right.$`),
        causes: [],
      });
    }
  });
});

const TWO_DICE = (...middle) =>
  `[0.02778, 0.05556, 0.08333, 0.11111, 0.13889, ${middle}, 0.13889, 0.11111, 0.08333, 0.05556, 0.02778]`;

test.each([
  [
    '1 3 6 10 15 21 28 27 27 25 21 15 10 6 3 1',
    'Total 9: you have 28, it should be 25. The others are right.',
  ],
  [
    '[[2,0.03],[3,0.06],[4,0.08],[5,0.11],[6,0.14],[7,0.17],[8,0.14],[9,0.11],[10,0.08],[11,0.06],[12,0.03]]',
    'All 11 totals are right.',
  ],
  ['2 4 3 4 5 6 5 4 3 2 2', 'Total 2: you have 2, it should be 1. Also wrong: 2 more totals.'],
  [TWO_DICE('0.2'), 'All 11 totals are right.'],
  [TWO_DICE('0.16666666666666669'), 'All 11 totals are right.'],
  [TWO_DICE('0.16666'), 'Total 7: you have 0.16666, it should be 0.16667. The others are right.'],
  [TWO_DICE('0.16668'), 'Total 7: you have 0.16668, it should be 0.16667. The others are right.'],
  [TWO_DICE('0.170'), 'Total 7: you have 0.170, it should be 0.167. The others are right.'],
  [
    TWO_DICE('0.1666666667001'),
    'Total 7: you have 0.1666666667001, it should be 0.1666666666667. The others are right.',
  ],
  [TWO_DICE('-0.16667'), 'Total 7: you have -0.16667, it should be 0.16667. The others are right.'],
  [TWO_DICE('0'), 'Total 7: you have 0, it should be 0.16667. The others are right.'],
  [TWO_DICE('NaN'), 'Total 7: you have NaN, it should be 0.16667. The others are right.'],
  [TWO_DICE('17/100'), 'Total 7: you have 17/100, it should be 6/36. The others are right.'],
  [
    '1: 1\n2: 1\n3: 1\n5: 1\n6: 1',
    'Total 4: you have nothing, it should be 1. The others are right.',
  ],
  [
    '1: 1\n2: 1\n3: 1\n4: 1\n5: 1\n6: 1\n7: 2',
    'Total 7: you have 2, but it cannot be rolled. The others are right.',
  ],
])('%j is told: %s', async (text, headline) => {
  expect(await check(text)).toMatchObject({ headline });
});

test('counts past 2^53 are compared to their last digit', async () => {
  const rows = rowsOf(100, 6);
  expect(await check(each(({ ways }) => ways, ' ')(rows))).toMatchObject({
    headline: 'All 501 totals are right.',
  });
  rows[250].ways++;
  expect((await check(each(({ ways }) => ways, ' ')(rows))).headline).toMatch(/^Total 350: /);
});

test.each([
  [
    'digits that are all cut off',
    each(({ chance }) => String(chance).slice(0, 5), ' ')(rowsOf(2, 6)),
    /cut off/,
  ],
  [
    'remainders',
    each(({ ways }) => ways % 1_000_000_007n, ' ')(rowsOf(30, 6)),
    /modulo 1,000,000,007/,
  ],
  [
    'the numbers it passed over',
    `n = 2\n${TWO_DICE('0.16667')}\nsum: 1.0`,
    /Not checked.*: 2, 1\.0\./,
  ],
  ['the dice', TWO_DICE('0.16667'), /Assumed 2 dice of 6 faces, for a list of 11 numbers/],
])('a right answer says what was allowed for or assumed: %s', async (_, text, notes) => {
  expect(await check(text)).toMatchObject({
    headline: expect.stringMatching(/^All/),
    notes: expect.stringMatching(notes),
  });
});

test('dice that are given are not second-guessed', async () => {
  expect(await check(TWO_DICE('0.16667'), { dice: 3, faces: 6 })).toMatchObject({
    roll: '3d6',
    headline: expect.stringMatching(/^Total 3: you have 0.02778, it should be 0.00463\./),
    causes: [],
  });
  expect(await check(TWO_DICE('0.16667'), { faces: 3 })).toMatchObject({ roll: '5d3' });
  expect(await check(TWO_DICE('0.16667'), { dice: 1, faces: 11 })).toMatchObject({ roll: '1d11' });
});

test('right values beside totals counted from 0 are told as that', async () => {
  const text = each(({ ways }, index) => `${index}: ${ways}`, '\n')(rowsOf(3, 6));
  expect((await check(text)).headline).toMatch(/each stands beside a total that is 3 too low/);
});

describe.each(Object.entries(STUDENTS))(
  "a student's program with %s",
  (cause, { dice, program }) => {
    test.each(dice)('is recognised at %i dice', async (count) => {
      for (const text of [judged(program(count)), JSON.stringify(program(count))]) {
        const { roll, causes } = await check(text);
        expect({ roll, causes }, text).toEqual({
          roll: `${count}d6`,
          causes: expect.arrayContaining([cause]),
        });
      }
    });

    test('is not blamed for it once one digit differs', async () => {
      const chances = program(dice[0]);
      chances[2] += 0.001;
      expect((await check(judged(chances))).causes).not.toContain(cause);
    });

    test('leads to a step that shows the mistake', async () => {
      const { reproductions } = await check(JSON.stringify(program(dice[0])));
      const { mistakes, step, ...size } = reproductions.find(
        (one) => one.mistakes.join('+') === cause,
      );
      const load = (some) =>
        new ContentLoader({ ask }, words, 'en').load(
          { ...DEFAULT_LESSON, chapter: 'break', mistakes: some },
          size,
        );
      const { walkthrough } = await load(mistakes);
      expect(walkthrough.frame(step).sentence).toMatch(/but should/);
      expect(walkthrough.frame(step - 1).sentence).not.toMatch(/but should/);
    });
  },
);

test('counts that overflow 32 or 64 bits are recognised', async () => {
  for (const [bits, dice, cause] of [
    [32, 14, 'int32'],
    [32, 40, 'int32'],
    [64, 30, ''],
  ]) {
    const text = each(({ ways }) => BigInt.asIntN(bits, ways), ' ')(rowsOf(dice, 6));
    expect(await check(text)).toMatchObject({ roll: `${dice}d6`, causes: [cause] });
  }
});

test.each(
  [
    ['Segmentation fault', 'noNumbers'],
    ['0.16667', 'oneNumber'],
    ['[0.02778,0.05556,…]', 'elided'],
    ['[0.02778, 0.05556, ..., 0.05556, 0.02778]', 'elided'],
    [inspect(rowsOf(30, 6).map(({ chance }) => chance)), 'elided'],
    ['0.027780.055560.08333', 'badNumber'],
    ['1e999999999 1 1', 'badNumber'],
    [
      each(({ total, ways }) => `${total}: ${ways.toLocaleString('fr')}`, '\n')(rowsOf(6, 6)),
      'unevenLine',
    ],
    [`${TWO_DICE('0.16667')}\n${TWO_DICE('0.16667')}`, 'severalLists'],
    [[1, 2].map((dice) => FORMATS['total: chance'](rowsOf(dice, 6))).join('\n'), 'repeatedTotal'],
    ['1 2 '.repeat(2 ** 18) + '1', 'tooLong'],
    ['１'.repeat(2 ** 19), 'tooLong'],
    ['1 2 '.repeat(2 ** 18), 'tooManyDice'],
  ].map(([text, problem]) => ({ start: text.slice(0, 30), text, problem })),
)('$start is refused: $problem', async ({ text, problem }) => {
  expect(await check(text)).toMatchObject({ problem });
});

test('any jumble of numbers and marks gets a verdict or a reason', async () => {
  const pieces = [...'0112369.,,  \n\n/%e-[]():=', '0.5', '36', 'nan', '-inf', '1e-320', '1e308'];
  const random = seeded(5);
  for (let trial = 0; trial < 400; trial++) {
    const text = Array.from(
      { length: random(1, 24) },
      () => pieces[random(0, pieces.length - 1)],
    ).join('');
    const { headline, notes = '', problem } = await check(text);
    expect(
      `${headline ?? words.check.problems[problem][0]} ${notes}`,
      JSON.stringify(text),
    ).not.toMatch(/undefined|NaN|Infinity/);
  }
});
