import { csvParse } from 'd3-dsv';
import { expect, test } from './support/fixtures.js';

async function openBoth(calculator, fragment) {
  await calculator.open(fragment);
  await expect(calculator.page.locator('pipsum-across tr')).toHaveCount(2);
}

async function downloadCsv(calculator, button = calculator.button('CSV')) {
  return csvParse(new TextDecoder().decode((await calculator.download(button)).bytes));
}

test("CSV is what a spreadsheet expects, and keeps the user's text as text", async ({
  calculator,
}) => {
  await openBoth(calculator, '#roll=d2&roll=-d2');
  const { name, bytes } = await calculator.download(calculator.button('CSV'));
  expect(name).toBe('pipsum-d2_-d2.csv');
  expect(bytes.toString().split('\r\n')).toEqual([
    '\uFEFFRoll,Total,Ways,Chance,At least,At most,Exact',
    'd2,1,1,0.5,1,0.5,yes',
    'd2,2,1,0.5,0.5,1,yes',
    "'-d2,-2,1,0.5,1,0.5,yes",
    "'-d2,-1,1,0.5,0.5,1,yes",
    '',
  ]);
});

test('CSV shields the numbers that a spreadsheet would round', async ({ calculator }) => {
  await calculator.open('#roll=1100d2');
  const rows = await downloadCsv(calculator);
  expect(rows[2].Ways).toBe(`'${(1100 * 1099) / 2}`);
  expect(rows[0].Chance).toBe("'7.36215183e-332");
  expect(rows[1]['At least']).toBe('0.999999999999999');
  expect(rows[550].Ways).toMatch(/^'\d{330}$/);
  expect(rows.reduce((sum, row) => sum + BigInt(row.Ways.replace("'", '')), 0n)).toBe(2n ** 1100n);
});

test('JSON holds every roll, with counts as strings', async ({ calculator }) => {
  await openBoth(calculator, '#roll=2d2&roll=30d6');
  const { rolls } = JSON.parse((await calculator.download(calculator.button('JSON'))).bytes);
  expect(rolls[0]).toMatchObject({ roll: '2d2', exact: true, allRolls: '4', mean: 3, median: 3 });
  expect(rolls[0].totals[1]).toEqual({ total: 3, ways: '2', chance: 0.5, log10: Math.log10(0.5) });
  expect(rolls[1].totals.reduce((sum, { ways }) => sum + BigInt(ways), 0n)).toBe(6n ** 30n);
});

test('PNG is an opaque picture of the chart', async ({ page, calculator }) => {
  await calculator.open();
  const { bytes } = await calculator.download(calculator.button('PNG'));
  const picture = await page.evaluate(
    async (data) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(data)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      const pixel = (x, y) => [
        ...context.getImageData(x * image.width, y * image.height, 1, 1).data,
      ];
      return { size: [image.width, image.height], corner: pixel(0, 0), bar: pixel(0.5, 0.7) };
    },
    [...bytes],
  );
  expect(picture.size).toEqual([1920, 1080]);
  expect(picture.corner).toEqual([255, 255, 255, 255]);
  expect(picture.bar[2]).toBeGreaterThan(picture.bar[0] + 30);
});

test('copies Markdown and plain lines', async ({ calculator }) => {
  await calculator.open('#roll=2d2');
  await calculator.button('Text').click();
  await expect.poll(() => calculator.clipboard()).toBe('2: 0.25\n3: 0.5\n4: 0.25\n');
  await calculator.button('Markdown').click();
  await expect
    .poll(async () => (await calculator.clipboard()).split('\n').slice(0, 5))
    .toEqual([
      '### 2d2',
      '',
      '| Total | Ways | Chance | At least | At most |',
      '| --: | --: | --: | --: | --: |',
      '| 2 | 1 | 25% | 100% | 25% |',
    ]);
});

test('shows the text, selected, where the clipboard is blocked', async ({ page, calculator }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'clipboard', {}));
  await calculator.open('#roll=d2');
  await calculator.button('Text').click();
  const area = page.getByRole('dialog').getByRole('textbox');
  await expect(area).toBeFocused();
  expect(await area.evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd))).toBe(
    '1: 0.5\n2: 0.5\n',
  );
  await calculator.button('Close').click();
  await expect(calculator.button('Text')).toBeFocused();
});

test('a large export states its size first', async ({ page, calculator }) => {
  await calculator.open('#roll=1000d6');
  await calculator.button('CSV').click();
  const all = page.getByRole('button', { name: /^All 5,001 rows, about [\d.]+ MB$/ });
  const stated = Number(/([\d.]+) MB/.exec(await all.textContent())[1]) * 1e6;
  const { bytes } = await calculator.download(all);
  expect(bytes.length / stated).toBeCloseTo(1, 1);
  expect(csvParse(bytes.toString())).toHaveLength(5001);
});

test('a huge export can be cancelled, or kept to the rows in view', async ({
  page,
  calculator,
}) => {
  await calculator.open('#roll=1000000d6&zoom=3500000..3500009');
  await calculator.button('CSV').click();
  await page.getByRole('button', { name: /^All 5,000,001 rows/ }).click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await calculator.button('Cancel').click();
  await expect(page.getByRole('dialog')).toBeHidden();

  await calculator.button('CSV').click();
  const rows = await downloadCsv(calculator, page.getByRole('button', { name: /^The 10 rows/ }));
  expect(rows).toHaveLength(10);
  expect(rows[0]).toMatchObject({
    Total: '3500000',
    Ways: '',
    Chance: '0.000233596643',
    Exact: 'no',
  });
});

test('a picture has the columns and the key of the screen, and says what it leaves out', async ({
  page,
  calculator,
}) => {
  // Notes what is drawn on canvases that are not in the page.
  await page.addInitScript(() => {
    window.drawn = { texts: [], crosses: 0 };
    const { fillText, stroke } = CanvasRenderingContext2D.prototype;
    Object.assign(CanvasRenderingContext2D.prototype, {
      fillText(...values) {
        if (!this.canvas.isConnected) window.drawn.texts.push(values[0]);
        fillText.apply(this, values);
      },
      stroke(...values) {
        if (!this.canvas.isConnected && this.lineWidth === 2) window.drawn.crosses++;
        stroke.apply(this, values);
      },
    });
  });
  await page.setViewportSize({ width: 390, height: 844 });
  await calculator.open('#roll=d100000 fire&throws=10000&seed=1');
  await expect.poll(async () => (await calculator.chart()).datasets.length).toBe(2);
  const { legend, datasets } = await calculator.chart();
  await calculator.download(calculator.button('PNG'));
  const { texts, crosses } = await page.evaluate(() => window.drawn);
  // One more is in the key.
  expect(crosses).toBe(datasets[1].heights.filter(Boolean).length + 1);
  expect(texts).toEqual(
    expect.arrayContaining([
      ...legend,
      'Each point is the highest among its neighbours.',
      '“fire” is only a label: it does not change the roll.',
    ]),
  );
});

test('different pictures have different names', async ({ page, calculator }) => {
  await calculator.open();
  const names = [];
  for (const change of [
    'Exactly',
    'At least',
    'Log scale',
    'Zoom in',
    'Once',
    'Switch to dark colours',
    '中文',
  ]) {
    await calculator.button(change).click();
    names.push((await calculator.download(page.getByRole('button', { name: 'PNG' }))).name);
  }
  expect(names[0]).toBe('pipsum-3d6.png');
  expect(new Set(names).size).toBe(names.length);
});

test("a program's CSV is named for the program, and numbers its outputs", async ({ program }) => {
  await program.open('loop N over {1..20} { output N named "same" }', '&hide=2');
  const { name, bytes } = await program.download(program.button('CSV'));
  expect(
    csvParse(bytes.toString())
      .slice(0, 2)
      .map(({ Output }) => Output),
  ).toEqual(['1', '3']);
  await program.button('Later outputs').click();
  expect((await program.download(program.button('CSV'))).name).toBe(name);
});

test('even a small CSV warns first of a count that no cell holds', async ({
  page,
  site,
  calculator,
}) => {
  await page.goto(`${site}#roll=40000d10kh1>1`);
  await calculator.button('CSV').click();
  await expect(page.getByRole('dialog')).toContainText('cell holds 32,767 characters');
});
