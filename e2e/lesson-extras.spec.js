import { expect, test } from './support/fixtures.js';
import { useCountingClock } from './support/workers.js';

test.describe('Break it', () => {
  const summary = (page) => page.locator('pipsum-comparison');
  const thisRun = (page) => summary(page).getByRole('row', { name: 'This run' }).getByRole('cell');

  test('the edge bound left out makes 3 dice begin 2, 4, 7', async ({ page, lesson }) => {
    await lesson.open('#learn=break');
    await expect(summary(page)).toContainText(
      /Every count is right\.\s+The chances add up to 100%/,
    );
    await page.getByRole('switch', { name: /edge bound/ }).check();
    await expect(lesson.sentence).toHaveText('ways(3, 3) comes out as 2, but should be 1.');
    await expect.poll(() => lesson.cells('wrong', 'right')).toEqual(['1,3=2', '2,3=1']);
    await expect(thisRun(page)).toContainText(['2', '4', '7']);
    await expect(page.getByText('bool skip_edge = true;')).toBeVisible();
  });

  test('a row that is not cleared adds what was left in it', async ({ page, lesson }) => {
    await lesson.open('#learn=break&mistakes=uncleared');
    await lesson.button('Show it').click();
    await expect(lesson.sentence).toHaveText('ways(3, 3) comes out as 2, but should be 1.');
    await expect(thisRun(page)).toContainText(['2', '4', '7', '11']);
  });

  test('32 bits spoil the chances at 12 dice, and the counts at 14', async ({ page, lesson }) => {
    await lesson.open('#learn=break&mistakes=int32');
    await lesson.button('Try 12 six-sided dice').click();
    await expect(summary(page)).toContainText(
      /Every count is right\.\s+The chances add up to 101\.36%/,
    );
    await lesson.button('Try 14 six-sided dice').click();
    await expect(lesson.sentence).toHaveText(
      /does not fit in 32 bits.*ways\(14, \d+\) comes out as −/,
    );
  });

  test('a run too long to play is still compared', async ({ page, lesson }) => {
    await lesson.open('#learn=break&dice=5&faces=100&mistakes=edge');
    await expect(summary(page)).toContainText('The first wrong count is for a total of 5');
    await expect(lesson.sentence).toBeHidden();
  });
});

test.describe('Race', () => {
  const standing = (page, runner) => page.getByRole('row', { name: runner }).getByRole('cell');

  // The race refuses what it foresees to be slow, so on a real clock a slow machine runs less of it.
  test.beforeEach(({ page }) => useCountingClock(page));

  test('recursion runs 11 dice to the end, with progress', async ({ page, lesson }) => {
    await lesson.open('#learn=race&dice=11');
    await lesson.button('Race up to 11 dice').click();
    await page.waitForFunction(
      (view) =>
        view.race.running?.dice === 11 && view.shadowRoot.querySelector('progress').value > 0,
      await page.locator('pipsum-race').elementHandle(),
    );
    // A call for each face shown, a tally for each roll, a start and an end.
    const steps = (6 ** 12 - 6) / 5 + 362_797_056 + 2;
    await expect(standing(page, 'Recursion')).toContainText(['11', steps.toLocaleString('en')], {
      timeout: 90_000,
    });
    await expect(standing(page, 'engine')).toContainText(['11', '28']);

    await lesson.button('Steps').click();
    const heights = () =>
      page
        .locator('pipsum-race')
        .evaluate((view) => view.surface.chart.data.datasets.map(({ data }) => data.at(-1).y));
    await expect.poll(async () => Math.max(...(await heights()))).toBeCloseTo(Math.log10(steps), 9);
    expect(await heights()).toHaveLength(8);
  });

  test('can be cancelled', async ({ page, lesson }) => {
    await lesson.open('#learn=race&dice=12');
    await lesson.button('Race up to 12 dice').click();
    await expect.poll(() => page.workers().length).toBe(2);
    await lesson.button('Cancel').click();
    await expect(lesson.button('Race up to 12 dice')).toBeVisible();
    await expect(standing(page, 'Recursion').first()).not.toHaveText('12');
  });

  test('a size that recursion could not finish is refused, with an estimate', async ({
    page,
    lesson,
  }) => {
    await lesson.open('#learn=race&dice=12&faces=100');
    await lesson.button('Race up to 12 dice').click();
    await expect(
      page.getByText(
        /Recursion was not run for \d dice or more.*For 12 dice it would take about .+ years/s,
      ),
    ).toBeVisible({ timeout: 90_000 });
    await expect(standing(page, 'Table').first()).toHaveText('12');
  });
});
