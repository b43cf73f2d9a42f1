import { chartIn, linkTo } from './support/calculator.js';
import { expect, test } from './support/fixtures.js';
import { overflowOf } from './support/geometry.js';
import { LOOP } from './support/program.js';

// What a browser leaves of a small phone's screen.
test.use({ viewport: { width: 360, height: 664 } });

async function expectTooltipInside(plot) {
  await plot.locator('canvas').hover();
  await expect.poll(async () => (await chartIn(plot)).tooltip).not.toEqual([]);
  const { tooltipBox: box, width, height } = await chartIn(plot);
  expect(
    Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height),
  ).toBeGreaterThanOrEqual(0);
}

for (const lang of ['en', 'zh-CN']) {
  test(`the whole first chart is on the first screen (${lang})`, async ({ calculator }) => {
    await calculator.open(`#lang=${lang}`);
    await expect(calculator.plot).toBeInViewport({ ratio: 1 });
  });

  test(`tooltips, legends and tables are whole (${lang})`, async ({ page, calculator }) => {
    const twelve = Array.from(
      { length: 12 },
      (_, i) => `roll=${100 + i}d6 %23 a sword of many colours`,
    );
    for (const [rolls, count] of [
      ['roll=1000d6&throws=10000&seed=1', 1],
      [twelve.join('&'), 12],
    ]) {
      await calculator.open(`#${rolls}&lang=${lang}`);
      await expect(page.locator('pipsum-versus tbody tr')).toHaveCount((count * (count - 1)) / 2);
      await expect
        .poll(async () => (await calculator.chart()).legend.length)
        .toBe(count === 1 ? 3 : 13);
      await expectTooltipInside(calculator.plot);
      expect((await calculator.chart()).isLegendWhole).toBe(true);
      for (const table of await page.locator('.table').all())
        expect(await overflowOf(table)).toBe(0);
    }
  });

  test(`the transposed chart has room for its plot (${lang})`, async ({ page, program }) => {
    await program.open(LOOP, `&plot=transposed&lang=${lang}`);
    await expect.poll(() => program.byOutput()).toMatchObject({ isLegendWhole: true });
    expect((await program.byOutput()).plotWidth).toBeGreaterThan(240);
    await expectTooltipInside(page.locator('pipsum-outputs-panel'));
  });
}

test('the table of outputs fits, and breaks names only between words', async ({
  page,
  program,
}) => {
  await program.open(LOOP);
  expect(await overflowOf(page.locator('pipsum-outputs-table .table'))).toBe(0);
  const linesOfWords = await program.rows
    .first()
    .locator('.name span')
    .evaluate((name) => {
      const text = [...name.childNodes].find((node) => node instanceof Text && node.data.trim());
      return [...text.data.matchAll(/\S+/g)].map(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return range.getClientRects().length;
      });
    });
  expect(new Set(linesOfWords)).toEqual(new Set([1]));
});

for (const roll of ['1000000d6', 'd1000+10^15']) {
  test(`the axis of ${roll} has a scale`, async ({ calculator }) => {
    await calculator.open(`#roll=${roll}`);
    expect((await calculator.chart()).xLabels.length).toBeGreaterThan(1);
  });
}

test('a total is typed on the number pad, unless it may need a sign or a slash', async ({
  page,
  calculator,
}) => {
  for (const [roll, mode] of [
    ['30d6', 'numeric'],
    ['30dF', 'text'],
    ['30d6/7', 'text'],
  ]) {
    await calculator.open(`#roll=${roll}`);
    await expect(page.locator('.summary')).toContainText(roll);
    for (const field of [calculator.total, page.getByLabel('Go to total')])
      await expect(field).toHaveAttribute('inputmode', mode);
  }
});

test('"Go to total" brings the row into view, with the field', async ({ page, calculator }) => {
  await calculator.open('#roll=d1000');
  const field = page.getByLabel('Go to total');
  await field.evaluate((input) => input.scrollIntoView({ block: 'end' }));
  await field.fill('725');
  const row = page.locator('pipsum-table tr[aria-current=true]');
  await expect(row.locator('th')).toHaveText('725');
  await expect(row).toBeInViewport({ ratio: 0.9 });
  await expect(field).toBeInViewport();
});

test('long fractions get an axis of round numbers', async ({ calculator }) => {
  await calculator.open('#roll=1.1^d20');
  expect((await calculator.chart()).xLabels).toEqual(['2', '4', '6']);
});

test('named outcomes with long counts each keep to a line', async ({ page, site }) => {
  await page.goto(site + linkTo('if 12d6 > 40 then "straight flush" else "no"'));
  const names = page.locator('pipsum-table tbody th');
  await expect(names).toHaveText(['straight flush', 'no']);
  const [long, short] = await names.evaluateAll((cells) => cells.map((cell) => cell.offsetHeight));
  expect(long).toBe(short);
});

test('head to head still says when it is approximate', async ({ page, calculator }) => {
  await calculator.open(linkTo('100000d6', '100001d6'));
  await expect(page.locator('pipsum-versus').getByText('approximate').first()).toBeVisible();
});

for (const [lang, close] of [
  ['en', 'Close'],
  ['zh-CN', '关闭'],
]) {
  test(`the Embed dialog closes without scrolling (${lang})`, async ({ page, calculator }) => {
    await calculator.open(`#lang=${lang}`);
    await page.locator('#embed').click();
    const dialog = page.getByRole('dialog');
    await expect(dialog.locator('pipsum-chart canvas')).toBeVisible();
    const button = dialog.getByRole('button', { name: close, exact: true });
    const room = await dialog.evaluate((node) => node.scrollHeight - node.clientHeight);
    expect(room).toBeGreaterThan(100);
    for (const top of [room, room / 2, 0]) {
      await dialog.evaluate((node, top) => node.scrollTo({ top }), top);
      await expect(button).toBeInViewport({ ratio: 1 });
    }
    // Unlike a locator's click, this does not scroll, and would land on anything that covers it.
    const { x, y, width, height } = await button.boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
    await expect(dialog).toBeHidden();
  });
}
