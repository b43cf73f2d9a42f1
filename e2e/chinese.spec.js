import { CHAPTERS } from '../web/lesson/chapter/state.ts';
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
      '#roll=3d6&modulus=10',
      ...CHAPTERS.filter((chapter) => chapter !== 'check').map((chapter) => `#learn=${chapter}`),
      '#learn=check&output=2,4,7,11,16,22,25,27,27,25,21,15,10,6,3,1',
      '#learn=variants&variant=late&listing=judge',
      '#learn=variants&variant=mixed',
    ]) {
      await page.goto('about:blank');
      await page.goto(site + fragment);
      await expect(
        page.locator('pipsum-table tbody, pipsum-race, pipsum-verdict').or(lesson.sentence).first(),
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

  test('the pictures and the comments of the listings are Chinese too', async ({
    page,
    site,
    lesson,
  }) => {
    const withoutListing = ['question', 'check', 'race'];
    for (const chapter of CHAPTERS.filter((one) => !withoutListing.includes(one))) {
      await page.goto('about:blank');
      await page.goto(`${site}#learn=${chapter}`);
      await expect.poll(() => lesson.shapes()).not.toEqual([]);
      const labels = (await lesson.shapes()).map(({ text }) => text).join(' ');
      expect(labels.replace(/previous|current|rows/g, ''), chapter).not.toMatch(/[a-z]{3}/i);
      for (const language of ['C++', 'Java', 'Python']) {
        await lesson.button(language).click();
        await expect(lesson.button(language)).toHaveAttribute('aria-pressed', 'true');
        for (const comment of await page.locator('pipsum-listing .comment').allTextContents())
          expect(comment, `${chapter}, ${language}`).toMatch(/\p{Script=Han}/u);
      }
    }
    await expect(page.locator('pipsum-listing .comment')).not.toHaveCount(0);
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
