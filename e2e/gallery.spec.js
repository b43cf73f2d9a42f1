import { readdirSync, readFileSync } from 'node:fs';
import { load } from '../dist/lib/index.js';
import { firstDiceIn } from '../web/page/calculate/dice-term.ts';
import { labelledRolls } from '../web/page/gallery/entry.ts';
import { SECTIONS } from '../web/page/gallery/sections.ts';
import { expectNoViolations } from './support/axe.js';
import { linkTo } from './support/calculator.js';
import { expect, test } from './support/fixtures.js';

const OPEN = 'Examples and notation';
const CHUNK = '**/gallery-*.js';

const searchIn = (page) => page.getByRole('dialog').getByRole('textbox');
const entriesIn = (page) => page.getByRole('dialog').getByRole('listitem');
const statusIn = (page) => page.getByRole('dialog').getByRole('status');

test('a search finds an entry, which runs, and Back returns', async ({ page, calculator }) => {
  await calculator.open('#roll=7d8');
  await calculator.button(OPEN).click();
  await searchIn(page).fill('ＭＥＲＥ');
  await expect(statusIn(page)).toContainText('1 match');
  await entriesIn(page).click();
  await expect(calculator.roll(2)).toHaveValue(/^throws = 24,\n/);
  await expect(page.locator('pipsum-conditions .percent')).toHaveText(['51.77%', '49.14%']);
  await page.goBack();
  await expect(calculator.roll()).toHaveValue('7d8');

  await calculator.button(OPEN).click();
  await expect(searchIn(page)).toHaveValue('');
  await searchIn(page).fill('<b>snakes</b>');
  await expect(statusIn(page)).toContainText('Nothing matches');
  await expect(entriesIn(page)).toHaveCount(0);
  await searchIn(page).press('Enter');
  await expect(calculator.roll()).toHaveValue('7d8');
});

test('the first entries are in plain words', async ({ page, calculator }) => {
  await calculator.open('#roll=d8');
  await calculator.button(OPEN).click();
  await entriesIn(page).first().click();
  await expect(calculator.roll()).toHaveValue('3 dice');
  await expect(calculator.figure('Mean')).toHaveText('10.5');
});

test('an entry opens with its knobs', async ({ page, calculator }) => {
  await calculator.open();
  await calculator.button(OPEN).click();
  await calculator.button('Powered by the Apocalypse').click();
  const strongHit = page.getByRole('row', { name: /strong hit/ });
  await expect(strongHit).toContainText('27.78%');
  await calculator.button('Raise stat').click();
  await expect(strongHit).toContainText('41.67%');
});

test("the picker's steps do not turn an entry into an error", async ({ page, calculator }) => {
  const openEntry = async (search) => {
    await calculator.button(OPEN).click();
    await searchIn(page).fill(search);
    await expect(statusIn(page)).toContainText('1 match');
    await entriesIn(page).click();
  };
  await calculator.open();
  await openEntry('opening hand');
  await expect(calculator.button('One die more')).toBeDisabled();
  await openEntry('cortex');
  await calculator.button('One die more').click();
  await expect(calculator.roll()).toHaveValue(/^n_d4 = 1,/);
  await expect(calculator.outOfDate).toBeHidden();
});

test('in every entry, the picker dims the buttons that would give an error, and no others', async ({
  page,
  calculator,
}) => {
  const dice = await load();
  const fails = (roll) => {
    try {
      dice.sweep(roll);
      return false;
    } catch {
      return true;
    }
  };
  const dimmed = () =>
    page
      .locator('pipsum-dice-picker button[aria-disabled=true]')
      .evaluateAll((buttons) => buttons.map(({ ariaLabel }) => ariaLabel));
  await calculator.open();
  for (const entry of Object.values(SECTIONS).flatMap(Object.values)) {
    for (const roll of labelledRolls(entry, 'en')) {
      await page.evaluate((link) => (location.hash = link), linkTo(roll));
      await expect(calculator.roll()).toHaveValue(roll);
      await expect(calculator.outOfDate).toBeHidden();
      const term = firstDiceIn(dice.sweep(roll).notation ?? roll);
      const cannotStep = (by) => {
        const count = Number(term.count) + by;
        return !(count >= 0) || term.isSingle || fails(term.rewrite({ count: String(count) }));
      };
      await expect
        .poll(dimmed, { message: roll, intervals: [20] })
        .toEqual([
          ...(cannotStep(-1) ? ['One die fewer'] : []),
          ...(cannotStep(1) ? ['One die more'] : []),
          ...[2, 4, 6, 8, 10, 12, 20, 100]
            .filter((faces) => fails(term.rewrite({ faces: String(faces) })))
            .map((faces) => `d${faces}: ${faces} faces`),
        ]);
    }
  }
});

test('a dimmed button does nothing, and returns when the roll needs mending', async ({
  page,
  calculator,
}) => {
  const roll = 'count(draw(5, d20), 1)';
  const [d4, d6] = [calculator.button('d4: 4 faces'), calculator.button('d6: 6 faces')];
  await calculator.open(linkTo(roll));
  await expect(d4).toBeDisabled();
  await d4.press('Enter');
  await expect(calculator.roll()).toHaveValue(roll);
  await calculator.roll().fill('count(draw(7, d2), 1)');
  await expect(d4).toBeEnabled();
  await calculator.button('d8: 8 faces').click();
  await expect(d6).toBeDisabled();

  await calculator.roll().fill('d{"sun", "rain"}');
  await expect(calculator.button('One die more')).toBeDisabled();
  await page.locator('pipsum-dice-picker input').press('ArrowUp');
  await expect(calculator.roll()).toHaveValue('d{"sun", "rain"}');
});

test('it works by keyboard alone', async ({ page, calculator }) => {
  await calculator.open();
  await calculator.button(OPEN).press('Enter');
  await expect(searchIn(page)).toBeFocused();
  await page.keyboard.type('d&d');
  await expect(statusIn(page)).toContainText('matches');
  await page.keyboard.press('ArrowDown');
  await expect(calculator.button('A d20 attack with criticals')).toBeFocused();
  await page.keyboard.press('ArrowUp');
  await expect(searchIn(page)).toBeFocused();
  for (const key of ['Tab', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(calculator.figure('Mean')).toContainText('12.245');
  await expect(calculator.button(OPEN)).toBeFocused();

  await page.keyboard.press('Enter');
  await page.keyboard.type('catan');
  await page.keyboard.press('Enter');
  await expect(calculator.figure('Mean')).toContainText('4.333');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await page.keyboard.press('Enter');
  await calculator.button('Notation').press('Enter');
  await expect(calculator.button('Sums')).toBeFocused();
  await expect(calculator.button('Sums')).toBeInViewport();
  await page.keyboard.press('Escape');
  await expect(calculator.button(OPEN)).toBeFocused();
});

test('in Chinese it waits for the input method, and the roll is in Chinese', async ({
  page,
  context,
  calculator,
}) => {
  await calculator.open('#lang=zh-CN');
  await calculator.button('示例与写法').click();
  await expect(calculator.button('两个骰子')).toBeVisible();
  const browser = await context.newCDPSession(page);
  await browser.send('Input.insertText', { text: '博' });
  await expect(statusIn(page)).toContainText('找到');
  await browser.send('Input.imeSetComposition', {
    text: 'bing',
    selectionStart: 4,
    selectionEnd: 4,
  });
  await expect(searchIn(page)).toHaveValue('博bing');
  for (const key of ['ArrowDown', 'Enter'])
    await searchIn(page).dispatchEvent('keydown', { key, isComposing: true });
  await expect(searchIn(page)).toBeFocused();
  await expect(statusIn(page)).toContainText('找到');
  await browser.send('Input.insertText', { text: '饼' });
  await expect(entriesIn(page)).toHaveCount(1);
  await page.keyboard.press('Enter');
  await expect(page.locator('pipsum-roll-field textarea')).toHaveValue(/^骰子数 = 6,\n/);
  await expect(page.locator('.summary strong')).toHaveText(/^博饼/);
  await expect(page.getByRole('row', { name: /状元/ })).toContainText('561');
});

test('it loads only when opened, and keeps what was typed meanwhile', async ({
  page,
  calculator,
}) => {
  const held = [];
  await page.route(CHUNK, (route) => held.push(route));
  await calculator.open();
  expect(held).toEqual([]);
  await calculator.button(OPEN).click();
  await page.keyboard.type('sic bo');
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await expect(entriesIn(page)).toHaveText([/Sic bo/]);
});

test('no other script holds the entries', () => {
  const holders = readdirSync('dist/site', { recursive: true }).filter(
    (name) =>
      name.endsWith('.js') && readFileSync(`dist/site/${name}`, 'utf8').includes('Daggerheart'),
  );
  expect(holders).toEqual([expect.stringMatching(/gallery-/)]);
});

test('a failed download says so, and a reload opens it again', async ({ page, calculator }) => {
  await page.route(CHUNK, (route) => route.abort());
  await calculator.open('#roll=7d8');
  await calculator.button(OPEN).click();
  await expect(calculator.alert).toContainText('could not be loaded');
  await page.unrouteAll();
  await Promise.all([
    page.waitForEvent('load'),
    calculator.button('Reload, keeping what I typed').click(),
  ]);
  await expect(calculator.roll()).toHaveValue('7d8');
  await expect(calculator.button('Two dice')).toBeVisible();
});

for (const [lang, colorScheme] of [
  ['en', 'light'],
  ['zh-CN', 'dark'],
]) {
  test(`on a phone it fits and passes axe, in ${lang}`, async ({ page, calculator }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await page.emulateMedia({ colorScheme });
    await calculator.open(`#lang=${lang}`);
    await page.locator('#guide').click();
    await entriesIn(page).last().scrollIntoViewIfNeeded();
    await expect(entriesIn(page).last()).toBeInViewport({ ratio: 0.99 });
    await expect(searchIn(page)).toBeInViewport({ ratio: 1 });
    await expect(page.locator('dialog form button')).toBeInViewport({ ratio: 1 });
    const overflow = await page
      .locator('pipsum-gallery .entries')
      .evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth);
    expect(overflow).toBe(0);
    await expectNoViolations(page);
    await searchIn(page).fill('zzz');
    await expect(entriesIn(page)).toHaveCount(0);
    await expectNoViolations(page);
  });
}
