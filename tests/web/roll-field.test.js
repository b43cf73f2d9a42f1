import { expect, test } from 'vitest';
import { firstDiceIn } from '../../web/page/calculate/dice-term.ts';
import { detectProgram } from '../../web/page/calculate/program-detection.ts';
import { completionAt, functionAround } from '../../web/ui/roll-field/completion.ts';

// A bar marks the caret; without one it is at the end.
const atCaret = (text) => [
  text.replace('|', ''),
  text.includes('|') ? text.indexOf('|') : text.length,
];

test.each([
  ['ma', ['match', 'max']],
  ['ｐ＝５ｄ６，ＭＡＴ', ['match']],
  ['p = 5d6,\nif st', ['straight']],
  ['highest(ca|, 2)', ['cancel']],
  ['/roll di', ['distinct']],
  ['repeat p = 3d6 until se', ['sets']],
  ['3#wi', ['wins']],
  ['İ = d6, co', ['count']],
])('%j is completed', (text, names) => {
  expect(completionAt(...atCaret(text))?.names).toEqual(names);
});

test.each([
  'd',
  '3d6',
  '4d6mi',
  'd20 di',
  '2d6 # ma',
  '2d6[ma',
  '/ro',
  'ro = d6, ro',
  'ma|tch(p)',
  'shima',
  'ifma',
  '火ma',
])('%j is left alone', (text) => expect(completionAt(...atCaret(text))).toBeUndefined());

test.each([
  ['Count(p, (1+|2))', 'count'],
  ['match(draw(5, d52', 'draw'],
  ['match(draw(5, d52)', 'match'],
  ['match(p)', undefined],
  ['d6min(', undefined],
])('the help in %j is for %s', (text, name) => {
  expect(functionAround(...atCaret(text))).toBe(name);
});

test.each([
  ['r = d20,\nif r = 20 then 2d8 else 0', undefined],
  ['repeat output = d6 until output + 1 > 3, output', undefined],
  ['output = d6, output + 1', undefined],
  ['if d20 > 10 then 2d6 [highest roll] else 0', undefined],
  ['X: d6\nif 1 = 1 { output X }', 'X: d6\nif 1 = 1 { output X }'],
  ['\\ roll, then add \\ output d6', '\\ roll, then add \\ output d6'],
  ['[highest 3 of 4d6]', 'output [highest 3 of 4d6]'],
])('%j is the program %j', (roll, program) => {
  expect(detectProgram(roll)).toBe(program);
});

test.each([
  ['n=3,2d6+n', { count: '4' }, 'n=3,4d6+n'],
  ['r=d20,2d6+r', { faces: '8' }, 'r=1d8,2d6+r'],
  ['wins(3d6,2d6)', { faces: '8' }, 'wins(3d8,2d6)'],
  ['draw(5, d52)', { faces: '8' }, 'draw(5, 1d8)'],
  ['1,000d6', { count: '2' }, '2d6'],
])('the picker keeps the rest of %j', (roll, change, expected) => {
  expect(firstDiceIn(roll).rewrite(change)).toBe(expected);
});
