import { expect, test } from './support/fixtures.js';

test('long work shows progress, leaves the page usable, and can be cancelled', async ({
  page,
  calculator,
  longWork,
}) => {
  await calculator.open();
  await calculator.roll().fill(longWork.roll);
  const progress = page.getByRole('progressbar');
  await expect.poll(() => progress.evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await expect(calculator.outOfDate).toBeVisible();
  await calculator.total.fill('18');
  await expect(calculator.answer).toContainText('1 of 216');

  await calculator.button('Cancel').click();
  await expect(page.getByText('Cancelled.')).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(1);
  await expect(calculator.roll()).toHaveValue(longWork.roll);
  await calculator.button('Try again').click();
  await expect(progress).toBeVisible();
});

test('a newer request replaces long work, and ends its worker', async ({
  page,
  calculator,
  longWork,
}) => {
  await calculator.open();
  await calculator.roll().fill(longWork.roll);
  await expect.poll(() => page.workers().length).toBe(2);
  await calculator.roll().fill('2d6');
  await expect(calculator.figure('Mean')).toHaveText('7');
  await expect(page.getByRole('progressbar')).toBeHidden();
  await expect.poll(() => page.workers().length).toBe(1);
});

test('work that outlasts the quick worker is finished by the second', async ({
  page,
  calculator,
  longWork,
}) => {
  await calculator.open();
  await calculator.roll().fill(longWork.roll);
  await expect(page.getByRole('progressbar')).toBeVisible();
  await calculator.button('Compare another roll').click();
  await calculator.roll(2).fill('d8');
  await expect(calculator.figure('Mean')).toHaveText('4.5');
  await expect(page.getByRole('progressbar')).toBeVisible();
  longWork.release();
  await calculator.roll(1).focus();
  await expect(calculator.figure('Mean')).toHaveText('35,000');
});
