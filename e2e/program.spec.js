import { readFileSync } from 'node:fs';
import { expect, test } from './support/fixtures.js';

const POOLS = 'loop N over {1..30} { output [count 2 in Nd2] named "[N] coins" }';

test('the editor is fetched only when the tab opens, which is already answered', async ({
  page,
  calculator,
  program,
}) => {
  const scripts = [];
  page.on('request', (request) => scripts.push(request.url()));
  await calculator.open();
  expect(scripts.filter((url) => /program/.test(url))).toEqual([]);
  await page.getByRole('link', { name: 'Program' }).click();
  await program.expectMeans('10.5', '≈ 12.245');
  await expect(program.answer).toContainText('20 of 216');
  await expect(page.getByText('not affiliated')).toBeVisible();
});

test('a program runs in a pause, and at once on Ctrl+Enter', async ({ page, program }) => {
  await page.clock.install();
  await program.open();
  await page.clock.pauseAt(Date.now() + 60_000);
  await program.editor.fill('output 2d4');
  await program.editor.press('Control+Enter');
  await program.expectMeans('5');
  await expect(program.editor).toHaveText('output 2d4');
  await program.editor.fill('output 2d8');
  await page.clock.runFor(600);
  await program.expectMeans('9');
});

test('the editor colours, matches brackets and completes built-ins', async ({ page, program }) => {
  await program.open('output [highest 1 of 2d6] named "a" \\ why \\');
  const colourOf = (text) =>
    program.editor
      .getByText(text, { exact: true })
      .evaluate((token) => getComputedStyle(token).color);
  expect(
    new Set(await Promise.all(['output', 'highest', '2d6', '"a"', '\\ why \\'].map(colourOf))).size,
  ).toBe(5);

  await program.editor.fill('');
  await program.editor.pressSequentially('output [mid');
  await page.getByRole('option', { name: /middle NUMBER of DICE/ }).click();
  await page.keyboard.type('1');
  await page.keyboard.press('Tab');
  await page.keyboard.type('3d9');
  await expect(program.editor).toHaveText('output [middle 1 of 3d9]');
  await expect(page.locator('.cm-matchingBracket')).toHaveText(['[', ']']);
  await program.expectMeans('5');
});

test('an error is marked in place, and the last outputs stay as out of date', async ({
  page,
  program,
}) => {
  await program.open('output d4');
  await program.editor.fill('output d4\noutput 2D6');
  await expect(program.alert).toContainText('Dice take a small d: 2d6.');
  await expect(page.locator('.cm-lintRange-error')).toHaveText('2D6');
  await expect(program.outOfDate).toBeVisible();
  await program.expectMeans('2.5');
  await program.button('Line 2, column 8').click();
  await page.keyboard.type('2d6');
  await program.expectMeans('2.5', '7');
  await expect(page.locator('.cm-lintRange-error')).toHaveCount(0);
});

test('notes are shown and marked', async ({ page, program }) => {
  await program.open(
    'function: low N:n { if N < 3 { result: N } }\nfunction: deep { result: 1 + [deep] }\noutput [low d6] output [deep]',
  );
  await expect(page.getByText('maximum function depth of 10')).toBeVisible();
  await expect(page.getByText('[low ?] sometimes ends without a result')).toBeVisible();
  expect((await page.locator('.cm-lintRange-warning').allTextContents()).join('')).toBe(
    'low N:n[deep]',
  );
});

test('an endless program can be cancelled, with its text kept and the engine working', async ({
  page,
  program,
}) => {
  const endless = 'loop A over {1..9999999} { loop B over {1..9999999} { X: 1 } }';
  await program.open('output d4');
  await program.editor.fill(endless);
  await expect(page.getByRole('progressbar')).toBeVisible();
  await program.button('Cancel').click();
  await expect(page.getByText('Cancelled.')).toBeVisible();
  await expect(program.editor).toHaveText(endless);
  await program.editor.fill('output d8');
  await program.expectMeans('4.5');
});

test('outputs are selected, hidden and shown, and empty ones are said to be so', async ({
  page,
  program,
}) => {
  await program.open(
    'output d2 named "a" output d4 named "b" output d{} named "c" output d6 named "e"',
  );
  await program.expectMeans('1.5', '2.5', 'no outcomes', '3.5');
  const drawn = async () =>
    (await program.chart()).datasets
      .filter(({ type }) => type === 'line')
      .map(({ label }) => label);
  await page.getByLabel('Show b').uncheck();
  await expect.poll(drawn).toEqual(['a', 'e']);
  await program.button('e').click();
  await expect(program.figure('Mean')).toHaveText('3.5');
  await expect(program.cells(6).first()).toHaveText('1');
  await expect(page).toHaveURL(/&selected=4&hide=2$/);
  await program.button('Hide all').click();
  await expect(page.getByText('Every output is hidden.')).toBeVisible();
  await page.locator('pipsum-outputs-table').getByRole('button', { name: 'Show all' }).click();
  await expect.poll(drawn).toEqual(['a', 'b', 'e']);
  await program.editor.fill('X: 1');
  await expect(page.getByText('The program has no output yet.')).toBeVisible();
});

test('many outputs are drawn twelve at a time, listed in pages, and all exported', async ({
  page,
  program,
}) => {
  await program.open(POOLS);
  await expect(program.rows).toHaveCount(25);
  await program.button('Later outputs').click();
  await program.button('Later outputs').click();
  await expect(page.locator('pipsum-outputs-panel').getByText('Outputs 25–30 of 30')).toBeVisible();
  await expect(program.figure('Mean')).toHaveText('12.5');
  await page
    .getByRole('navigation', { name: 'Pages of outputs' })
    .getByRole('button', { name: 'Next page' })
    .click();
  await program.expectMeans('13', '13.5', '14', '14.5', '15');
  const { rolls } = JSON.parse((await program.download(program.button('JSON'))).bytes);
  expect(rolls.map(({ mean }) => mean)).toEqual(Array.from({ length: 30 }, (_, i) => (i + 1) / 2));
});

test('the chart of means has each mean, spread and range', async ({ program }) => {
  await program.open('output 4d2 output 16d2');
  await program.button('Means').click();
  await expect
    .poll(async () => (await program.byOutput())?.datasets.map(({ heights }) => heights))
    .toEqual([
      [6, 24],
      [
        [5, 7],
        [22, 26],
      ],
      [
        [4, 8],
        [16, 32],
      ],
    ]);
  expect((await program.byOutput()).xLabels).toEqual(['output 1', 'output 2']);
  expect((await program.download(program.button('PNG'))).name).toMatch(/^pipsum-program-\w+\.png$/);
});

test('the transposed view has a line for each total, and reaches every total', async ({
  program,
}) => {
  await program.open(POOLS, '&plot=transposed&view=at-least');
  const lines = async () => (await program.byOutput())?.datasets ?? [];
  await expect
    .poll(async () => (await lines()).map(({ label }) => label))
    .toEqual(Array.from({ length: 12 }, (_, total) => `At least ${total}`));
  expect((await lines())[2].heights.slice(0, 4)).toEqual(
    [0, 1 / 4, 4 / 8, 11 / 16].map((chance) => expect.closeTo(chance, 12)),
  );
  await expect(program.rows.nth(3).locator('td').nth(2)).toHaveText('68.75%');
  for (const last of [23, 30]) {
    await program.button('Show higher totals').click();
    await expect.poll(async () => (await lines()).at(-1).label).toBe(`At least ${last}`);
  }
});

test('a program pasted as a roll is offered to the tab, with its lines', async ({
  page,
  calculator,
  program,
}) => {
  await calculator.open();
  await page.evaluate(() => navigator.clipboard.writeText('X: 2d4\r\noutput X + 1\r\n'));
  await calculator.roll().press('Control+a');
  await calculator.roll().press('Control+v');
  await calculator.button('Run it in the Program tab').click();
  await program.expectMeans('6');
  await expect(page.locator('.cm-line')).toHaveText(['X: 2d4', 'output X + 1', '']);

  await page.getByRole('link', { name: 'Calculate' }).click();
  await calculator.roll().fill('2d6 damage output');
  await expect(calculator.button('Run it in the Program tab')).toBeHidden();
  await calculator.roll().fill('[highest 1 of 2d2]');
  await calculator.button('Run it in the Program tab').click();
  await program.expectMeans('1.75');
});

test('in Chinese, so are its examples and errors', async ({ page, program }) => {
  await program.open(undefined, '&lang=zh-CN');
  await program.button('示例').click();
  await page.getByRole('button', { name: /优势与劣势/ }).click();
  await expect(program.rows.getByRole('button')).toHaveText(['普通', '优势', '劣势']);
  await program.editor.fill('output 1.5');
  await expect(program.alert).toContainText('程序里只有整数');
  await program.button('English').click();
  await expect(program.alert).toContainText('only whole numbers');
});

test('as many outputs as there may be arrive, and state their size before an export', async ({
  page,
  program,
}) => {
  await page.goto(`${program.site}#program=loop N over {1..100000} { output d2 + N }`);
  await expect(page.getByLabel('Pages of outputs').getByText('1–25 of 100,000')).toBeVisible({
    timeout: 90_000,
  });
  await program.button('CSV').click();
  await expect(page.getByRole('button', { name: /^All 200,000 rows, about [78]/ })).toBeVisible();
});

test('the last of very many outputs can be charted and exported', async ({ page, program }) => {
  await program.open('loop N over {1..9000} { output d2 + N named "n[N]" }', '&selected=9000');
  await expect(program.rows.last()).toContainText(/n9000\s*9,001\.5/);
  await expect(program.figure('Mean')).toContainText('9,001.5');
  const download = page.waitForEvent('download');
  await program.button('CSV').click();
  const rows = readFileSync(await (await download).path(), 'utf8')
    .trim()
    .split(/\r?\n/);
  expect(rows).toHaveLength(1 + 18_000);
  expect(rows.at(-1)).toMatch(/^n9000,9002,1,0\.5,.*,9000$/);
});

test('Tab accepts a completion, then goes to its next blank, and otherwise leaves', async ({
  page,
  program,
}) => {
  await program.open();
  await program.editor.fill('output ');
  await program.editor.pressSequentially('[midd');
  await expect(page.getByRole('option', { name: /middle/ })).toBeVisible();
  // CodeMirror ignores keys for a moment after the list opens.
  await page.waitForTimeout(200);
  for (const text of ['1', '3d6']) {
    await page.keyboard.press('Tab');
    await page.keyboard.type(text);
  }
  await expect(program.editor).toHaveText('output [middle 1 of 3d6]');
  await page.keyboard.press('End');
  await page.keyboard.press('Tab');
  await expect(program.editor).not.toBeFocused();
});
