import { expect, test } from './support/fixtures.js';

test('pages through five million rows, and goes to a total', async ({ page, calculator }) => {
  await calculator.open('#roll=1000000d6');
  await expect(page.locator('pipsum-table tbody tr')).toHaveCount(25);
  await expect(calculator.cells('3,500,000')).toHaveText(['0.02336%', '50.01%', '50.01%']);
  await calculator.button('Last page').click();
  await expect(calculator.cells('6,000,000')).toHaveText([
    '5.618×10⁻⁷⁷⁸¹⁵⁰%',
    '5.618×10⁻⁷⁷⁸¹⁵⁰%',
    '100%',
  ]);
  await calculator.button('Previous page').click();
  await expect(calculator.cells('5,999,999').last()).toHaveText('>99.999999%');

  await page.getByLabel('Go to total').fill('1,234,567');
  await expect(page.locator('tr[aria-current=true] th')).toHaveText('1,234,567');
  await page.getByLabel('Go to total').fill('7');
  await expect(calculator.alert).toHaveText(
    /7 cannot be rolled.*nearest possible total is 1,000,000/s,
  );
});

test('a count of 7,000 digits is shortened, and copied whole', async ({ page, calculator }) => {
  await calculator.open('#roll=10000d6');
  await calculator
    .figure('Rolls in all')
    .getByRole('button', { name: 'Copy all 7,782 digits' })
    .click();
  await expect.poll(() => calculator.clipboard()).toBe(String(6n ** 10000n));

  // Inclusion and exclusion: the j-th term takes six pips from each of j dice.
  let ways = 0n;
  let term = 1n;
  for (let i = 1n; i <= 25000n; i++) term = (term * (9999n + i)) / i;
  for (let j = 0n, rest = 25000n; rest >= 0n; j++) {
    ways += term;
    term = (-term * (10000n - j)) / (j + 1n);
    for (let pip = 0; pip < 6; pip++, rest--)
      term = rest > 0n ? (term * rest) / (9999n + rest) : 0n;
  }
  const cell = calculator.cells('35,000').first();
  await expect(cell).toHaveText(/^\s*\d{8}…\d{4}\s+7,779 digits\s*$/);
  await cell.getByRole('button').click();
  await expect.poll(() => calculator.clipboard()).toBe(String(ways));
  await expect(page.getByRole('dialog')).toBeHidden();
});
