import { expect, test } from './support/fixtures.js';

const WAYS_OF_3D6 = [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1];

test('opens on 3d6, answered, with nothing from another origin', async ({
  page,
  site,
  calculator,
}) => {
  const origins = new Set();
  page.on('request', (request) => origins.add(new URL(request.url()).origin));
  await calculator.open();
  const { datasets, xLabels } = await calculator.chart();
  expect(datasets[0].heights).toEqual(WAYS_OF_3D6.map((ways) => expect.closeTo(ways / 216, 12)));
  expect(xLabels).toEqual(WAYS_OF_3D6.map((_, i) => String(i + 3)));
  await expect(calculator.answer).toHaveText(/9\.259%\s+20 of 216 = 5\/54\s+about 1 in 10\.8/);
  await expect(page.locator('pipsum-figures dd')).toHaveText([
    '10.5',
    '(21/2)',
    '≈ 2.958',
    '8.75',
    '10',
    '10 and 11',
    '3 to 18',
    '16',
    '216',
  ]);
  await expect(page).toHaveTitle('Pipsum: dice probabilities');
  expect([...origins]).toEqual([new URL(site).origin]);
});

test('the number, the faces and the text stay in step', async ({ calculator }) => {
  await calculator.open();
  await calculator.count.fill('12');
  await expect(calculator.roll()).toHaveValue('12d6');
  await expect(calculator.figure('Rolls in all')).toHaveText('2,176,782,336');

  await calculator.roll().fill('２Ｄ８ ＋ 3');
  await expect(calculator.count).toHaveValue('2');
  await expect(calculator.button('d8: 8 faces')).toHaveAttribute('aria-pressed', 'true');
  await calculator.button('d20: 20 faces').click();
  await calculator.button('One die more').click();
  await calculator.count.press('ArrowUp');
  await expect(calculator.roll()).toHaveValue('4d20 ＋ 3');
  await expect(calculator.figure('Mean')).toHaveText('45');
});

test('answers for no dice, one die and a million', async ({ page, calculator }) => {
  await calculator.open();
  await calculator.count.fill('0');
  await expect(calculator.cells('0')).toHaveText(['1', '100%', '100%', '100%']);
  await calculator.count.fill('1');
  await expect(calculator.cells('6')).toHaveText(['1', '16.67%', '16.67%', '100%']);
  await calculator.count.fill('1,000,000');
  await expect(calculator.figure('Possible totals')).toHaveText('5,000,001');
  await expect(page.getByText('Approximate', { exact: true })).toBeVisible();
});

test('follows each keystroke, and ends on the last', async ({ calculator }) => {
  await calculator.open();
  await calculator.roll().fill('1d6');
  await calculator.roll().press('End');
  await calculator.roll().press('0');
  await expect(calculator.figure('Range')).toHaveText('1 to 60');
  await calculator.roll().pressSequentially('0+17000d6-d4');
  await expect(calculator.figure('Range')).toHaveText('16,997 to 102,599');
  await expect(calculator.outOfDate).toBeHidden();
});

for (const width of [360, 768, 1600]) {
  test(`fits a screen ${width} pixels wide`, async ({ page, calculator }) => {
    await page.setViewportSize({ width, height: 740 });
    await calculator.open('#roll=10000d6&roll=9000000000000000+d6&ask=between');
    await expect(calculator.figure('Possible totals')).toHaveText('50,001');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}

test('the chart fills its room after the window is resized', async ({ page, calculator }) => {
  await calculator.open();
  for (const width of [500, 1400]) {
    await page.setViewportSize({ width, height: 800 });
    const gap = async () =>
      (await calculator.plot.boundingBox()).width - (await calculator.chart()).width;
    await expect.poll(async () => Math.abs(await gap())).toBeLessThan(1);
  }
});

test('follows the system into the dark, and remembers a choice against it', async ({
  page,
  calculator,
}) => {
  const barColour = async () => (await calculator.chart()).datasets[0].borderColor;
  await calculator.open();
  const light = await barColour();
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(barColour).not.toBe(light);
  await calculator.button('Switch to light colours').click();
  await page.reload();
  await expect.poll(() => calculator.chart()).toBeDefined();
  expect(await barColour()).toBe(light);
});

test('rolls that are compared show their means side by side', async ({ page, calculator }) => {
  await calculator.open('#roll=2d6&roll=d12&roll=3d4');
  await expect(page.locator('pipsum-roll-list .figures')).toHaveText([
    'Mean 7 · std. dev. ≈ 2.415',
    'Mean 6.5 · std. dev. ≈ 3.452',
    'Mean 7.5 · std. dev. ≈ 1.936',
  ]);
});

test('a count may be typed in groups, and a lone number is stepped as one', async ({
  calculator,
}) => {
  await calculator.open();
  await calculator.count.fill('1 000');
  await expect(calculator.roll()).toHaveValue('1000d6');
  await calculator.roll().fill('5');
  await calculator.button('One die more').click();
  await expect(calculator.roll()).toHaveValue('6d6');
});
