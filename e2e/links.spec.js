import { expect, test } from './support/fixtures.js';

const LONG_ROLL = Array.from({ length: 120 }, (_, i) => `d${(i % 5) + 2}`).join(' + ');

async function share(calculator) {
  await calculator.button('Copy link').click();
  await calculator.button('Copy a link that works only here').click();
  await expect(calculator.button('Copied')).toBeVisible();
  return calculator.clipboard();
}

test('a link holds the whole state', async ({ page, site, calculator }) => {
  const fragment =
    '#roll=3d6+2&roll=2d10&selected=2&view=at-least&scale=log&curve=normal&zoom=4..9&ask=between&total=5&to=7';
  await calculator.open(`${fragment}&unknown=ignored`);
  await expect(calculator.roll(1)).toHaveValue('3d6+2');
  await expect(calculator.answer).toContainText('15 of 100');
  for (const name of ['At least', 'Log scale', 'Normal curve']) {
    await expect(calculator.button(name)).toHaveAttribute('aria-pressed', 'true');
  }
  await expect(page.getByText('Showing 4 to 9.')).toBeVisible();
  await expect(calculator.alert).toBeHidden();
  expect(await share(calculator)).toBe(site + fragment);
});

test('reads links as people write them', async ({ calculator }) => {
  await calculator.open('#ROLL=d%+1&roll=２ｄ６ - 1&View=At-Most');
  await expect(calculator.figure('Range')).toHaveText('2 to 101');
  await expect(calculator.roll(2)).toHaveValue('２ｄ６ - 1');
  await expect(calculator.button('At most')).toHaveAttribute('aria-pressed', 'true');
  await expect(calculator.alert).toBeHidden();
});

test('Back and Forward step through the rolls, past half-typed ones', async ({
  page,
  calculator,
}) => {
  await calculator.open();
  for (const roll of ['2d8', '4d', '4d4']) {
    await calculator.roll().fill(roll);
    await expect(page).toHaveURL(new RegExp(`#roll=${roll}$`));
  }
  await page.goBack();
  await expect(calculator.figure('Mean')).toHaveText('9');
  await page.goBack();
  await expect(calculator.roll()).toHaveValue('3d6');
  await page.goForward();
  await expect(calculator.roll()).toHaveValue('2d8');
  await expect(calculator.count).toHaveValue('2');
});

test('a long link is packed, and noticed when it is cut short', async ({ page, calculator }) => {
  await calculator.open();
  await calculator.roll().fill(LONG_ROLL);
  const link = await share(calculator);
  expect(link).toMatch(/#z=[\w-]+$/);
  await page.goto('about:blank');
  await page.goto(link);
  await expect(calculator.figure('Mean')).toHaveText('300');

  await page.goto(link.slice(0, -2));
  await expect(calculator.alert).toHaveText(/cut short.*whole link again/s);
  await expect(calculator.roll()).toHaveValue(LONG_ROLL);
  await expect(calculator.outOfDate).toBeVisible();
  await calculator.button('Dismiss').click();
  await expect(calculator.outOfDate).toBeHidden();
});

for (const [fragment, marked, words] of [
  ['#roll=2d6&roll=3d6%2', '%2', /part of the link is damaged/],
  ['#roll=2d6&view=sideways', 'view=sideways', /does not know/],
  [`#${'roll=d4&'.repeat(12)}roll=d20`, 'roll=d20', /more than 12 rolls/],
  ['#z=not!base64', 'se64', /damaged/],
]) {
  test(`the damage in ${fragment.slice(-24)} is marked`, async ({ calculator }) => {
    await calculator.open(fragment);
    await expect(calculator.alert.filter({ hasText: words }).locator('mark')).toHaveText(marked);
  });
}
