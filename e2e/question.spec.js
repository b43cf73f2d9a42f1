import { chartIn } from './support/calculator.js';
import { expect, test } from './support/fixtures.js';
import { LOOP } from './support/program.js';

async function shadedTotals(calculator) {
  const { xLabels, datasets } = await calculator.chart();
  return xLabels
    .filter((_, i) => datasets[0].backgroundColor[i] === datasets[0].borderColor)
    .join(' ');
}

test('answers each kind of question, and shades its bars', async ({ page, calculator }) => {
  await calculator.open('#roll=2d4');
  await calculator.total.fill('４');
  for (const [kind, ways, shaded] of [
    ['exactly', 3, '4'],
    ['at least', 13, '4 5 6 7 8'],
    ['at most', 6, '2 3 4'],
    ['more than', 10, '5 6 7 8'],
    ['less than', 3, '2 3'],
  ]) {
    await page.getByLabel('Comparison').selectOption({ label: kind });
    await expect(calculator.answer).toContainText(`${ways} of 16`);
    await expect.poll(() => shadedTotals(calculator)).toBe(shaded);
  }
  await page.getByLabel('Comparison').selectOption('between');
  await page.getByLabel('To total').fill('6.5');
  await expect(calculator.answer).toHaveText(/62\.5%\s+10 of 16 = 5\/8/);
  await expect.poll(() => shadedTotals(calculator)).toBe('4 5 6');
});

test('only the impossible is 0%, and only the certain 100%', async ({ calculator }) => {
  await calculator.open('#roll=1000d6');
  for (const [total, answer] of [
    ['6001', /^\s*0%.*impossible/s],
    ['6000', /^\s*7\.059×10⁻⁷⁷⁷%.*about 1 in 1\.42×10⁷⁷⁸/s],
    ['1001', /^\s*>99\.999999%.*fails about 1 in 1\.42×10⁷⁷⁸/s],
    ['1000', /^\s*100%.*certain/s],
  ]) {
    await calculator.total.fill(total);
    await expect(calculator.answer).toHaveText(answer);
  }
});

test('answers for every roll of a comparison', async ({ page, calculator }) => {
  await calculator.open('#roll=2d6&roll=d12&total=10');
  await expect(calculator.answer).toContainText('16.67%');
  await expect(page.locator('pipsum-across tr').last()).toHaveText(/d12\s*25%/);
});

test('a total that is no number is explained', async ({ calculator }) => {
  await calculator.open();
  await calculator.total.fill('10,5');
  await expect(calculator.total).toHaveAccessibleDescription(/thousands or decimals/);
  await expect(calculator.answer).toBeHidden();
});

test('a long count can be copied', async ({ calculator }) => {
  await calculator.open('#roll=100d6&total=101');
  await calculator.answer.getByRole('button', { name: 'Copy all 78 digits' }).first().click();
  await expect.poll(() => calculator.clipboard()).toBe(String(6n ** 100n - 1n));
});

test('a chance at a tie is rounded one way everywhere', async ({ page, calculator }) => {
  await calculator.open('#roll=d1280&ask=at-most&total=10');
  await page.getByLabel('Go to total').fill('10');
  await expect(calculator.answer).toContainText('0.7813%');
  await expect(calculator.cells('10').last()).toHaveText('0.7813%');
  expect((await calculator.chart()).legend[0]).toContain('0.7813%');
});

test("past a program's cut-off, nothing is impossible or certain", async ({ page, program }) => {
  await program.open('output [explode d6]', '&total=19');
  await expect(program.answer).toHaveText(/≤ 0\.47%\s+at most this; it lies beyond/);
  await page.getByLabel('Comparison').selectOption('at-most');
  await expect(program.answer).toHaveText(/≥ 99\.53%\s+at least this/);
});

test('modes that approximate chances cannot tell apart are not listed', async ({ calculator }) => {
  await calculator.open('#roll=100000d6%257');
  await expect(calculator.figure('Mode')).toHaveText('too close to tell');
});

test('answers for every output of a program, each by what differs in its name', async ({
  page,
  program,
}) => {
  const levels = (labels) => labels.map((label) => Number(/\d+/.exec(label)));
  const twenty = Array.from({ length: 20 }, (_, i) => i + 1);
  await program.open(LOOP, '&total=21&plot=means');
  await expect(page.locator('pipsum-across td')).toHaveText(twenty.map((level) => `${5 * level}%`));
  expect(levels((await chartIn(page.locator('pipsum-across'))).xLabels)).toEqual(twenty);
  expect(levels((await program.byOutput()).xLabels)).toEqual(twenty);
});

test('asks the other way round, and shades the totals of the answer', async ({
  page,
  calculator,
}) => {
  await calculator.open('#roll=d10');
  await page.getByLabel('Comparison').selectOption('reached');
  await expect(calculator.answer).toHaveText(/at least 2\s+Its chance is 90%\s+9 of 10/);
  const percent = page.getByLabel('Percent of the time');
  await percent.fill('２５ ％');
  await expect(calculator.answer).toHaveText(/at least 8\s+Its chance is 30%/);
  await expect.poll(() => shadedTotals(calculator)).toBe('8 9 10');
  await page.getByLabel('Comparison').selectOption('not exceeded');
  await expect(calculator.answer).toContainText('at most 3');
  await expect(page).toHaveURL(/ask=not-exceeded&percent=/);
  await percent.fill('150');
  await expect(percent).toHaveAccessibleDescription(/at most 100%/);
});

test("a program's outputs each get their own total", async ({ page, program }) => {
  await program.open('output d10 output d20', '&ask=reached&percent=50');
  await expect(page.locator('pipsum-across td')).toHaveText(['at least 6', 'at least 11']);
});

test('the mean has its fraction when that is short', async ({ page, calculator }) => {
  await calculator.open();
  for (const [roll, fractions] of [
    ['4d6kh3', ['(15,869/1,296)']],
    ['2d6', []],
    ['-1/d3', ['(−11/18)']],
    ['d6!', []],
    ['1001d6*3', ['(21,021/2)']],
    ['30d6kh3', []],
  ]) {
    await calculator.roll().fill(roll);
    await expect(page.locator('.summary .roll')).toHaveText(roll);
    await expect(page.locator('pipsum-figures .fraction')).toHaveText(fractions);
  }
});
