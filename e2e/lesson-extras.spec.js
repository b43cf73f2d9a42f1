import { rowsOf } from '../tests/lesson/students.js';
import { expect, test } from './support/fixtures.js';
import { cutOffSideways } from './support/geometry.js';
import { useCountingClock } from './support/workers.js';

test.describe('Break it', () => {
  const summary = (page) => page.locator('pipsum-comparison');
  const thisRun = (page) => summary(page).locator('tbody td:first-of-type');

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

  for (const dice of [23, 30]) {
    test(`at ${dice} dice it shows what the broken program gives`, async ({ page, lesson }) => {
      await lesson.open(`#learn=break&dice=${dice}&mistakes=int32`);
      const { total, ways } = rowsOf(dice, 6).find((row) => row.ways >= 2n ** 31n);
      const cells = summary(page).locator(`tr:has(th:text-is("${total}")) td`);
      const written = (count) => count.toLocaleString('en').replace('-', '−');
      await expect(cells).toHaveText([`✗ ${written(BigInt.asIntN(32, ways))}`, written(ways)]);
      await expect(page.locator('pipsum-lesson-run pipsum-table')).toBeHidden();
    });
  }

  test('the comparison reaches every total of 14 dice, on a phone', async ({ page, lesson }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await lesson.open('#learn=break&dice=14&mistakes=int32');
    const totals = summary(page).locator('tbody th');
    await expect(summary(page).locator('td.wrong').first()).toBeVisible();
    const pages = summary(page).getByRole('navigation').getByRole('button');
    await pages.first().click();
    await expect(totals.first()).toHaveText('14');
    await pages.last().click();
    await expect(totals.last()).toHaveText('84');
    expect(await summary(page).evaluate(cutOffSideways)).toEqual([]);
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
        .evaluate((view) => view.chartCanvas.chart.data.datasets.map(({ data }) => data.at(-1).y));
    await expect.poll(async () => Math.max(...(await heights()))).toBeCloseTo(Math.log10(steps), 9);
    expect(await heights()).toHaveLength(8);
  });

  test('leaves the number of dice as it was', async ({ page, lesson }) => {
    await lesson.open('#learn=break&dice=4');
    await lesson.button('Race').click();
    await lesson.button('Race up to 4 dice').click();
    await expect(standing(page, 'Recursion').first()).toHaveText('4');
    await lesson.button('4 Table').click();
    await expect(lesson.dice).toHaveValue('4');
  });

  test("the engine's steps are the same in the table, the chart and the text", async ({
    page,
    lesson,
  }) => {
    await lesson.open('#learn=race&dice=6');
    await lesson.button('Race up to 6 dice').click();
    await expect(standing(page, 'Recursion').first()).toHaveText('6');
    await expect(page.getByText('It works out the lower half')).toBeVisible();
    const lowerHalves = [1, 2, 3, 4, 5, 6].map((dice) => Math.ceil((5 * dice + 1) / 2));
    await expect(standing(page, 'engine').nth(1)).toHaveText(String(lowerHalves.at(-1)));
    await lesson.button('Steps').click();
    const charted = () =>
      page
        .locator('pipsum-race')
        .evaluate((view) =>
          view.chartCanvas.chart.data.datasets[0].data.map(({ y }) => Math.round(10 ** y)),
        );
    await expect.poll(charted).toEqual(lowerHalves);
  });

  test('a finished race is embedded with its results', async ({
    page,
    publicSite,
    host,
    lesson,
  }) => {
    await page.goto(`${publicSite}#learn=race&dice=2`);
    await lesson.button('Race up to 2 dice').click();
    await expect(page).toHaveURL(/laps=|z=/);
    const figures = await page.locator('pipsum-race tbody td').allTextContents();
    expect(figures).not.toContain('');
    await lesson.button('Embed').click();
    const snippet = await page.getByRole('textbox', { name: 'Snippet' }).inputValue();
    await page.goto(await host({ 'index.html': snippet }));
    await expect(page.locator('pipsum-race tbody td')).toHaveText(figures);
    await expect(page.getByText('These times are from an earlier race')).toBeVisible();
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
