import { expect, test } from './support/fixtures.js';

async function expectLastGoodChart(calculator) {
  await expect(calculator.outOfDate).toBeVisible();
  expect((await calculator.chart()).datasets[0].heights).toHaveLength(16);
}

const BAD_ROLLS = [
  ['', [], /no roll yet.*such as 3d6/s],
  ['2+3d0', ['3d0'], /no faces.*1 face or more/s],
  ['2.5d6', ['2.5'], /whole number.*Use 0, 1, 2/s],
  ['1e3', ['1e3'], /exponent.*1000, not 1e3/s],
  ['99999999999999999999d6', ['99999999999999999999'], /too large.*Keep every number/s],
  ['d6+<img src=x>', ['<'], /cannot be read here/],
];

for (const [roll, marked, words] of BAD_ROLLS) {
  test(`the roll "${roll}" is explained, and nothing is lost`, async ({ calculator }) => {
    await calculator.open();
    await calculator.roll().fill(roll);
    await expect(calculator.alert).toHaveText(words);
    await expect(calculator.alert.locator('mark')).toHaveText(marked);
    await expect(calculator.roll()).toHaveValue(roll);
    await expect(calculator.roll()).toHaveAccessibleDescription(words);
    await expectLastGoodChart(calculator);

    await calculator.roll().fill('2d6');
    await expect(calculator.figure('Mean')).toHaveText('7');
    await expect(calculator.alert).toBeHidden();
    await expect(calculator.outOfDate).toBeHidden();
  });
}

const BAD_COUNTS = [
  ['', /no number yet/],
  ['-1', /cannot be negative/],
  ['2.5', /whole number/],
  ['1.000', /whole number/],
  ['1e3', /exponent/],
  ['2²', /not a number/],
  ['99999999999999999999', /too many digits/],
];

for (const [count, words] of BAD_COUNTS) {
  test(`"${count}" dice is explained, and nothing is lost`, async ({ calculator }) => {
    await calculator.open();
    await calculator.count.fill(count);
    await expect(calculator.count).toHaveAccessibleDescription(words);
    await expect(calculator.count).toHaveValue(count);
    await expect(calculator.roll()).toHaveValue('3d6');
    await expectLastGoodChart(calculator);

    await calculator.button('d6: 6 faces').click();
    await expect(calculator.count).toHaveValue('3');
    await expect(calculator.outOfDate).toBeHidden();
  });
}

test('a lone 5 offers 5d6', async ({ calculator }) => {
  await calculator.open();
  await calculator.roll().fill('5');
  await calculator.button('Use 5d6').click();
  await expect(calculator.roll()).toHaveValue('5d6');
  await expect(calculator.figure('Mean')).toHaveText('17.5');
});

for (const [lack, remove] of [
  ['WebAssembly', () => delete globalThis.WebAssembly],
  ["the engine's instructions", () => (WebAssembly.validate = () => false)],
]) {
  test(`a browser without ${lack} is told that it is too old`, async ({
    page,
    site,
    calculator,
  }) => {
    await page.addInitScript(remove);
    await page.goto(site);
    await expect(calculator.alert).toHaveText(/too old.*Safari 16\.4/s);
  });
}

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the page says what it needs', async ({ page, site }) => {
    await page.goto(site);
    await expect(page.getByText('It needs JavaScript')).toBeVisible();
  });
});
