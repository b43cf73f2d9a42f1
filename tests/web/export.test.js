import { csvParse } from 'd3-dsv';
import { expect, test } from 'vitest';
import { load } from '../../dist/lib/index.js';
import { PAGE_WORDS } from '../../web/i18n/page-words.ts';
import { FORMATS } from '../../web/page/export/formats.ts';
import { EVERY_TOTAL, TextExport } from '../../web/page/export/text-export.ts';
import { fileStem } from '../../web/ui/file-name.ts';

const dice = await load();

test('the size of an export is foreseen when few of many outputs have rows in view', () => {
  const outputs = dice
    .run('loop N over {0..299} { output d100 + 1000 * N }')
    .outputs.map(({ name, distribution }) => ({ name, result: distribution }));
  const inView = new TextExport(FORMATS.csv, outputs, { low: 1001, high: 2100 }, PAGE_WORDS.en);
  expect(inView.rows).toBe(200);
  expect(inView.estimateBytes() / inView.toString().length).toBeCloseTo(1, 1);
});

const rollsOf = (...rolls) => rolls.map((name) => ({ name, result: dice.evaluate(name) }));
const exportOf = (format, rolls) =>
  new TextExport(FORMATS[format], rolls, EVERY_TOTAL, PAGE_WORDS.en);
const columnOf = (name, ...rolls) =>
  csvParse(
    exportOf('csv', rollsOf(...rolls))
      .toString()
      .slice(1),
  ).map((row) => row[name]);

test('a column of CSV is all numbers or all text', () => {
  const kinds = (cells) => [
    ...new Set(cells.map((cell) => (cell.startsWith("'") ? 'text' : 'number'))),
  ];
  expect(kinds(columnOf('Ways', '20d6'))).toEqual(['number']);
  expect(kinds(columnOf('Ways', '21d6'))).toEqual(['text']);
  expect(kinds(columnOf('Ways', 'd6', '21d6'))).toEqual(['text']);
  expect(kinds(columnOf('Total', '10^d15'))).toEqual(['text']);
  expect(kinds(columnOf('Total', '10^d14'))).toEqual(['number']);
});

test('CSV warns of what a spreadsheet cannot hold', () => {
  const warnings = (roll) => exportOf('csv', rollsOf(roll)).warnings;
  expect(warnings('d1048575')).toEqual([]);
  expect(warnings('d1048576')).toEqual([expect.stringContaining('1,048,576 rows')]);
  // The larger count is 10^n − 1, and a cell holds its apostrophe too.
  expect(warnings('32766d10kh1>1')).toEqual([]);
  expect(warnings('32767d10kh1>1')).toEqual([expect.stringContaining('32,767 characters')]);
});

test('Markdown writes a fraction as the table does', () => {
  expect(exportOf('markdown', rollsOf('d3/3')).toString()).toMatch(
    /\| 1\/3 \|.*\| 2\/3 \|.*\| 1 \| 1 \|/s,
  );
});

test('outputs of one name are told apart in every format', () => {
  const outputs = rollsOf('1', '2').map(({ result }, index) => ({
    name: 'x',
    result,
    index: index + 4,
  }));
  expect(exportOf('csv', outputs).toString()).toMatch(/Exact,Output\r\nx,1,.*,5\r\nx,2,.*,6\r\n$/);
  expect(
    JSON.parse(exportOf('json', outputs).toString()).rolls.map(({ output }) => output),
  ).toEqual([5, 6]);
  for (const format of ['markdown', 'lines'])
    expect(exportOf(format, outputs).toString()).toMatch(/x \(Output 5\).*x \(Output 6\)/s);
});

test('different rolls never share a file name', () => {
  const stems = [
    'd6*2',
    'd62',
    'd6/2',
    'd6>2',
    'd6<2',
    `${'d6+'.repeat(30)}1`,
    `${'d6+'.repeat(30)}2`,
  ].map((roll) => fileStem([roll]));
  expect(new Set(stems).size).toBe(stems.length);
});

test('a condition is exported as its answers', () => {
  expect(columnOf('Answer', 'd4>3', 'd2')).toEqual(['no', 'yes', '', '']);
  expect(columnOf('Total', 'd4>3', 'd2')).toEqual(['0', '1', '1', '2']);
  const textOf = (format) => exportOf(format, rollsOf('d4>3')).toString();
  expect(textOf('lines')).toBe('no: 0.75\nyes: 0.25\n');
  expect(textOf('markdown')).toContain(
    '| Answer | Ways | Chance |\n| --: | --: | --: |\n| no | 3 | 75% |\n| yes | 1 | 25% |',
  );
  expect(JSON.parse(textOf('json')).rolls[0]).toMatchObject({
    isCondition: true,
    yes: { ways: '1', chance: 0.25 },
  });
});

test('a zoom leaves no answer out, and a roll keeps its lines', () => {
  const roll = '{d4,\nd6}kh1 = 2';
  const zoomed = new TextExport(FORMATS.csv, rollsOf(roll), { low: 5, high: 9 }, PAGE_WORDS.en);
  expect(csvParse(zoomed.toString().slice(1)).map(({ Roll }) => Roll)).toEqual([
    `'${roll}`,
    `'${roll}`,
  ]);
});
