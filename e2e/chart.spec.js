import { expect, test } from './support/fixtures.js';

const heightsOf = async (calculator, dataset = 0) =>
  (await calculator.chart()).datasets[dataset]?.heights;
const near = (values) => values.map((value) => expect.closeTo(value, 9));

test('shows exactly, at least and at most, linear or log', async ({ calculator }) => {
  await calculator.open('#roll=2d2');
  await calculator.button('At least').click();
  await expect.poll(() => heightsOf(calculator)).toEqual(near([1, 0.75, 0.25]));
  await calculator.button('At most').click();
  await expect.poll(() => heightsOf(calculator)).toEqual(near([0.25, 0.75, 1]));
  await calculator.button('Log scale').click();
  await expect.poll(() => heightsOf(calculator)).toEqual(near([0.25, 0.75, 1].map(Math.log10)));
  expect((await calculator.chart()).yLabels).toEqual(['10%', '100%']);
});

test('a tooltip gives exact figures, by pointer and by key', async ({ page, calculator }) => {
  await calculator.open();
  const tooltip = async () => (await calculator.chart()).tooltip;
  const { screenX, screenY } = await calculator.chart();
  await page.mouse.move(screenX[7], screenY);
  await expect.poll(tooltip).toEqual(['Exactly 10: 12.5%', '27 of 216 = 1/8']);
  await page.getByRole('application').press('End');
  await expect.poll(tooltip).toEqual(['Exactly 18: 0.463%', '1 of 216']);
});

test('zooms by dragging and by button, and resets', async ({ page, calculator }) => {
  await calculator.open();
  const totals = async () => (await calculator.chart()).xLabels.join(' ');
  const { screenX, screenY } = await calculator.chart();
  await page.mouse.move(screenX[9], screenY);
  await page.mouse.down();
  await page.mouse.move(screenX[2], screenY);
  await page.mouse.up();
  await expect.poll(totals).toBe('5 6 7 8 9 10 11 12');
  await calculator.button('Zoom in').click();
  await calculator.button('Show higher totals').click();
  await expect.poll(totals).toBe('8 9 10 11');
  await calculator.button('Reset').click();
  await expect.poll(() => heightsOf(calculator)).toHaveLength(16);
});

test('draws the normal curve on request', async ({ calculator }) => {
  await calculator.open('#roll=2d6');
  await calculator.button('Normal curve').click();
  await expect
    .poll(async () => (await heightsOf(calculator, 1))?.[5])
    .toBeCloseTo(1 / Math.sqrt((2 * Math.PI * 35) / 6), 9);
});

test('a million dice open on their chance, with no more points than pixels', async ({
  page,
  calculator,
}) => {
  await calculator.open('#roll=1000000d6');
  await expect(page.getByText(/Showing 3,49\d,\d+ to 3,50\d,\d+/)).toBeVisible();
  const { width, datasets } = await calculator.chart();
  expect(datasets[0].heights.length).toBeLessThanOrEqual(width);
  expect(Math.max(...datasets[0].heights)).toBeCloseTo(1 / Math.sqrt((2 * Math.PI * 35e6) / 12), 9);

  await calculator.button('Show all').click();
  await calculator.button('Log scale').click();
  await expect.poll(async () => Math.min(...(await heightsOf(calculator)))).toBeLessThan(-700_000);
  expect((await heightsOf(calculator)).length).toBeLessThanOrEqual(width);
});

test('a tail below the smallest double still has bars', async ({ calculator }) => {
  await calculator.open('#roll=1000d6&zoom=1000..1001');
  const [first, second] = await heightsOf(calculator);
  expect(second / first).toBeCloseTo(1000, 6);
  expect((await calculator.chart()).yLabels.at(-1)).toMatch(/×10⁻⁷⁷⁴%$/);
});

test('no line crosses totals that a roll cannot give', async ({ calculator }) => {
  await calculator.open('#roll=d2&roll=d2+4&view=at-least');
  await expect
    .poll(() => heightsOf(calculator, 1))
    .toEqual([null, null, null, null, ...near([1, 0.5])]);
  expect(await heightsOf(calculator, 0)).toEqual([...near([1, 0.5]), null, null, null, null]);
});

test('compares twelve rolls, each with a marker of its own that it keeps', async ({
  calculator,
}) => {
  const markers = async () =>
    Object.fromEntries(
      (await calculator.chart()).datasets
        .filter(({ type }) => type === 'line')
        .map((line) => [
          line.label,
          `${line.pointStyle} ${line.pointRotation} ${line.backgroundColor === line.borderColor}`,
        ]),
    );
  await calculator.open();
  for (let added = 0; added < 11; added++) {
    await calculator.button('Compare another roll').click();
    await expect(calculator.roll(added + 2)).toBeFocused();
  }
  await expect(calculator.button('Compare another roll')).toBeHidden();
  await expect.poll(async () => new Set(Object.values(await markers())).size).toBe(12);

  const { '3d6': removed, ...others } = await markers();
  expect(removed).toBeDefined();
  await calculator.button('Remove roll 1').click();
  await expect.poll(markers).toEqual(others);
});

test('a keystroke draws the new chart, and not the old one again', async ({ page, calculator }) => {
  await calculator.open('#roll=2d2');
  await expect.poll(() => heightsOf(calculator)).toHaveLength(3);
  await calculator.plot.evaluate((plot) => {
    window.columnsDrawn = [];
    plot.addEventListener('drawn', ({ detail }) => window.columnsDrawn.push(detail.count));
  });
  await calculator.roll().fill('2d3');
  await expect.poll(() => heightsOf(calculator)).toHaveLength(5);
  expect(await page.evaluate(() => window.columnsDrawn)).toEqual([5]);
});

test('a thinned chart counts every throw', async ({ calculator }) => {
  await calculator.open('#roll=d100000&throws=10000&seed=1');
  await expect.poll(async () => (await calculator.chart()).datasets.length).toBe(2);
  const [bars, crosses] = (await calculator.chart()).datasets.map(({ heights }) => heights);
  const width = Math.ceil(100_000 / bars.length);
  const thrown = crosses.map((share, i) => share * 10_000 * Math.min(width, 100_000 - i * width));
  expect(thrown.reduce((sum, count) => sum + count)).toBeCloseTo(10_000, 6);
});

test('the key explains the shading, the curve and the crosses', async ({ calculator }) => {
  await calculator.open('#roll=2d6&total=10&curve=normal&throws=100&seed=1');
  await expect
    .poll(async () => (await calculator.chart()).legend)
    .toEqual(['Total at least 10: 16.67%', 'Other totals', 'Normal curve', 'Share of 100 throws']);
});

test('a chart is drawn again for a screen of another density', async ({
  page,
  calculator,
  lesson,
}) => {
  const session = await page.context().newCDPSession(page);
  const densityOf = (canvas) =>
    canvas.evaluate(({ width, clientWidth }) => Math.round(width / clientWidth));
  for (const [open, canvas, deviceScaleFactor] of [
    [() => calculator.open(), calculator.plot.locator('canvas'), 2],
    [() => lesson.open('#learn=table'), page.locator('pipsum-stage canvas'), 3],
  ]) {
    await open();
    // Emulation reports a new density only along with a new size. The height is no canvas's.
    await session.send('Emulation.setDeviceMetricsOverride', {
      width: 1280,
      height: 720 + deviceScaleFactor,
      deviceScaleFactor,
      mobile: false,
    });
    await expect.poll(() => densityOf(canvas)).toBe(deviceScaleFactor);
  }
});
