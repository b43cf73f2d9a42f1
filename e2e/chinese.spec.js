import { CHAPTERS } from '../web/lesson/state.ts';
import { expect, test } from './support/fixtures.js';

test.describe('in a Chinese browser', () => {
  test.use({ locale: 'zh-CN' });

  test('the page, its readings and its messages are Chinese', async ({ page, calculator }) => {
    await calculator.open();
    await expect(page).toHaveTitle('Pipsum：骰子概率计算器');
    await expect(page.locator('html')).toHaveAttribute('lang', 'zh-CN');
    await expect(page.getByText('3 个 6 面骰子')).toBeVisible();
    await expect(calculator.answer).toContainText('216 种中的 20 种 = 5/54');
    await page.getByLabel('掷骰式 1').fill('3d0');
    await expect(calculator.alert).toContainText('没有面的骰子无法投掷');
  });

  test('no English is left on any tab', async ({ page, site, lesson }) => {
    const allowed =
      /^(Pipsum|English|Markdown|JSON|Java|Python|Offer|ways|rows|flag|total|previous|current|statisticsProbability)$/;
    for (const fragment of [
      '#roll=30d6&roll=2d8',
      ...CHAPTERS.map((chapter) => `#learn=${chapter}`),
    ]) {
      await page.goto('about:blank');
      await page.goto(site + fragment);
      await expect(
        page.locator('pipsum-table tbody, pipsum-race').or(lesson.sentence),
      ).toBeVisible();
      const outsideCode = (await page.locator('pipsum-app').ariaSnapshot()).replace(
        /^( *)- group "(代码|变量)":.*\n(\1 .*\n)*/gm,
        '',
      );
      const texts = outsideCode.replace(/^ *- '?\/url.*|^ *- '?\/?\w+|\[[a-z=\d]+\]/gm, '');
      expect(
        (texts.match(/[A-Za-z]{4,}/g) ?? []).filter((word) => !allowed.test(word)),
        fragment,
      ).toEqual([]);
    }
  });

  test('a link can ask for English', async ({ calculator }) => {
    await calculator.open('#lang=en');
    await expect(calculator.answer).toContainText('20 of 216');
  });
});

test('the switch keeps the state, goes into links, and is remembered', async ({
  page,
  site,
  calculator,
}) => {
  await calculator.open('#roll=2d8&roll=d0');
  await calculator.button('中文').click();
  await expect(page.getByText('2 个 8 面骰子')).toBeVisible();
  await expect(calculator.alert).toContainText('没有面');
  await expect(page).toHaveURL(/#roll=2d8&roll=d0&lang=zh-CN$/);
  await page.goto('about:blank');
  await page.goto(site);
  await expect(calculator.button('English')).toBeVisible();
});

test('an input method shows no errors while it is composing', async ({
  page,
  context,
  calculator,
}) => {
  await calculator.open();
  const browser = await context.newCDPSession(page);
  await calculator.roll().selectText();
  await browser.send('Input.imeSetComposition', {
    text: "er'd",
    selectionStart: 4,
    selectionEnd: 4,
  });
  await expect(calculator.roll()).toHaveValue("er'd");
  // A redraw in between must not disturb it either.
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(calculator.button('Switch to light colours')).toBeVisible();
  await expect(calculator.roll()).toHaveValue("er'd");
  await expect(calculator.alert).toBeHidden();
  await browser.send('Input.insertText', { text: '２ｄ６' });
  await expect(calculator.figure('Mean')).toHaveText('7');
});
