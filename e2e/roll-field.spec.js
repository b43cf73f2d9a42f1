import { pageWith } from './support/embedded.js';
import { expect, test } from './support/fixtures.js';
import { expectValues } from './support/pictures.js';

const heightOf = async (field) => (await field.boundingBox()).height;
const optionsIn = (page) => page.getByRole('listbox').getByRole('option');

async function paste(page, field, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await field.press('Control+a');
  await field.press('Control+v');
}

test('turns and step are completed without a bracket', async ({ page, calculator }) => {
  await calculator.open();
  await calculator.roll().fill('');
  for (const [typed, after] of [
    ['n = 2..6 st', '2, '],
    ['repeat r = d(n) until r = 1, tu', ''],
  ]) {
    await page.keyboard.type(typed);
    await expect(page.getByRole('listbox').getByRole('option')).toHaveCount(1);
    await page.keyboard.press('Tab');
    await page.keyboard.type(after);
  }
  await expect(calculator.roll()).toHaveValue(
    'n = 2..6 step 2, repeat r = d(n) until r = 1, turns',
  );
  await expectValues(page.locator('pipsum-picture'), 'y', [[2, 4, 6]]);
});

test('someone who types 3d6 and Enter sees one line, and downloads nothing more', async ({
  page,
  calculator,
}) => {
  await calculator.open('#roll=d4');
  const requests = [];
  page.on('request', (request) => request.url().endsWith('.js') && requests.push(request.url()));
  await calculator.roll().clear();
  await calculator.roll().pressSequentially('3d6\n');
  await expect(calculator.figure('Mean')).toHaveText('10.5');
  await expect(calculator.roll()).toHaveValue('3d6');
  expect(await heightOf(calculator.roll())).toBe(36);
  expect(requests).toEqual([]);
});

test('the field grows with lines and with length, and a link keeps the lines', async ({
  page,
  calculator,
}) => {
  await calculator.open('#roll=d4');
  const field = calculator.roll();
  await field.press('End');
  await field.press('Shift+Enter');
  await field.pressSequentially('+d4\n+1');
  await expect(calculator.figure('Mean')).toHaveText('6');
  expect(await heightOf(field)).toBe(80);
  await expect(page).toHaveURL(/roll=d4%0A\+d4%0A\+1$/);
  await page.reload();
  await expect(field).toHaveValue('d4\n+d4\n+1');
  await field.fill(Array(20).fill('d4').join(' + '));
  await expect.poll(() => heightOf(field)).toBeGreaterThan(60);
  expect(await field.evaluate((area) => area.scrollHeight - area.clientHeight)).toBe(0);
  await field.fill('{d4,');
  await field.press('Enter');
  await expect(field).toHaveValue('{d4,\n');
});

test('a pasted cell loses its line end, and pasted lines keep theirs', async ({
  page,
  calculator,
}) => {
  await calculator.open();
  await paste(page, calculator.roll(), '2d8\r\n');
  await expect(calculator.roll()).toHaveValue('2d8');
  await expect(calculator.figure('Mean')).toHaveText('9');
  await paste(page, calculator.roll(), 'd4 +\r\nd0 +\r\n1');
  await expect(calculator.alert.locator('mark')).toContainText('0');
  const marked = await calculator.alert.locator('mark').textContent();
  await expect(page.locator('.mirror .fault')).toHaveAttribute('data-text', marked);
});

test('a function is completed from the keyboard, with its help, and Undo takes it back', async ({
  page,
  calculator,
}) => {
  await calculator.open();
  const field = calculator.roll();
  await field.clear();
  await field.pressSequentially('1+MA');
  await expect(optionsIn(page)).toHaveText([/match\(pool\) The most dice/, /max\(/]);
  await field.press('ArrowDown');
  await expect(optionsIn(page).last()).toHaveAttribute(
    'id',
    await field.getAttribute('aria-activedescendant'),
  );
  await field.press('Enter');
  await expect(field).toHaveValue('1+max(');
  await expect(optionsIn(page)).toHaveCount(0);
  await expect(page.getByText('The greatest of them.')).toBeVisible();
  await field.press('Control+z');
  await expect(field).toHaveValue('1+MA');

  await field.fill('fl');
  await expect(optionsIn(page)).toHaveCount(1);
  await field.press('Escape');
  await expect(optionsIn(page)).toHaveCount(0);
  await field.press('Tab');
  await expect(field).not.toBeFocused();
  await field.clear();
  await field.press('Control+Space');
  await expect(optionsIn(page)).toHaveCount(21);
});

test('an input method keeps its Enter, and nothing is calculated until it is done', async ({
  page,
  context,
  calculator,
}) => {
  await calculator.open('#roll=d4');
  const field = calculator.roll();
  await field.fill('2+');
  const session = await context.newCDPSession(page);
  await session.send('Input.imeSetComposition', { text: 'ab', selectionStart: 2, selectionEnd: 2 });
  await expect(optionsIn(page)).toHaveCount(1);
  await field.dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await expect(field).toHaveValue('2+ab');
  await expect(calculator.alert.locator('code')).toHaveText('2+');
  await session.send('Input.insertText', { text: 'ｄ６' });
  await expect(calculator.figure('Mean')).toHaveText('5.5');
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 700 } });

  test("an element's field holds lines, and completes at a tap", async ({ page, site, host }) => {
    const element =
      '<pipsum-chart controls roll="d4&#13;&#10;+1; &#123;d4, d6&#125;kh1"></pipsum-chart>';
    await page.goto(await host({ 'index.html': pageWith(site, element) }));
    const field = page.getByRole('textbox', { name: 'Roll' });
    await expect(field).toHaveValue('d4\n+1; {d4, d6}kh1');
    await field.fill('d4; ab');
    await optionsIn(page).tap();
    await expect(field).toHaveValue('d4; abs(');
    await expect(field).toBeFocused();
  });
});
