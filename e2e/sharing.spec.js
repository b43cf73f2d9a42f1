import { pathToFileURL } from 'node:url';
import { bundle } from '../scripts/product.js';
import { chartIn } from './support/calculator.js';
import { expect, test } from './support/fixtures.js';
import { expectTotals, heightsIn } from './support/embedded.js';

const snippetOf = (page) => page.getByRole('textbox', { name: 'Snippet' }).inputValue();

test('a published site shares its own address', async ({ page, publicSite, calculator }) => {
  await page.goto(`${publicSite}index.html?from=chat#roll=2d8`);
  await calculator.button('Copy link').click();
  await expect.poll(() => calculator.clipboard()).toBe(`${publicSite}#roll=2d8`);
});

test('from localhost it asks for a public address, and remembers it', async ({
  page,
  calculator,
}) => {
  await calculator.open('#roll=2d8');
  await calculator.button('Copy link').click();
  const address = page.getByLabel('Address where Pipsum is published');
  await address.fill('http://192.168.1.5/dice');
  await address.blur();
  await expect(calculator.alert).toContainText('not a web address that others can reach');
  await expect(calculator.button('Copy public link')).toBeDisabled();
  await address.fill(' ｄｉｃｅ.example/pipsum ');
  await calculator.button('Copy public link').click();
  await expect.poll(() => calculator.clipboard()).toBe('https://dice.example/pipsum/#roll=2d8');

  await page.reload();
  await calculator.button('Embed').click();
  await expect(address).toHaveValue('https://dice.example/pipsum/');
  await address.clear();
  await expect(page.getByRole('textbox', { name: 'Snippet' })).toBeHidden();
});

test('an address set at build time is used even from disk', async ({
  page,
  calculator,
}, testInfo) => {
  await bundle(testInfo.outputPath('site'), ['single'], {
    ...process.env,
    PIPSUM_PUBLIC_URL: 'https://dice.example/built',
  });
  await page.addInitScript(
    () => (navigator.clipboard.writeText = async (text) => (window.copied = text)),
  );
  await page.goto(pathToFileURL(testInfo.outputPath('site/pipsum.html')).href);
  await calculator.button('Copy link').click();
  await expect
    .poll(() => page.evaluate('window.copied'))
    .toBe('https://dice.example/built/#roll=3d6');
});

test('Embed previews, and both snippets work where they are pasted', async ({
  page,
  publicSite,
  host,
  calculator,
}) => {
  await page.goto(`${publicSite}#roll=d2&roll=2d2&view=at-least`);
  await calculator.button('Embed').click();
  await page.getByLabel('Let readers change the roll').check();
  await expect(page.locator('pipsum-chart').getByRole('textbox')).toHaveValue('d2; 2d2');
  const script = await snippetOf(page);
  await calculator.button('Iframe').click();
  await calculator.button('Copy snippet').click();
  await expect.poll(() => calculator.clipboard()).toMatch(/^<iframe/);

  await page.goto(
    await host({ 'index.html': `<!doctype html>${script}${await calculator.clipboard()}` }),
  );
  for (const chart of [
    page.locator('pipsum-chart'),
    page.locator('iframe').contentFrame().locator('pipsum-chart'),
  ]) {
    await expect.poll(() => heightsIn(chart)).toEqual([1, 0.5, null, null]);
    await expect(chart.getByRole('button', { name: 'Log scale' })).toBeVisible();
    expect((await chart.boundingBox()).height).toBe(500);
  }
});

test("a snippet keeps the user's text as text", async ({ page, publicSite, host, calculator }) => {
  const roll = '"><b>{{火}}</b>';
  await page.goto(`${publicSite}#roll=${encodeURIComponent(roll)}`);
  await calculator.button('Embed').click();
  const snippet = await snippetOf(page);
  expect(snippet).not.toMatch(/[{}火]|<b>/);
  await page.goto(await host({ 'index.html': snippet }));
  await expect(page.locator('pipsum-chart')).toHaveAttribute('roll', roll);
});

test('a picture with a link, for sites that allow neither', async ({
  page,
  publicSite,
  calculator,
}) => {
  await page.goto(`${publicSite}#roll=2d6`);
  await expectTotals(page.locator('pipsum-calculator'), 11);
  await calculator.button('Embed').click();
  await calculator.button('Picture').click();
  const { name, bytes } = await calculator.download(calculator.button('Save picture'));
  const dialog = page.getByRole('dialog');
  await expect(dialog.locator('img')).toHaveAttribute(
    'src',
    `data:image/png;base64,${bytes.toString('base64')}`,
  );
  await expect(dialog.locator('pipsum-chart')).toHaveCount(0);
  const [title, link] = ['The chance of each total of 2d6', `${publicSite}#roll=2d6`];
  for (const [markup, snippet] of [
    ['Markdown', `[![${title}](${name})](${link})`],
    ['HTML', `<a href="${link}"><img src="${name}" alt="${title}" style="max-width:100%"></a>`],
    ['BBCode', `[url=${link}][img]${name}[/img][/url]`],
  ]) {
    await dialog.getByRole('button', { name: markup }).click();
    await expect.poll(() => snippetOf(page)).toBe(snippet);
  }
});

test('a snippet has a language only when its author picks one', async ({
  page,
  publicSite,
  calculator,
}) => {
  await page.goto(`${publicSite}#roll=2d6&lang=zh-CN`);
  await calculator.button('English').click();
  await calculator.button('Embed').click();
  expect(await snippetOf(page)).not.toContain('lang');
  await page.getByRole('dialog').getByLabel('Language').selectOption('zh-CN');
  await expect.poll(() => snippetOf(page)).toContain(' lang="zh-CN"');
});

test('a step of the lesson can be embedded', async ({ page, publicSite, host, lesson }) => {
  await page.goto(`${publicSite}#learn=two-rows&dice=2&step=9&habit=swap`);
  const sentence = await lesson.sentence.textContent();
  await lesson.button('Embed').click();
  await page.goto(await host({ 'index.html': await snippetOf(page) }));
  await expect(lesson.sentence).toHaveText(sentence);
});

for (const form of ['Script', 'Iframe']) {
  test(`the ${form} snippet draws the highlight and the throws of the page`, async ({
    page,
    publicSite,
    host,
    calculator,
  }) => {
    await page.goto(`${publicSite}#roll=2d6&ask=at-most&total=4`);
    await calculator.button('100×').click();
    await expect.poll(async () => (await calculator.chart()).datasets.length).toBe(2);
    const drawn = (chart) =>
      chart?.datasets.map(({ heights, backgroundColor }) => [heights, backgroundColor]);
    const onPage = drawn(await calculator.chart());
    await calculator.button('Embed').click();
    await calculator.button(form).click();
    await page.goto(await host({ 'index.html': `<!doctype html>${await snippetOf(page)}` }));
    const root = form === 'Iframe' ? page.locator('iframe').contentFrame() : page;
    await expect
      .poll(async () => drawn(await chartIn(root.locator('pipsum-plot'))))
      .toEqual(onPage);
  });
}
