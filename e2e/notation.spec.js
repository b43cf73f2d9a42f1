import { expect, test } from './support/fixtures.js';
import { overflowOf } from './support/geometry.js';
import { expectTotals, pageWith } from './support/embedded.js';

test('a pasted roll is read out, and a note rewrites it in one click', async ({
  page,
  calculator,
}) => {
  await calculator.open();
  await calculator.roll().fill('/roll 6d10>=8 # Stealth <b>');
  await expect(
    page.getByText('see whether the total of 6 ten-sided dice is at least 8 · Label: Stealth <b>'),
  ).toBeVisible();
  await page.getByRole('button', { name: /^Use \/roll 6d10cs>=8/ }).click();
  await expect(calculator.figure('Mean')).toHaveText('1.8');
  await calculator.button('中文').click();
  await expect(page.getByText('6 个 10 面骰子，统计不小于 8 的个数')).toBeVisible();
});

test('a total beyond where explosions stop reads "at most", never 0', async ({
  page,
  calculator,
}) => {
  await calculator.open('#roll=d6!&total=200');
  await expect(calculator.answer).toHaveText(/≤ 3\.6×10⁻¹¹%\s+at most this/);
  await expect(page.getByText('the chance that any was is at most 3.6×10⁻¹¹%')).toBeVisible();
  expect((await calculator.chart()).datasets[0].heights.slice(4, 7).map(Boolean)).toEqual([
    true,
    false,
    true,
  ]);
});

test('fractions and widely spaced totals each get their own bar', async ({ calculator }) => {
  await calculator.open('#roll=d4/3&ask=exactly&total=2/3');
  await expect(calculator.cells('2/3').first()).toHaveText('1');
  await expect(calculator.answer).toContainText('1 of 4');
  expect((await calculator.chart()).datasets[0].heights).toEqual(
    Array(4).fill(expect.closeTo(0.25, 9)),
  );
  await calculator.roll().fill('2d{1,1000000000}');
  await expect
    .poll(async () => (await calculator.chart()).xLabels)
    .toEqual(['2', '1,000,000,001', '2,000,000,000']);
});

test('rolls go head to head, exactly, and the answer is plotted across them', async ({
  page,
  calculator,
}) => {
  await calculator.open('#roll=d2&roll=d4&roll=2d2&total=2');
  await expect(page.locator('pipsum-versus tbody tr')).toHaveText([
    /d2\s*d4\s*12\.5%\s*1 of 8\s*25%\s*2 of 8 = 1\/4\s*62\.5%\s*5 of 8/,
    /d2\s*2d2\s*0%.*12\.5%.*87\.5%/s,
    /d4\s*2d2\s*25%.*25%.*50%/s,
  ]);
  await expect(page.locator('pipsum-across td')).toHaveText(['50%', '75%', '100%']);
  const heights = await page
    .locator('pipsum-across')
    .evaluate((comparison) => comparison.chartCanvas.chart.data.datasets[0].data.map(({ y }) => y));
  expect(heights).toEqual([0.5, 0.75, 1].map((chance) => expect.closeTo(chance, 9)));
});

test('long counts leave every column of head to head in view', async ({ page, calculator }) => {
  await calculator.open('#roll=4d6kh3&roll=roll five dice plus 2');
  await expect(page.locator('pipsum-versus td').last()).toContainText('of 10,077,696');
  for (const width of [720, 920, 1000, 1400]) {
    await page.setViewportSize({ width, height: 900 });
    await expect.poll(() => overflowOf(page.locator('pipsum-versus .table'))).toBe(0);
  }
});

test('fractions that share a double do not tie', async ({ page, calculator }) => {
  await calculator.open('#roll=d2/3&roll=0.333333333333333%2B0.3/10^15');
  await expect(page.locator('pipsum-versus td')).toHaveText([/^100%/, /^0%/, /^0%/]);
});

test('a million throws land on the exact curve, and a seed repeats them', async ({
  page,
  calculator,
}) => {
  const tally = async () => (await calculator.chart()).datasets[1]?.heights;
  await calculator.open('#roll=4d6kh3');
  await calculator.button('Once').click();
  await expect(page.getByText(/You rolled \d+\./)).toBeVisible();
  await page.getByLabel('Seed').fill('dragon');
  await calculator.button('1,000,000×').click();
  await expect(page).toHaveURL(/throws=1000000&seed=dragon$/);
  await expect
    .poll(async () => (await calculator.chart()).legend)
    .toContain('Share of 1,000,000 throws');
  const first = await tally();
  expect(first).toEqual(
    (await calculator.chart()).datasets[0].heights.map((chance) => expect.closeTo(chance, 2)),
  );

  await page.reload();
  await expect.poll(async () => (await calculator.plot.count()) && tally()).toEqual(first);
  await page.getByLabel('Seed').fill('dragons');
  await expect.poll(async () => (await tally()) ?? first).not.toEqual(first);
  await calculator.button('Clear').click();
  await expect.poll(tally).toBeUndefined();
});

test('a label stays text in CSV and Markdown', async ({ calculator }) => {
  await calculator.open(`#roll=${encodeURIComponent('+d2 # =SUM(1,"2") <i>|')}`);
  expect((await calculator.download(calculator.button('CSV'))).bytes.toString()).toContain(
    `\r\n"'+d2 # =SUM(1,""2"") <i>|",1,1,`,
  );
  await calculator.button('Markdown').click();
  await expect.poll(() => calculator.clipboard()).toContain(String.raw`\<i\>\|`);
});

test('the element reads the notation too', async ({ page, site, host }) => {
  await page.goto(
    await host({
      'index.html': pageWith(
        site,
        '<pipsum-chart roll="{d4, d6}kh1 [a;b]; d20adv"></pipsum-chart>',
      ),
    }),
  );
  await expectTotals(page.locator('pipsum-chart'), 20);
  await expect(page.getByRole('alert')).toBeHidden();
});

test('every bare label is said, once, not to change the roll', async ({
  page,
  site,
  calculator,
}) => {
  const warning = page.getByText('does not change the roll');
  await calculator.open();
  for (const [roll, warnings] of [
    ['4d6 drop anchor', 1],
    ['2d6: fire', 0],
    ['d8 slashing + 2d6 fire', 1],
    ['2d6[fire]', 0],
    ['d20+5 with luck', 1],
    ['2d6 # fire', 0],
    ['3#d6[a] red dragons', 1],
  ]) {
    await calculator.roll().fill(roll);
    await expect(page.locator('.summary')).toContainText(roll);
    await expect(warning).toHaveCount(warnings);
  }
  await page.goto(`${site}embed.html#roll=2d6 red dragons`);
  await expect(warning).toBeVisible();
});
