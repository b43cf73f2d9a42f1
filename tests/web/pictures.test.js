import { csvParse } from 'd3-dsv';
import { describe, expect, test, vi } from 'vitest';
import { sidesOf } from '../../web/chart/data/joint-sides.ts';
import { readMember } from '../../web/chart/data/members.ts';
import { DEFAULT_QUESTION } from '../../web/chart/data/question.ts';
import { JointBlocks } from '../../web/chart/pictures/joint-blocks.ts';
import { mergeNames } from '../../web/chart/pictures/merge-names.ts';
import { RollsController } from '../../web/controllers/rolls-controller.ts';
import { PAGE_WORDS } from '../../web/i18n/page-words.ts';
import { FORMATS } from '../../web/page/export/formats.ts';
import { TextExport } from '../../web/page/export/text-export.ts';

// With no worker, a roll may take only 100 ms, which a busy machine could pass.
vi.spyOn(performance, 'now').mockReturnValue(0);

async function controllerOf(...texts) {
  const outcomes = [];
  const rolls = new RollsController('en', {
    onChange() {},
    onSettled: (one) => outcomes.push(one),
  });
  rolls.setRolls(texts);
  // A guard against hangs only.
  await vi.waitUntil(() => outcomes.length === texts.length, { timeout: 60_000, interval: 5 });
  expect(outcomes.flatMap(({ error }) => error?.message ?? [])).toEqual([]);
  return rolls;
}

/** With a zoom that holds none of their outcomes, since it is not theirs. */
async function exportOf(format, ...texts) {
  const series = (await controllerOf(...texts)).series({ ...DEFAULT_QUESTION, first: '4' });
  return new TextExport(FORMATS[format], series, { low: 99, high: 99 }, PAGE_WORDS.en).toString();
}

async function csvOf(columns, ...texts) {
  const rows = csvParse((await exportOf('csv', ...texts)).slice(1));
  return rows.map((row) => columns.map((column) => row[column]));
}

const jsonOf = async (text) => JSON.parse(await exportOf('json', text)).rolls;

test.each([
  ['p = 2d6, joint(highest(p, 1), p)', ['highest(p, 1)', 'p']],
  ['ｊｏｉｎｔ（d{"a,)"}，\n d6） # x, y', ['d{"a,)"}', 'd6']],
  ['joint(d6, d6)', ['First value', 'Second value']],
  ['joint(d6, d8) # joint(a, b)', ['First value', 'Second value']],
])('the values of %j are called %j', (roll, sides) => {
  expect(sidesOf(roll, PAGE_WORDS.en)).toEqual(sides);
});

test('merged names keep the order of each roll', () => {
  expect(
    mergeNames([
      ['strong', 'miss'],
      ['crit', 'STRONG', 'weak', 'miss', 'fumble'],
    ]),
  ).toEqual(['crit', 'strong', 'weak', 'miss', 'fumble']);
});

test('each block of pairs shows the likeliest in it', async () => {
  const [{ result }] = (await controllerOf('a = 2d40, b = 20d6, joint(a, a + b)')).series();
  const { joint } = result;
  const blocks = new JointBlocks(joint);
  const peaks = new Map();
  for (let row = 0; row < joint.first.size; row++) {
    for (let column = 0; column < joint.second.size; column++) {
      const block = blocks.blockOf(row, column);
      peaks.set(block, Math.max(peaks.get(block) ?? 0, Number(joint.chanceAt(row, column).ways)));
    }
  }
  // The far tails of the second value are not drawn.
  expect(peaks.delete(NaN)).toBe(true);
  expect(peaks.size).toBe(40 * (blocks.columns.starts.length - 1));
  for (const [block, ways] of peaks) {
    expect(blocks.blockOf(...blocks.cellOf(block))).toBe(block);
    expect(Number(joint.chanceAt(...blocks.cellOf(block)).ways)).toBe(ways);
  }
});

test.each([
  ['n=4,m=-1', 'n = 4, m = -1, nd2 + m'],
  [' M = 0, x = 9, Ｎ = 2', 'n = 2, m = 0, nd2 + m'],
  ['n=3,m=0', undefined],
  ['n=8,m=0', undefined],
  ['n=4', undefined],
])('the values %j open %j', async (member, opened) => {
  const text = 'n = 2..6 step 2, m = -1..0, nd2 + m';
  const rolls = await controllerOf(text);
  rolls.setSweepView({ member: readMember(member) });
  const [{ name, sweep }] = rolls.series();
  expect([name, sweep === undefined]).toEqual([opened ?? text, opened !== undefined]);
});

describe('exports of named outcomes', () => {
  const ROLL = 'd{"=1+1", "a|b, *c*", "":2}';

  test('CSV keeps them as text, and gives them no total', async () => {
    expect(await csvOf(['Total', 'Outcome', 'Ways', 'Chance', 'At least'], ROLL)).toEqual([
      ['', "'=1+1", '1', '0.25', ''],
      ['', 'a|b, *c*', '1', '0.25', ''],
      ['', "'(blank)", '2', '0.5', ''],
    ]);
  });

  test('Markdown escapes them, and the others keep them as they are', async () => {
    expect(await exportOf('markdown', ROLL)).toContain(
      '| Outcome | Ways | Chance |\n| --: | --: | --: |\n| =1+1 | 1 | 25% |\n| a\\|b, \\*c\\* | 1 | 25% |\n| (blank) | 2 | 50% |\n',
    );
    expect(await exportOf('lines', ROLL)).toBe('=1+1: 0.25\na|b, *c*: 0.25\n(blank): 0.5\n');
    const [roll] = await jsonOf(ROLL);
    expect(Object.keys(roll)).toEqual(['roll', 'exact', 'cutoff', 'allRolls', 'names', 'outcomes']);
    expect(roll.outcomes[2]).toMatchObject({ name: '', ways: '2', chance: 0.5 });
  });
});

describe('exports of pairs', () => {
  const ROLL = 'r = d3, joint(r, if r > 1 then "@hi" else "lo")';

  test('list the possible ones', async () => {
    expect(await csvOf(['Total', 'Second value', 'Ways', 'At most'], ROLL)).toEqual([
      ['1', 'lo', '1', ''],
      ['2', "'@hi", '1', ''],
      ['3', "'@hi", '1', ''],
    ]);
    expect(await exportOf('lines', 'r = d2, joint(r > 1, 5*r)')).toBe('no, 5: 0.5\nyes, 10: 0.5\n');
    const [roll] = await jsonOf(ROLL);
    expect(roll).toMatchObject({ first: { mean: 2 }, second: { names: ['@hi', 'lo'] } });
    expect(roll).not.toHaveProperty('correlation');
    expect(roll.pairs[0]).toMatchObject({ first: 1, second: 'lo', ways: '1' });
  });

  test('are a two-way table in Markdown, unless that would be too wide', async () => {
    expect(await exportOf('markdown', ROLL)).toContain(
      '| 3 | 33.33% | 0% | 33.33% |\n| Any | 66.67% | 33.33% | 100% |\n',
    );
    expect(await exportOf('markdown', 'r = d200, joint(r, r+1)')).toContain(
      '| r | r+1 | Ways | Chance |\n| --: | --: | --: | --: |\n| 1 | 2 | 1 | 0.5% |\n',
    );
  });
});

describe('exports of sweeps', () => {
  test('CSV has a row for each member, in columns that mixed rolls share', async () => {
    const columns = ['n', 'k', 'Question', 'Answer', 'Outcome', 'Ways', 'Chance', 'Mean'];
    expect(
      await csvOf(
        columns,
        'n = 2..3, nd2',
        'k = 1..1, d4 > k',
        'n = 1..2, if d2 > n then "a" else "b"',
      ),
    ).toEqual([
      ['2', '', 'at least 4', '', '', '1', '0.25', '3'],
      ['3', '', 'at least 4', '', '', '7', '0.875', '4.5'],
      ['', '1', '', 'yes', '', '3', '0.75', ''],
      ['1', '', '', '', 'a', '1', '0.5', ''],
      ['1', '', '', '', 'b', '1', '0.5', ''],
      ['2', '', '', '', 'a', '0', '0', ''],
      ['2', '', '', '', 'b', '2', '1', ''],
    ]);
  });

  test('Markdown has the grid, and says what its cells are', async () => {
    expect(await exportOf('markdown', 'n = 1..2, m = 1..2, nd2 + m')).toBe(
      '### n = 1..2, m = 1..2, nd2 + m\n\nChance of at least 4, by n and m\n\n| n \\\\ m | 1 | 2 |\n| --: | --: | --: |\n| 1 | 0% | 50% |\n| 2 | 75% | 100% |\n',
    );
  });

  test('JSON and Text have every total of each member', async () => {
    expect(await exportOf('lines', 'n = 1..2, d2 * n')).toBe(
      '# n = 1, d2 * n\n1: 0.5\n2: 0.5\n\n# n = 2, d2 * n\n2: 0.5\n4: 0.5\n',
    );
    expect((await jsonOf('n = 1..2, d2 * n'))[1]).toMatchObject({
      values: { n: 2 },
      mean: 3,
      totals: [{ total: 2 }, { total: 4 }],
    });
  });
});
