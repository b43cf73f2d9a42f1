import { rowsOf, waysOfMixed } from '../tests/lesson/students.js';
import { expect, test } from './support/fixtures.js';

const waysTo = (dice, total) => rowsOf(dice, 6)[total - dice].ways;

test.describe('the variants', () => {
  const outcome = (page) => page.locator('pipsum-lesson-run .outcome');

  test('the ways to one target are stepped, remainder by remainder', async ({ page, lesson }) => {
    await lesson.open('#learn=variants');
    await lesson.button('Try modulo 7').click();
    await expect(outcome(page)).toContainText('number 27, which is 6 modulo 7');
    await lesson.button('Last step').click();
    await expect(lesson.sentence).toHaveText('Done. For a total of 10, the program answers 6.');
    await lesson.button('Step back').click();
    await expect(lesson.sentence).toContainText('27 modulo 7 is 6');
  });

  test('a modulus that is taken last comes too late', async ({ page, lesson }) => {
    const right = (waysTo(30, 100) % 1_000_000_007n).toLocaleString('en');
    await lesson.open('#learn=variants');
    await lesson.button('Try 30 dice to 100').click();
    await expect(outcome(page)).toContainText(
      `${right} modulo 1,000,000,007. This program gives the same.`,
    );
    await lesson.button('Modulus last').click();
    await expect(outcome(page)).toContainText('because its counts overflow');
    await lesson.button('Show it').click();
    await expect(lesson.sentence).toContainText('overflows 64 bits');
  });

  test('dice may differ', async ({ page, lesson }) => {
    await lesson.open('#learn=variants&variant=mixed');
    const sides = page.getByLabel('Faces of each die');
    await sides.fill('Ｄ2 + 2d3');
    await expect(page.getByRole('group', { name: 'Variables' })).toContainText('2, 3, 3');
    await expect(async () => {
      await lesson.picture.press('End');
      expect(await lesson.row(3)).toBe(waysOfMixed([2, 3, 3]).join(' '));
    }).toPass();
    await sides.fill('4, six');
    await expect(sides).toHaveAccessibleDescription(/not a list of dice/);
  });
});

test('each listing comes as the function that a judge calls', async ({ page, lesson }) => {
  await lesson.open('#learn=window');
  await lesson.button('For a judge').click();
  for (const [language, signature] of [
    ['C++', 'vector<double> statisticsProbability(int n)'],
    ['Java', 'double[] statisticsProbability(int n)'],
    ['Python', 'def statisticsProbability(self, n'],
  ]) {
    await lesson.button(language).click();
    await expect(page.getByRole('group', { name: 'Code', exact: true })).toContainText(signature);
    await lesson.button('Copy for a judge').click();
    await expect.poll(() => lesson.clipboard()).toContain(signature);
    expect(await lesson.clipboard()).not.toMatch(/\bmain\b/);
  }
});

test('a program that would refuse its dice says so before it is copied', async ({
  page,
  lesson,
}) => {
  const notice = page.locator('pipsum-listing .notice');
  await lesson.open('#learn=table&dice=30');
  await expect(notice).toContainText('64');
  await lesson.button('Python').click();
  await expect(notice).toBeHidden();
});

test.describe('on Calculate', () => {
  const remainders = (page) => page.locator('pipsum-modulus dd');

  test('a count and a chance are shown modulo any number', async ({ page, calculator }) => {
    await calculator.open('#roll=30d6&ask=exactly&total=100');
    await page.getByText('Modulo a number').click();
    const field = page.getByRole('textbox', { name: 'Modulus' });
    for (const [choose, modulus] of [
      [() => undefined, 1_000_000_007n],
      [() => calculator.button('998,244,353').click(), 998_244_353n],
      [() => field.fill('１ｅ９＋９'), 1_000_000_009n],
    ]) {
      await choose();
      const ways = waysTo(30, 100) % modulus;
      await expect(remainders(page).first()).toHaveText(String(ways));
      const chance = BigInt(await remainders(page).last().textContent());
      expect((chance * 6n ** 30n) % modulus).toBe(ways);
    }
    await field.fill('1');
    await expect(field).toHaveAttribute('aria-invalid', 'true');
    await expect(remainders(page)).toHaveCount(0);
  });

  test('a chance that has no inverse says so, and the table has every remainder', async ({
    page,
    calculator,
  }) => {
    await calculator.open('#roll=3d6&ask=exactly&total=10&modulus=10');
    await expect(remainders(page)).toHaveText(['7', 'none']);
    await expect(calculator.cells('9')).toContainText(['25', '5']);
  });
});
