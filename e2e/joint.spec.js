import { chartIn, linkTo } from './support/calculator.js';
import { expect, test } from './support/fixtures.js';
import { cellsIn, heardAfter, PAIR } from './support/pictures.js';

const mapIn = (page) => page.locator('pipsum-picture');
const tableIn = (page) => page.locator('pipsum-roll-grid');

test('pairs have a heat map and a table, both with margins', async ({ page, site, calculator }) => {
  await page.goto(site + linkTo('p = 2d2, joint(highest(p), p)'));
  await expect
    .poll(() => cellsIn(tableIn(page)))
    .toEqual([
      ['highest(p) \\ p', '2', '3', '4', 'Any'],
      ['1', '25%', '0%', '0%', '25%'],
      ['2', '0%', '50%', '25%', '75%'],
      ['Any', '25%', '50%', '25%', '100%'],
    ]);
  // The square root of 2/3.
  await expect(page.getByText('Correlation ≈ 0.816')).toBeVisible();
  await expect(calculator.figure('Mean')).toHaveText(['1.75', '3']);
  expect(await heardAfter(mapIn(page), 'Home', 'ArrowDown', 'ArrowRight')).toBe(
    'highest(p): 2 · p: 3; 50%; 2 of 4 = 1/2',
  );
  expect(await heardAfter(mapIn(page), 'ArrowRight', 'ArrowRight')).toBe(
    'highest(p): 2 · p: Any; 75%; 3 of 4',
  );
  const { screenX } = await chartIn(mapIn(page));
  const { y, height } = await mapIn(page).boundingBox();
  await page.mouse.move(screenX[2], y + height - 20);
  await expect.poll(async () => (await chartIn(mapIn(page))).tooltip).toEqual(['25%', '1 of 4']);
});

test('a side may be named or a condition, and then has no figures', async ({ page, site }) => {
  await page.goto(site + linkTo('r = d4, joint(if r > 3 then "hit" else "", r > 1)'));
  await expect
    .poll(() => cellsIn(tableIn(page)))
    .toEqual([
      ['First value \\ r > 1', 'no', 'yes', 'Any'],
      ['hit', '0%', '25%', '25%'],
      ['(blank)', '25%', '50%', '75%'],
      ['Any', '25%', '75%', '100%'],
    ]);
  await expect(page.getByText('Chance of each pair', { exact: true })).toBeVisible();
  await expect(page.locator('pipsum-figures')).toHaveCount(0);
});

test('a quarter of a million pairs are thinned and paged, in the open', async ({
  page,
  site,
  calculator,
}) => {
  await page.goto(site + linkTo('a = d500, b = d501, joint(a, b)'));
  await expect(
    page.getByText('Each cell is the likeliest pair among its neighbours.'),
  ).toBeVisible();
  expect(await heardAfter(mapIn(page), 'Home', 'ArrowRight')).toBe(
    'a: 1 · b: 9; 0.0003992%; 1 of 250,500',
  );
  await page
    .getByRole('navigation', { name: /^Columns/ })
    .getByLabel('Last page')
    .click();
  await expect(page.getByText('Columns 501–501 of 501')).toBeVisible();
  expect((await cellsIn(tableIn(page)))[1]).toEqual(['1', '0.0003992%', '0.2%']);
  await calculator.button('CSV').click();
  await expect(page.getByRole('dialog').getByRole('button', { name: /rows/ })).toHaveText([
    /All 250,500 rows/,
  ]);
});

test('a throw gives both values, from the same dice', async ({ page, site }) => {
  await page.goto(`${site}${linkTo(PAIR)}&throws=1&seed=a`);
  const dice = page.locator('pipsum-steps li').first().locator('.die');
  await expect(dice).toHaveCount(2);
  const [a, b] = (await dice.allTextContents()).map(Number);
  await expect(page.locator('.outcome')).toHaveText(`You rolled ${Math.max(a, b)} and ${a + b}.`);
  await expect(page.getByText('The outlined cell is your throw.')).toBeVisible();

  await page.goto(`${site}${linkTo('r = d2, joint(r, r + 10)')}&throws=100&seed=a`);
  await expect(page.getByText('count in 100 throws')).toBeVisible();
  const counts = [];
  for (const key of ['Home', 'ArrowRight', 'ArrowRight'])
    counts.push(Number(/thrown (\d+) of 100/.exec(await heardAfter(mapIn(page), key))[1]));
  const [ones] = counts;
  expect(counts).toEqual([ones, 0, ones]);
  await expect(page.locator('.outcome')).toContainText(String((1200 - ones) / 100));
});

test('a long tail is left out of the map, and unseen pairs are not called impossible', async ({
  page,
  site,
}) => {
  await page.goto(site + linkTo('r = d6!, joint(r > 6, r)'));
  // Passing 37 takes six sixes and then no 1, which is 0.0018%.
  await expect(page.getByText('Showing r from 1 to 37.')).toBeVisible();
  await expect
    .poll(async () => (await cellsIn(tableIn(page)))[2]?.slice(0, 7))
    .toEqual(['yes', '–', '–', '–', '–', '–', '2.778%']);
  await expect(tableIn(page)).toContainText(/A pair marked – .* at most 3\.6×10⁻¹¹%/);
});
