import { expect, test } from './support/fixtures.js';

const THREE_DICE = '1 3 6 10 15 21 25 27 27 25 21 15 10 6 3 1';

test('loads its code only when opened, and each tab keeps its state', async ({
  page,
  calculator,
  lesson,
}) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const hasLoaded = () => requests.some((url) => /assets\/lesson-/.test(url));
  await calculator.open('#roll=2d8');
  expect(hasLoaded()).toBe(false);
  await page.getByRole('link', { name: 'Learn' }).click();
  await expect(lesson.sentence).toContainText('A total of 2');
  expect(hasLoaded()).toBe(true);
  await page.getByRole('link', { name: 'Calculate' }).click();
  await expect(calculator.roll()).toHaveValue('2d8');
  await expect(page).toHaveURL(/#roll=2d8$/);
  await page.goBack();
  await expect(lesson.sentence).toBeVisible();
});

for (const width of [1400, 360]) {
  test(`walks every chapter to its end, ${width} pixels wide`, async ({ page, lesson }) => {
    await page.setViewportSize({ width, height: 800 });
    await lesson.open('#learn');
    for (const [title, ending, row, counts] of [
      ['The question', 'A total of 12 comes from 1 of the 36 rolls'],
      ['Try every roll', 'calls have 1 die left', 0, THREE_DICE],
      [
        'Remember the answers',
        'the answer for 2 dice. It cost nothing',
        2,
        '1 2 3 4 5 6 5 4 3 2 1',
      ],
      ['Fill a table', 'The row for 3 dice is the answer', 3, THREE_DICE],
      ['Keep only two rows', 'The answer for 3 dice is in previous', 0, `0 0 0 ${THREE_DICE}`],
      ['Slide a window', 'The row for 3 dice is the answer', 3, THREE_DICE],
      [
        'Push chances forward',
        'holds the chances themselves',
        1,
        Array(6).fill('16.67%').join(' '),
      ],
      ['From counts to chances', 'bell curve'],
      ['The usual variants', 'For a total of 10, the program answers 27'],
      ['Break it', 'Every one comes out right'],
    ]) {
      await expect(page.getByRole('heading', { name: title })).toBeVisible();
      await expect(lesson.position).toHaveText(/^Step 1 of/);
      await lesson.button('Step forward').click();
      await expect(lesson.position).toHaveText(/^Step 2 of/);
      await lesson.button('Last step').click();
      await expect(lesson.sentence).toContainText(ending);
      if (counts) expect(await lesson.row(row)).toBe(counts);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      await page.getByRole('button', { name: /^Next/ }).click();
    }
    await expect(lesson.button('Try a right answer')).toBeVisible();
    await page.getByRole('button', { name: /^Next/ }).click();
    await expect(lesson.button('Race up to 3 dice')).toBeVisible();
  });
}

test('picking a total lights its rolls', async ({ page, lesson }) => {
  await lesson.open('#learn');
  await expect(page.getByText('16 totals among 216 rolls')).toBeVisible();
  await lesson.button('4').click();
  await expect.poll(() => lesson.cells('current')).toEqual(['0,2=4', '1,1=4', '2,0=4']);
  const { x, y } = (await lesson.shapes()).find(({ id }) => id === '5,0');
  await page.locator('pipsum-stage canvas').click({ position: { x: x + 5, y: y + 5 } });
  await expect(lesson.sentence).toContainText('A total of 7 comes from 6 of the 36 rolls');
});

test('the recursion lights the calls that repeat work', async ({ lesson }) => {
  await lesson.open('#learn=recursion&step=477');
  await expect(lesson.sentence).toContainText('2 calls have 1 die left and a total of 3');
  await expect.poll(() => lesson.cells('current')).toEqual(['call 2,1=3', 'call 2,6=3']);
});

test('the table lights the cells that feed a cell, and the code follows in each language', async ({
  page,
  lesson,
}) => {
  await lesson.open('#learn=table&dice=3&faces=6&step=120');
  await expect
    .poll(() => lesson.cells('feeder', 'source', 'current'))
    .toEqual(['2,7=6', '2,8=5', '2,9=4', '2,10=3', '2,11=2', '2,12=1', '3,13=10']);
  await expect(page.getByRole('group', { name: 'Variables' })).toHaveText(
    /k = 3\s*total = 13\s*face = 4/,
  );
  await expect(lesson.currentLine).toHaveText('ways[k][total] += ways[k - 1][rest];');
  await lesson.button('Python').click();
  await expect(lesson.currentLine).toHaveText('ways[k][total] += ways[k - 1][rest]');
  await lesson.button('Java').click();
  await lesson.button('Copy program').click();
  await expect.poll(() => lesson.clipboard()).toMatch(/class Main.*class Solution.*class Chances/s);

  await lesson.open('#learn=table&step=63');
  await expect(lesson.sentence).toContainText('only 2 of those are possible: this is an edge');
  await expect.poll(() => lesson.cells('absent')).toEqual(['2,0=', '2,1=']);
});

test('plays, pauses and scrubs, by pointer and by keyboard', async ({ page, lesson }) => {
  await lesson.open('#learn=window');
  await lesson.button('Play').click();
  await expect(lesson.position).not.toHaveText(/^Step 1 of/);
  await expect(lesson.sentence).toHaveAttribute('aria-live', 'off');
  await lesson.button('Pause').click();
  await expect(lesson.sentence).toHaveAttribute('aria-live', 'polite');

  await page.getByRole('slider').fill('40');
  await lesson.picture.press('ArrowLeft');
  await expect(lesson.position).toHaveText(/^Step 40 of/);
  await expect(page).toHaveURL(/#learn=window&dice=3&faces=6&step=40$/);
  await page.getByLabel('Speed').selectOption('500');
  await lesson.picture.press(' ');
  await expect(lesson.sentence).toContainText('Done.');
  await expect(lesson.button('Play')).toBeVisible();
  await lesson.picture.press('Home');
  await expect(lesson.position).toHaveText(/^Step 1 of/);
});

test('nothing travels for those who ask for no motion', async ({ page, lesson }) => {
  await page.addInitScript(() => {
    const { arc } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.arc = function (...args) {
      window.dots = (window.dots ?? 0) + 1;
      arc.apply(this, args);
    };
  });
  const dots = () => page.evaluate(() => window.dots ?? 0);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await lesson.open('#learn=table&step=118');
  await lesson.button('Step forward').click();
  await expect(lesson.position).toHaveText(/^Step 119/);
  expect(await dots()).toBe(0);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect
    .poll(async () => {
      await lesson.button('Step forward').click();
      return dots();
    })
    .toBeGreaterThan(0);
});

test('"Your turn" gives a hint and another try before the answer', async ({ lesson }) => {
  await lesson.open('#learn=table&step=63');
  await lesson.button('Your turn').click();
  await lesson.answer('three');
  await expect(lesson.verdict).toContainText('whole number');
  await lesson.answer('6');
  await expect(lesson.verdict).toHaveText(/^Not 6\. Total 4 does not feed it[^=]*Try once more\.$/);
  expect(await lesson.cells('current')).not.toContain('3,4=3');
  await lesson.answer('9');
  await expect(lesson.verdict).toHaveText(/^Not 9\..*1 \+ 2 = 3/);

  await lesson.button('Try another').click();
  await lesson.answer('99');
  await expect(lesson.verdict).toHaveText(/^Not 99\. Add up what 2 dice can make[^=]*$/);
  await lesson.answer(' ６');
  await expect(lesson.verdict).toHaveText(/^Right\..*1 \+ 2 \+ 3 = 6/);

  await lesson.button('Try another').click();
  await lesson.answer('99');
  await lesson.button('Show the answer').click();
  await expect(lesson.verdict).toContainText('= 10');
});

test('"Your turn" at the last step says why it starts again', async ({ page, lesson }) => {
  await lesson.open('#learn=table&step=999');
  await expect(page.getByText('there is nothing left to ask')).toBeVisible();
  await lesson.button('Your turn, from the start').click();
  await expect(page.getByLabel('What will ways(1, 1) be?')).toBeFocused();
});

test('a step can be saved as a picture', async ({ lesson }) => {
  await lesson.open('#learn=two-rows&habit=swap&step=70');
  const { name, bytes } = await lesson.download(lesson.button('Save picture'));
  expect(name).toMatch(/^pipsum-two-rows-3d6-70-\w+\.png$/);
  expect([bytes.toString('latin1', 1, 4), bytes.readUInt32BE(16)]).toEqual(['PNG', 1816]);
});

test('past the limit it says so, and shows the result without steps', async ({
  page,
  lesson,
  calculator,
}) => {
  await lesson.open('#learn=recursion&dice=6');
  await expect(page.getByText(/the limit is 20,000 steps.*without the steps/s)).toBeVisible();
  await expect(calculator.cells('21').first()).toHaveText('4,332');
  await lesson.dice.fill('40');
  await expect(page.getByText(/could outgrow.*64-bit/)).toBeVisible();
  await expect(lesson.sentence).toBeHidden();
});

test('zero dice and one face get the right answer, and nonsense a message', async ({
  page,
  lesson,
}) => {
  await lesson.open('#learn=table&dice=0&step=99');
  await expect(lesson.sentence).toContainText('The row for 0 dice is the answer');
  await lesson.open('#learn=table&dice=4&faces=1&step=99');
  await expect.poll(() => lesson.row(4)).toBe('1');
  for (const [field, text, words] of [
    [lesson.dice, '-1', /cannot be negative/],
    [lesson.dice, '1001', /up to 1,000 dice/],
    [lesson.faces, '0', /no faces/],
    [lesson.faces, 'six', /not a number/],
  ]) {
    await field.fill(text);
    await expect(field).toHaveAccessibleDescription(words);
    await expect(field).toHaveValue(text);
    await expect(page.getByText('Out of date')).toBeVisible();
  }
});

test('a link that is followed just as the address catches up is not lost', async ({
  page,
  lesson,
}) => {
  await lesson.open('#learn=table');
  await expect(lesson.position).toHaveText(/^Step 1 of/);
  // The address is written half a second after a change. This follows a link in that same task.
  await page.evaluate(() => {
    const { setTimeout: later } = window;
    window.setTimeout = (run, delay) =>
      later(() => {
        if (delay === 500) {
          window.setTimeout = later;
          location.hash = '#learn=race&dice=2';
        }
        run();
      }, delay);
  });
  await lesson.button('Step forward').click();
  await expect(lesson.button('Race up to 2 dice')).toBeVisible();
});
