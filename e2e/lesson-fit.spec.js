import { CHAPTERS } from '../web/lesson/chapter/state.ts';
import { expect, test } from './support/fixtures.js';
import { cutOffSideways, measureSteps } from './support/geometry.js';

const PHONE = { width: 360, height: 640 };
const LAPTOP = { width: 1280, height: 720 };

const STEPPED = [
  ...CHAPTERS.filter((chapter) => chapter !== 'check' && chapter !== 'race'),
  'two-rows&habit=swap',
  'variants&variant=late',
  'variants&variant=mixed',
  'break&mistakes=uncleared+edge',
  'break&mistakes=product',
];

async function openSteps(lesson, fragment, most) {
  await lesson.page.goto('about:blank');
  await lesson.open(fragment);
  await expect.poll(() => lesson.shapes()).not.toEqual([]);
  return lesson.page.locator('pipsum-lesson-run').evaluate(measureSteps, most);
}

async function expectNothingCutOff(page, where) {
  expect(await page.locator('pipsum-lesson-view').evaluate(cutOffSideways), where).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}

for (const viewport of [PHONE, LAPTOP]) {
  for (const lang of ['en', 'zh-CN']) {
    test.describe(`${viewport.width} pixels wide, in ${lang}`, () => {
      test.use({ viewport });

      for (const chapter of STEPPED) {
        test(`${chapter} fits with 3 dice`, async ({ page, lesson }) => {
          const steps = await openSteps(lesson, `#learn=${chapter}&dice=3&lang=${lang}`, 60);
          expect(steps.length).toBeGreaterThan(10);
          const faulty = steps.filter(
            (step) =>
              step.scrollsSideways ||
              step.hiddenInUse > 0 ||
              step.squeezed.length > 0 ||
              step.height > viewport.height ||
              step.scrollsDown !== step.saysItGoesOn,
          );
          expect(faulty.slice(0, 3)).toEqual([]);
          await expectNothingCutOff(page);
          const choices = page.locator('pipsum-listing [aria-pressed]');
          for (const choice of await choices.all()) {
            await choice.dispatchEvent('click');
            await expect(choice).toHaveAttribute('aria-pressed', 'true');
            await expectNothingCutOff(page, await choice.textContent());
          }
        });
      }

      test('a verdict and a race fit', async ({ page, lesson }) => {
        const doubles = Array.from({ length: 16 }, (_, index) => 1 / (index + 700));
        await lesson.open(`#learn=check&output=${doubles}&lang=${lang}`);
        await expect(page.locator('pipsum-compared-table tbody')).toBeVisible();
        await expectNothingCutOff(page);
        await lesson.open(`#learn=race&dice=11&laps=recursion%2011:798153524:1500&lang=${lang}`);
        await expect(page.getByRole('cell', { name: '798,153,524' })).toBeVisible();
        await expectNothingCutOff(page);
      });
    });
  }
}

test.describe('on a phone', () => {
  test.use({ viewport: PHONE });

  test('fewer dice fit as well', async ({ lesson }) => {
    for (const chapter of STEPPED) {
      for (const dice of [1, 2]) {
        const steps = await openSteps(lesson, `#learn=${chapter}&dice=${dice}`, 6);
        const faulty = steps.filter((step) => step.scrollsSideways || step.height > PHONE.height);
        expect(faulty, `${chapter}, ${dice} dice`).toEqual([]);
      }
    }
  });

  test('a link opens with its cell, the buttons and the sentence on screen', async ({ lesson }) => {
    await lesson.open('#learn=forward&dice=3&faces=6&step=80');
    for (const part of [lesson.picture, lesson.button('Step forward'), lesson.sentence])
      await expect(part).toBeInViewport({ ratio: 1 });
    expect(await lesson.cells('current')).toHaveLength(1);
    await expect(lesson.goesOn).toHaveCount(0);
  });

  for (const chapter of STEPPED.filter((one) => one !== 'question')) {
    test(`${chapter} follows the cell that is written, with more dice`, async ({ lesson }) => {
      const dice = chapter === 'recursion' ? 5 : 12;
      const keys = `dice=${dice}&target=50&sides=6d8,6d4`;
      const steps = await openSteps(lesson, `#learn=${chapter}&${keys}`, 40);
      expect(steps.some(({ written }) => written > 0)).toBe(true);
      const faulty = steps.filter(
        (step) =>
          step.hidesWritten ||
          step.height > PHONE.height ||
          (step.scrollsSideways || step.scrollsDown) !== step.saysItGoesOn,
      );
      expect(faulty.slice(0, 3)).toEqual([]);
    });
  }

  test('a lit row is brought into view whole, where it fits', async ({ lesson }) => {
    // The last step answers for 3 dice, in a table that is too tall for the screen.
    const [, last] = await openSteps(lesson, '#learn=memo&dice=4', 2);
    expect(last).toMatchObject({ scrollsDown: true, hiddenInUse: 0 });
    expect(await lesson.cells('feeder')).toHaveLength(16);
  });

  test('a large picture shows where it goes on, and scrolls by keyboard', async ({ lesson }) => {
    const edges = () =>
      lesson.goesOn.evaluateAll((all) => all.map(({ classList }) => classList[1]));
    const view = () =>
      lesson.page.locator('pipsum-stage').evaluate(({ displayList }) => displayList.view);
    await lesson.open('#learn=table&dice=12');
    await expect.poll(edges).toEqual(['right', 'bottom']);
    await lesson.picture.press('Shift+ArrowRight');
    await lesson.picture.press('ArrowDown');
    await expect.poll(edges).toEqual(['left', 'right', 'top', 'bottom']);
    expect((await view()).x).toBeGreaterThan(0);
    await expect(lesson.position).toHaveText(/^Step 1 of/);
    await lesson.picture.press('Shift+ArrowLeft');
    await expect.poll(edges).not.toContain('left');
  });
});
