import { linkTo } from './support/calculator.js';
import { pageWith } from './support/embedded.js';
import { expect, test } from './support/fixtures.js';
import { measurePng } from './support/pictures.js';

const rowsIn = (root) => root.locator('pipsum-conditions li');

test('a condition is one chance of yes, with no bars or figures of totals', async ({
  page,
  site,
  calculator,
}) => {
  await page.goto(site + linkTo('3d6>=15'));
  await expect(rowsIn(page)).toHaveText(/9\.259%\s*20 of 216 = 5\/54 · about 1 in 10\.8/);
  await expect(calculator.plot).toHaveCount(0);
  await expect(page.locator('pipsum-figures')).toHaveCount(0);
  await expect(page.locator('pipsum-table tr')).toHaveText([
    /Answer\s*Ways\s*Chance\s*$/,
    /no\s*196\s*90\.74%/,
    /yes\s*20\s*9\.259%/,
  ]);
  await calculator.roll().fill('3d6>2');
  await expect(rowsIn(page)).toHaveText(/100%.*certain/s);
  await expect(page.locator('pipsum-announcer')).toHaveText('3d6>2: the chance of yes is 100%.');
  await calculator.roll().fill('3d6>');
  await expect(calculator.outOfDate).toBeVisible();
  await calculator.roll().fill('3d6');
  await expect(calculator.figure('Mean')).toHaveText('10.5');
  await expect(calculator.plot).toBeVisible();
});

test('the chance of no can be asked, and a question left from other dice asks for yes', async ({
  page,
  site,
  calculator,
}) => {
  await page.goto(`${site}${linkTo('d20>15')}&total=12`);
  await expect(calculator.answer).toContainText('5 of 20');
  await page.getByLabel('Answer', { exact: true }).selectOption('no');
  await expect(calculator.answer).toContainText('15 of 20');
  await expect(page).toHaveURL(/ask=exactly&total=0$/);
  await page.getByLabel('Answer', { exact: true }).selectOption('yes');
  await expect(page).toHaveURL(/#roll=d20%3E15$/);
});

test('conditions are compared in a list, and other rolls in the chart beside it', async ({
  page,
  calculator,
}) => {
  await calculator.open(linkTo('d4>3', '2d6', 'd4>1', 'd12') + '&total=10');
  await expect(rowsIn(page)).toHaveText([/d4>3\s*25%/, /d4>1\s*75%/]);
  expect((await calculator.chart()).legend).toEqual([
    '2d6',
    'd12',
    '2d6 · Total at least 10: 16.67%',
  ]);
  await expect(page.locator('pipsum-versus tbody tr')).toHaveText([/2d6\s*d12/]);
  await expect(page.locator('.figures').first()).toHaveText('Chance of yes: 25%');
  await calculator.roll(4).focus();
  await expect(page.locator('pipsum-across td')).toHaveText(['16.67%', '25%']);
});

test('throws of a condition count its yeses', async ({ page, site, calculator }) => {
  await page.goto(`${site}${linkTo('d6>0')}&throws=100&seed=a`);
  await expect(rowsIn(page)).toContainText('Yes in 100 of 100 throws (100%).');
  await calculator.roll().fill('d6>6');
  await expect(rowsIn(page)).toContainText('impossible');
  await calculator.button('Once').click();
  await expect(page.locator('.outcome')).toHaveText('You rolled a no.');
});

test('the picture of a condition has a bar as long as its chance', async ({
  page,
  site,
  calculator,
}) => {
  const colouredPixels = async (roll) => {
    await page.goto(site + linkTo(roll));
    await expect(page.locator('.summary')).toContainText(roll);
    const { bytes } = await calculator.download(calculator.button('PNG'));
    return (await measurePng(page, bytes)).accented;
  };
  expect((await colouredPixels('d4>1')) / (await colouredPixels('d4>3'))).toBeCloseTo(3, 1);
});

test('an element shows conditions within its height, and says so in its event', async ({
  page,
  site,
  host,
}) => {
  const many = Array.from({ length: 11 }, (_, i) => `d20>${i}`).join(';');
  const body = `<script>addEventListener('pipsum-result', ({ detail }) => (window[detail.roll] = detail.result))</script>
    <pipsum-chart id="one" lang="zh-CN" roll="2d6=7"></pipsum-chart>
    <pipsum-chart id="many" roll="${many}; d6"></pipsum-chart>`;
  await page.goto(await host({ 'index.html': pageWith(site, body) }));
  await expect(rowsIn(page.locator('#one'))).toHaveText(
    /16\.67%\s*36 种中的 6 种 = 1\/6 · 平均每 6 次有 1 次/,
  );
  await expect(page.locator('#one .caption')).toHaveText('2d6=7 · 成立的概率');
  expect(
    await page.evaluate(() => [
      window['2d6=7'].isCondition,
      String(window['2d6=7'].exactMean.denominator),
    ]),
  ).toEqual([true, '6']);
  await expect(rowsIn(page.locator('#many'))).toHaveCount(11);
  const [outer, plot] = await Promise.all(
    ['#many', '#many pipsum-plot'].map((part) => page.locator(part).boundingBox()),
  );
  expect(plot.y + plot.height).toBeLessThanOrEqual(outer.y + outer.height);
});
