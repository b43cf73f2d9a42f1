// A result carries the text that made it. Whatever shows or exports it says when that is not the text on screen.
import { expect, test } from './support/fixtures.js';
import { pageWith } from './support/embedded.js';
import { chartIn } from './support/calculator.js';

async function expectExports(tab, { areMarked }) {
  const marks = [];
  for (const [format, mark] of [
    ['CSV', /,Out of date\r\n.*,yes\r\n/],
    ['JSON', /"outOfDate":true/],
    ['PNG', undefined],
  ]) {
    const { name, bytes } = await tab.download(tab.button(format));
    marks.push(name.includes('out-of-date'), ...(mark ? [mark.test(bytes.toString())] : []));
  }
  for (const [format, start] of [
    ['Markdown', /^###/],
    ['Text', /^(?!###)./],
  ]) {
    await tab.button(format).click();
    await expect.poll(() => tab.clipboard()).toMatch(start);
    marks.push((await tab.clipboard()).includes('Out of date'));
  }
  marks.push(await tab.page.getByText('Exports are marked as out of date').isVisible());
  expect(marks).toEqual(Array(8).fill(areMarked));
}

test('while a roll is mistyped, it cannot be thrown and its exports are marked', async ({
  page,
  calculator,
}) => {
  await calculator.open('#roll=2d4');
  await calculator.roll().fill('2d4+(');
  await expect(calculator.button('Once')).toBeDisabled();
  await expect(page.getByText('These results are for “2d4”')).toBeVisible();
  await expectExports(calculator, { areMarked: true });
  await calculator.roll().fill('2d4+1');
  await expect(calculator.figure('Mean')).toHaveText('6');
  await expectExports(calculator, { areMarked: false });
});

test('so it is once cancelled, or while the number of dice is mistyped', async ({
  calculator,
  longWork,
}) => {
  await calculator.open();
  await calculator.count.fill('3x');
  await expect(calculator.button('Once')).toBeDisabled();
  await expectExports(calculator, { areMarked: true });
  await calculator.roll().fill(longWork.roll);
  await calculator.button('Cancel').click();
  await expect(calculator.button('Once')).toBeDisabled();
  await expectExports(calculator, { areMarked: true });
});

test('of several rolls, only the mistyped one is marked', async ({ calculator }) => {
  await calculator.open('#roll=d2&roll=d4');
  await expect.poll(async () => (await calculator.chart()).legend).toContain('d4');
  await calculator.roll(2).fill('d4+(');
  await expect(calculator.outOfDate).toBeVisible();
  const { rolls } = JSON.parse((await calculator.download(calculator.button('JSON'))).bytes);
  expect(rolls.map(({ outOfDate }) => outOfDate)).toEqual([undefined, true]);
});

test('an answer that is slow to come marks the last one', async ({ page, calculator }) => {
  await calculator.open();
  await page.workers()[0].evaluate(() => void (self.postMessage = () => undefined));
  await calculator.roll().fill('2d6');
  await expect(calculator.outOfDate).toBeVisible();
});

test('after a file with an error is opened, the exports are marked', async ({ program }) => {
  await program.open('output d4');
  await program.openFile(Buffer.from('output (d6'));
  await expect(program.alert).toBeVisible();
  await expectExports(program, { areMarked: true });
});

test('a program is out of date from its edit until it has run', async ({ page, program }) => {
  await page.clock.install();
  await program.open('output d4');
  await page.clock.pauseAt(Date.now() + 60_000);
  await program.editor.fill('output d6');
  await expect(program.outOfDate).toBeVisible();
  await page.clock.resume();
  await program.expectMeans('3.5');
  await expect(program.outOfDate).toBeHidden();
});

test('a throw stays what it was when the die is changed', async ({ page, calculator }) => {
  await calculator.open('#roll=d4%2B100');
  await calculator.button('Once').click();
  const outcome = page.getByText(/You rolled 10[1-4]\./);
  const thrown = await outcome.textContent();
  await calculator.roll().fill('d20');
  await expect(calculator.figure('Mean')).toHaveText('10.5');
  await expect(outcome).toHaveText(thrown);
  await expect(page.getByText('That was d4+100, not the roll as it is now.')).toBeVisible();
  expect((await calculator.chart()).datasets).toHaveLength(1);
  await expect(page).toHaveURL(/#roll=d20$/);
});

test('a typed seed stays through a reload and a change of roll, and a random one does not', async ({
  page,
  calculator,
}) => {
  const seed = page.getByLabel('Seed');
  await calculator.open();
  await calculator.button('Once').click();
  const random = await seed.inputValue();
  await expect(page).toHaveURL(/seed=/);
  await page.reload();
  await calculator.button('100×').click();
  await expect(seed).not.toHaveValue(random);

  await seed.fill('dragon');
  await expect(page).toHaveURL(/seed=dragon$/);
  await page.reload();
  await calculator.roll().fill('2d8');
  await expect(page).toHaveURL(/#roll=2d8&seed=dragon$/);
  await page.reload();
  await calculator.button('100×').click();
  await expect(page).toHaveURL(/#roll=2d8&throws=100&seed=dragon$/);
});

test('a hidden output stays the hidden one through an edit, and can be shown again', async ({
  page,
  program,
}) => {
  await program.open('output d4 named "a"\noutput d6 named "b"');
  await page.getByLabel('Show a', { exact: true }).uncheck();
  await program.editor.press('ControlOrMeta+Home');
  await program.editor.pressSequentially('output d8 ');
  await program.expectMeans('4.5', '2.5', '3.5');
  await expect(page).toHaveURL(/hide=2$/);
  await expect(page.getByLabel('Show a', { exact: true })).not.toBeChecked();
  await program.editor.fill('output d4 named "a"');
  await expect(page.getByText('Every output is hidden.')).toBeVisible();
  await page.locator('pipsum-outputs-table').getByRole('button', { name: 'Show all' }).click();
  await expect(program.figure('Mean')).toHaveText('2.5');
});

test('so it does when a reader edits an embedded program', async ({ page, site, host }) => {
  const element =
    '<pipsum-chart program="output d4 output d6" hide="1" plot="means" controls></pipsum-chart>';
  await page.goto(await host({ 'index.html': pageWith(site, element) }));
  const means = async () =>
    (await chartIn(page.locator('pipsum-outputs-panel')))?.datasets[0].heights;
  await expect.poll(means).toEqual([3.5]);
  await page.getByRole('textbox').fill('output d8 output d4 output d6');
  await expect.poll(means).toEqual([4.5, 3.5]);
});
