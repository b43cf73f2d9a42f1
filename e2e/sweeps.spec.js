import { pathToFileURL } from 'node:url';
import { chartIn, linkTo } from './support/calculator.js';
import { expectTotals, pageWith } from './support/embedded.js';
import { expect, test } from './support/fixtures.js';
import {
  BEST_THREE,
  cellsIn,
  expectValues,
  heardAfter,
  NAMED_SWEEP,
  RULEBOOK,
} from './support/pictures.js';

const pictureIn = (root) => root.locator('pipsum-picture');
const gridIn = (root) => root.locator('pipsum-pictures pipsum-grid');
const listIn = (root) => root.locator('pipsum-roll-grid');
const BACK = 'Back to the sweep';

test('one range shows means, until a question is asked', async ({ page, site, calculator }) => {
  await page.goto(site + linkTo('n = 1..3, nd2'));
  await expectValues(pictureIn(page), 'y', [[1.5, 3, 4.5]]);
  expect(await heardAfter(pictureIn(page), 'Home')).toBe(
    'n = 1; Mean: 1.5; Standard deviation: 0.5',
  );
  await expect(calculator.button('Once')).toBeDisabled();
  await calculator.total.fill('4');
  await expectValues(pictureIn(page), 'y', [[0, 0.25, 0.875]]);
  expect((await cellsIn(listIn(page))).slice(0, 3)).toEqual([
    ['n', 'Chance of at least 4', 'Mean', 'Standard deviation', 'Range'],
    ['1', '0%', '1.5', '0.5', '1 to 2'],
    ['2', '25%', '3', '≈ 0.707', '2 to 4'],
  ]);
  await calculator.button('Means').click();
  await expect(page).toHaveURL(/&total=4&plot=means$/);
  await page.getByLabel('Comparison').selectOption('reached');
  await expect(page.getByText('Total reached 90% of the time, by n')).toBeVisible();
  await expectValues(pictureIn(page), 'y', [[1, 2, 3]]);
});

test('the dice picker leaves a swept count alone', async ({ page, site }) => {
  await page.goto(`${site}#roll=${encodeURIComponent('n = 3..5, nd6')}`);
  await expect(page.getByRole('button', { name: 'One die more' })).toBeDisabled();
  await page.getByRole('textbox', { name: 'Number of dice' }).press('ArrowUp');
  await page.getByRole('button', { name: 'd8: 8 faces' }).click();
  await expect(page.getByRole('textbox', { name: 'Roll 1' })).toHaveValue('n = 3..5, nd8');
});

test('a click opens a member, and nothing is lost by it', async ({ page, site, calculator }) => {
  await page.goto(site + linkTo(BEST_THREE));
  await expect.poll(() => chartIn(pictureIn(page))).toBeDefined();
  const [, , [, chance]] = await cellsIn(listIn(page));
  const { screenX, screenY } = await chartIn(pictureIn(page));
  await page.mouse.click(screenX[1], screenY);
  await expect(calculator.figure('Mean')).toHaveText('≈ 12.245');
  await expect(calculator.answer.locator('.percent')).toHaveText(chance);
  await expect(calculator.roll()).toHaveValue(BEST_THREE);
  await expect(calculator.button(BACK)).toBeFocused();
  await expect(page).toHaveURL(/&member=n%3D4$/);
  await calculator.button('Once').click();
  await expect(page.locator('pipsum-steps .die')).toHaveCount(4);

  await calculator.button(BACK).click();
  await expect(pictureIn(page).getByRole('application')).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(calculator.figure('Mean')).toHaveText('≈ 13.43');
  await calculator.roll().fill('n = 3..6, nd2');
  await expectValues(pictureIn(page), 'y', [[4.5, 6, 7.5, 9]]);
  await calculator.button('n = 6').click();
  await expect(calculator.figure('Mean')).toHaveText('9');
  await expect(calculator.button(BACK)).toBeFocused();
});

test('sweeps of one range share a chart, and open together', async ({ page, site, calculator }) => {
  await page.goto(
    site + linkTo('n = 1..5 step 2, nd2', 'N = 1..5 step 2, Nd4', 'k = 1..2, kd6 >= 2'),
  );
  await expectValues(pictureIn(page).first(), 'y', [
    [1.5, 4.5, 7.5],
    [2.5, 7.5, 12.5],
  ]);
  expect((await chartIn(pictureIn(page).first())).xLabels).toEqual(['1', '3', '5']);
  await calculator.button('n = 1').click();
  await expect(page.locator('pipsum-versus td')).toHaveText([/^12\.5%/, /^25%/, /^62\.5%/]);
  await expectValues(pictureIn(page), 'y', [[0.833333, 1]]);
});

test('two ranges are a shaded table, whose cells open by keys', async ({
  page,
  site,
  calculator,
}) => {
  await page.goto(site + linkTo(RULEBOOK));
  await expect
    .poll(async () => (await cellsIn(gridIn(page))).slice(0, 4))
    .toEqual([
      ['n \\ dc', '4', '5', '6'],
      ['1', '0%', '0%', '0%'],
      ['2', '25%', '11.11%', '2.778%'],
      ['3', '50%', '25.93%', '7.407%'],
    ]);
  await expect(gridIn(page).locator('button[tabindex="0"]')).toHaveCount(1);
  await calculator.button('n = 1, dc = 4: 0%').focus();
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowRight', 'Enter'])
    await page.keyboard.press(key);
  await expect(page.locator('pipsum-conditions')).toContainText('56 of 216');
  await expect(calculator.button(BACK)).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(calculator.button('n = 3, dc = 5: 25.93%')).toBeFocused();
  await page.getByLabel('Answer', { exact: true }).selectOption('no');
  await expect(calculator.button('n = 2, dc = 4: 75%')).toBeVisible();
  await calculator.button('Markdown').click();
  expect(await calculator.clipboard()).toContain('| 2 | 75% | 88.89% | 97.22% |');
});

test('named outcomes are stacked along one range, and picked for two', async ({
  page,
  site,
  calculator,
}) => {
  await page.goto(site + linkTo(NAMED_SWEEP));
  await expectValues(pictureIn(page), 'y', [
    [0.5, 0.75, 0.875],
    [0.5, 0.25, 0.125],
  ]);
  expect((await cellsIn(listIn(page)))[3]).toEqual(['3', '87.5%', '12.5%']);
  await calculator.roll().fill('a = 0..1, b = 1..2, if d2 + a > b then "hit" else "miss"');
  await page.locator('pipsum-pictures').getByLabel('Outcome').selectOption('miss');
  await expect
    .poll(() => cellsIn(gridIn(page)))
    .toEqual([
      ['a \\ b', '1', '2'],
      ['0', '50%', '100%'],
      ['1', '0%', '50%'],
    ]);
  await expect(page).toHaveURL(/&outcome=miss$/);
});

test('a sweep of pairs says which value it shows, and opens on both', async ({
  page,
  site,
  calculator,
}) => {
  await page.goto(site + linkTo('n = 1..2, p = nd2, joint(p, lowest(p))'));
  await expectValues(pictureIn(page), 'y', [[1.5, 3]]);
  await expect(page.locator('pipsum-pictures')).toContainText('first of the pair: p.');
  await calculator.button('n = 2').click();
  await expect(calculator.figure('Mean')).toHaveText(['3', '1.25']);
});

test('ten thousand members are paged, and the page outlasts a visit to one', async ({
  page,
  site,
  calculator,
}) => {
  await page.goto(site + linkTo('a = 1..100, b = 1..100, d2 + 1000*a + b'));
  for (const name of [/^Rows/, /^Columns/])
    await gridIn(page).getByRole('navigation', { name }).getByLabel('Last page').click();
  await calculator.button('a = 100, b = 99: 100,100.5').click();
  await expect(calculator.figure('Mean')).toHaveText('100,100.5');
  await calculator.button(BACK).click();
  await expect(gridIn(page)).toContainText('Columns 76–100 of 100');

  await calculator.roll().fill('n = 1..10000, d2 + n');
  await page
    .getByRole('navigation', { name: /^Values/ })
    .getByLabel('Last page')
    .click();
  await expect(page.getByText('Values 9,601–10,000 of 10,000')).toBeVisible();
  expect(await heardAfter(pictureIn(page), 'End')).toContain('n = 10000; Mean: 10,001.5');
});

test('a long sweep shows its progress, and can be cancelled', async ({
  page,
  calculator,
  longWork,
}) => {
  await calculator.open();
  await calculator.roll().fill(`n = 1..2, ${longWork.roll} + n`);
  await expect(page.getByRole('progressbar')).toBeVisible();
  await calculator.button('Cancel').click();
  await expect(page.getByText('Cancelled.')).toBeVisible();
  longWork.release();
  await calculator.button('Try again').click();
  await expectValues(pictureIn(page), 'y', [[35001, 35002]]);
});

test('an element gives the sweep in its event, and opens members by attribute or click', async ({
  page,
  site,
  host,
}) => {
  const body = `<script>addEventListener('pipsum-result', ({ detail }) => (window.names = detail.result.outputs.map(({ name }) => name)))</script>
    <pipsum-chart roll="n = 1..3, nd2" total="4"></pipsum-chart>`;
  await page.goto(await host({ 'index.html': pageWith(site, body) }));
  const chart = page.locator('pipsum-chart');
  await expectValues(pictureIn(chart), 'y', [[0, 0.25, 0.875]]);
  expect(await page.evaluate('names')).toEqual(['n = 1', 'n = 2', 'n = 3']);
  await chart.evaluate((element) => element.setAttribute('member', 'N = 3'));
  await expectTotals(chart, 4);
  await expect(chart.getByText(BACK)).not.toBeFocused();
  await chart.getByText(BACK).click();
  await expect(pictureIn(chart).getByRole('application')).toBeFocused();
  const { screenX, screenY } = await chartIn(pictureIn(chart));
  await page.mouse.click(screenX[1], screenY);
  await expect(chart.locator('.theme > .caption')).toContainText('n = 2, nd2');
  await chart.evaluate((element) => element.setAttribute('member', 'three'));
  await expect(chart.getByRole('alert')).toContainText('n = 5');
});

test('the single file has the pictures too', async ({ page }) => {
  await page.goto(pathToFileURL('dist/site/pipsum.html') + linkTo(NAMED_SWEEP));
  await expectValues(pictureIn(page), 'y', [
    [0.5, 0.75, 0.875],
    [0.5, 0.25, 0.125],
  ]);
  await expect(listIn(page).locator('tbody tr')).toHaveCount(3);
});
