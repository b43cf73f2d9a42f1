import { judged, rowsOf, STUDENTS } from '../tests/lesson/students.js';
import { expect, test } from './support/fixtures.js';

const TWO_DICE = judged(rowsOf(2, 6).map(({ chance }) => chance));

const outputOf = (page) => page.getByLabel('What your program printed');
const headline = (page) => page.locator('pipsum-check .headline');
const assumed = (page) => page.locator('pipsum-check .assumed');

test.beforeEach(({ lesson }) => lesson.open('#learn=check'));

test('a right answer is told so, with the dice that were assumed', async ({ page, lesson }) => {
  await outputOf(page).fill(TWO_DICE);
  await expect(headline(page)).toHaveText('All 11 totals are right.');
  await expect(assumed(page)).toContainText('Assumed 2 dice of 6 faces, for a list of 11 numbers');

  await lesson.button('One die more').click();
  await expect(lesson.dice).toHaveValue('3');
  await expect(headline(page)).toContainText('Total 3: you have 0.02778, it should be 0.00463.');
  await lesson.dice.fill('many');
  await expect(lesson.dice).toHaveAccessibleDescription(/not a number/);
  await expect(page.getByText('Out of date')).toBeVisible();
  await lesson.button('Work them out again').click();
  await expect(headline(page)).toHaveText('All 11 totals are right.');
});

test('a wrong answer has its first wrong place named, and both are charted', async ({ page }) => {
  const counts = rowsOf(3, 6).map(({ ways }) => Number(ways));
  await outputOf(page).fill(counts.with(6, 28).join(' '));
  await expect(headline(page)).toContainText('Total 9: you have 28, it should be 25.');
  await expect(page.getByRole('row', { name: '9 ✗ 28 25' })).toBeVisible();
  await expect(page.getByText(/None of the mistakes .* cannot say why/)).toBeVisible();
  const heights = () =>
    page
      .locator('pipsum-verdict')
      .evaluate(({ chartCanvas }) =>
        chartCanvas.chart?.data.datasets.map(({ data }) => data.map(({ y }) => Math.round(y))),
      );
  await expect.poll(heights).toEqual([counts, counts.toSpliced(6, 1), [28]]);
});

test('a known mistake is named, and leads to its step and back', async ({ page, site, lesson }) => {
  const printed = judged(STUDENTS.lastface.program(4));
  await outputOf(page).fill(printed);
  await expect(page.locator('.cause')).toContainText('Stop one face short.');
  const link = page.getByRole('link', { name: /See where it first shows/ });
  const address = await link.getAttribute('href');
  await link.click();
  const wrongStep = 'ways(1, 6) comes out as 0, but should be 1.';
  await expect(lesson.sentence).toHaveText(wrongStep);
  await expect(lesson.sentence).toBeInViewport();
  await lesson.button('Back to my answer').click();
  await expect(outputOf(page)).toHaveValue(printed);

  await page.goto('about:blank');
  await page.goto(site + address);
  await expect(lesson.sentence).toHaveText(wrongStep);
});

test('the examples give a verdict of each kind', async ({ page, lesson }) => {
  await lesson.button('Try a right answer').click();
  await expect(headline(page)).toHaveText('All 16 totals are right.');
  await outputOf(page).clear();
  await expect(headline(page)).toBeHidden();
  await lesson.button('Try a wrong one').click();
  await expect(page.locator('.cause').first()).toContainText('Do not clear the second row.');
});

test('the text outlives a reload and a change of language', async ({ page, lesson }) => {
  const printed = `n = 2\n${TWO_DICE}\n`;
  await outputOf(page).fill(printed);
  await expect(page).toHaveURL(/output=/);
  await page.reload();
  await expect(outputOf(page)).toHaveValue(printed);
  await lesson.button('中文').click();
  await expect(headline(page)).toHaveText('全部 11 种点数和都正确。');
});

test('the text is never anything but numbers', async ({ page, lesson }) => {
  await outputOf(page).fill('<img src=x onerror="window.ran=true"> ${window.ran=true} 1.2.3');
  await expect(lesson.alert).toContainText('This cannot be read as one number.');
  await expect(page.locator('pipsum-check img')).toHaveCount(0);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

test('past 1 MB it is refused, and left in the box', async ({ page, lesson }) => {
  const length = 2 ** 20 + 1;
  await outputOf(page).evaluate((box, size) => {
    box.value = '0.5 '.repeat(size).slice(0, size);
    box.dispatchEvent(new Event('input'));
  }, length);
  await expect(lesson.alert).toContainText('over 1 MB');
  expect(await outputOf(page).evaluate(({ value }) => value.length)).toBe(length);
});
