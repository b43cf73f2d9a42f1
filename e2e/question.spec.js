import { expect, test } from './support/fixtures.js';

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
