import { chartIn, linkTo } from './support/calculator.js';
import { pageWith } from './support/embedded.js';
import { expect, test } from './support/fixtures.js';
import {
  BEST_THREE,
  cellsIn,
  expectValues,
  heardAfter,
  measurePng,
  MOVE,
  PAIR,
  valuesIn,
} from './support/pictures.js';

const pictureIn = (root) => root.locator('pipsum-picture');

test('named outcomes have bars, a table and a question, and no figures of totals', async ({
  page,
  site,
  calculator,
}) => {
  await page.goto(site + linkTo(MOVE));
  await expectValues(pictureIn(page), 'x', [[0.277778, 0.444444, 0.277778]]);
  expect(await heardAfter(pictureIn(page), 'ArrowDown', 'ArrowDown')).toBe(
    'weak; 44.44%; 16 of 36 = 4/9',
  );
  expect(await cellsIn(page.locator('pipsum-table'))).toEqual([
    ['Outcome', 'Ways', 'Chance'],
    ['strong', '10', '27.78%'],
    ['weak', '16', '44.44%'],
    ['miss', '10', '27.78%'],
  ]);
  await expect(page.locator('pipsum-figures, pipsum-plot')).toHaveCount(0);
  await page.getByLabel('Outcome', { exact: true }).selectOption('weak');
  await expect(calculator.answer).toContainText('16 of 36');
  await expect(page).toHaveURL(/&outcome=weak$/);
  await calculator.roll().fill(`${MOVE} +`);
  await expect(calculator.outOfDate).toBeVisible();
});

test('compared rolls are stacked to 100%, with one colour for a name in any letter case', async ({
  page,
  site,
}) => {
  await page.goto(site + linkTo('d{"hit":3, "miss"}', 'd{"crit", "HIT", "Miss":2}'));
  await expectValues(pictureIn(page), 'x', [
    [0, 0.25],
    [0.75, 0.25],
    [0.25, 0.5],
  ]);
  expect((await chartIn(pictureIn(page))).legend).toEqual(['crit', 'hit', 'miss']);
  await expect(page.locator('pipsum-across td')).toHaveText(['75%', '25%']);
  await expect(page.locator('pipsum-versus')).toHaveCount(0);
});

test('many names are paged alone, and the rarest go together in a stack', async ({
  page,
  site,
  calculator,
}) => {
  const many = `d{${Array.from({ length: 15 }, (_, i) => `"n${i + 1}":${i + 1}`)}}`;
  await page.goto(site + linkTo(many));
  await expect(page.getByText('Outcomes 1–12 of 15')).toBeVisible();
  await calculator.button('Next page').click();
  await expectValues(pictureIn(page), 'x', [[0.108333, 0.116667, 0.125]]);
  await page.goto(site + linkTo(many, '"n15"'));
  await expect
    .poll(async () => (await valuesIn(pictureIn(page), 'x'))?.at(-1))
    .toEqual([0.083333, 0]);
  expect((await chartIn(pictureIn(page))).legend.at(-1)).toBe('4 other outcomes');
});

test('a mixed list shows each kind, and sets only totals head to head', async ({
  page,
  calculator,
}) => {
  await calculator.open(linkTo(MOVE, 'd4', PAIR, BEST_THREE, 'd6>2', 'd6'));
  await expect(pictureIn(page)).toHaveCount(3);
  await expect(page.locator('pipsum-versus tbody tr')).toHaveText([/d4\s*d6\s*25%/]);
  await expect(page.locator('.figures')).toHaveText([
    'strong 27.78% · weak 44.44% · miss 27.78%',
    /^Mean 2\.5/,
    'Possible pairs: 21 · Correlation ≈ 0.86',
    'Results: 8',
    'Chance of yes: 66.67%',
    /^Mean 3\.5/,
  ]);
  for (const [position, heading] of [
    'Every outcome',
    'Every total',
    'Every pair',
    'Every value',
  ].entries()) {
    await calculator.roll(position + 1).focus();
    await expect(page.getByRole('region', { name: heading }).getByRole('table')).toBeVisible();
    await expect(page.getByText(/NaN|undefined/)).toHaveCount(0);
  }
  await expect(calculator.alert).toHaveCount(0);
  const { bytes } = await calculator.download(calculator.button('PNG'));
  expect(await measurePng(page, bytes)).toMatchObject({ width: 1920, height: 4 * 1080 });
});

test('the picture has bars as long as the chances', async ({ page, site, calculator }) => {
  const accented = async (outcome) => {
    await page.goto(`${site}${linkTo('d{"a":3, "b"}')}&outcome=${outcome}`);
    await expect(page.getByLabel('Outcome', { exact: true })).toHaveValue(outcome);
    return (await measurePng(page, (await calculator.download(calculator.button('PNG'))).bytes))
      .accented;
  };
  // The other bar's outline has the colour too.
  const ratio = (await accented('a')) / (await accented('b'));
  expect(ratio).toBeGreaterThan(2.4);
  expect(ratio).toBeLessThan(3);
});

test('a name stays text, and an empty one has a stand-in', async ({
  page,
  publicSite,
  calculator,
  host,
}) => {
  const markup = "<img src=x onerror='window.ran=1'>; {a} & :(";
  const roll = `d{"${markup}", 「=1+1;」, "":2}`;
  await page.goto(publicSite + linkTo(roll, 'd2'));
  await expect(page.locator('pipsum-table tbody th')).toHaveText([markup, '=1+1;', '(blank)']);
  await page.getByLabel('Outcome', { exact: true }).selectOption('(blank)');
  await expect(calculator.answer).toContainText('2 of 4');
  await expect(page).toHaveURL(/&outcome=$/);
  await page.reload();
  await expect(calculator.answer).toContainText('2 of 4');
  await calculator.button('Embed').click();
  const snippet = await page.getByRole('textbox', { name: 'Snippet' }).inputValue();
  await page.goto(await host({ 'index.html': `<!doctype html>${snippet}` }));
  await expectValues(pictureIn(page), 'x', [[0.25, 0.25, 0.5]]);
  expect(await heardAfter(pictureIn(page), 'Home')).toBe(`${markup}; 25%; 1 of 4`);
  await expect(page.locator('pipsum-plot')).toHaveCount(1);
  await expect(page.locator('img')).toHaveCount(0);
  expect(await page.evaluate('window.ran')).toBeUndefined();
});

test('throws give names, and symbol dice show their faces', async ({ page, site }) => {
  const outcome = page.locator('.outcome');
  await page.goto(`${site}${linkTo(MOVE)}&throws=1&seed=a`);
  const r = Number(await page.locator('pipsum-steps strong').first().textContent());
  const expected = r >= 10 ? 0 : r >= 7 ? 1 : 2;
  await expect(outcome).toHaveText(`You rolled “${['strong', 'weak', 'miss'][expected]}”.`);
  await expect
    .poll(async () => (await valuesIn(pictureIn(page), 'x'))?.[1]?.indexOf(1))
    .toBe(expected);

  await page.goto(`${site}${linkTo('d{"hit":3, ""}')}&throws=10000&seed=a`);
  await expect(outcome).toHaveText(/^10,000 throws gave “hit”\s×\s7,\d+, “\(blank\)”\s×\s2,\d+\.$/);

  await page.goto(
    `${site}${linkTo('p = 9d{"hit", "hit hit", ""}, count(p, "hit")')}&throws=1&seed=a`,
  );
  const dice = page.locator('pipsum-steps li').first().locator('.die');
  await expect(dice).toHaveText(Array(9).fill(/^(hit|hit hit|\(blank\))$/));
  const hits = (await dice.allTextContents()).join().match(/hit/g).length;
  await expect(outcome).toHaveText(`You rolled ${hits}.`);
});

test('an element gives names in its event, and is drawn when printed', async ({
  page,
  site,
  host,
}) => {
  const watch = `<script>
    addEventListener('pipsum-result', ({ detail }) => (window.names = detail.result.names));
    addEventListener('afterprint', () => {
      let part = document.querySelector('pipsum-chart');
      for (const tag of ['chart-panel', 'pictures', 'picture']) part = part?.shadowRoot.querySelector('pipsum-' + tag);
      window.printedBars = part?.chartCanvas.chart?.data.datasets[0].data.length;
    });
  </script>`;
  const body = `<p style="height: 5000px"></p><pipsum-chart roll='${MOVE}'></pipsum-chart>`;
  await page.goto(await host({ 'index.html': pageWith(site, body, watch) }));
  await page.pdf();
  expect(await page.evaluate('[printedBars, names]')).toEqual([3, ['strong', 'weak', 'miss']]);
});

test('a plain roll loads none of the pictures’ code', async ({ page, calculator }) => {
  const loaded = [];
  page.on('request', (request) => loaded.push(request.url()));
  await calculator.open();
  await expect(calculator.figure('Mean')).toHaveText('10.5');
  expect(loaded.filter((url) => /picture|grid/.test(url))).toEqual([]);
  await page.route(/picture-list/, (route) => route.abort());
  await calculator.roll().fill(MOVE);
  await expect(calculator.alert).toContainText('could not be loaded');
  await page.unroute(/picture-list/);
  await calculator.button('Reload, keeping what I typed').click();
  await expectValues(pictureIn(page), 'x', [[0.277778, 0.444444, 0.277778]]);
});
