// Browsers that lack something, simulated by taking it away.
import { expect, test } from './support/fixtures.js';
import { expectTotals, pageWith } from './support/embedded.js';

const PACKED = '#z=eJwrys_JsTVKMdM2VCsCMVMMjdQSi7NtUysSk0tyKtVK8ksSc2wtAATQDV0';

function likeSafari15() {
  for (const name of ['OffscreenCanvas', 'CompressionStream', 'DecompressionStream'])
    delete globalThis[name];
}

test('without OffscreenCanvas and compression streams, embeds and packed links work', async ({
  page,
  site,
  host,
  calculator,
}) => {
  await page.addInitScript(likeSafari15);
  await page.goto(
    await host({ 'index.html': pageWith(site, '<pipsum-chart roll="2d6"></pipsum-chart>') }),
  );
  await expectTotals(page.locator('pipsum-chart'), 11);
  await calculator.open(PACKED);
  await expect(calculator.roll(2)).toHaveValue('d12');
  await calculator.roll().fill(`${'1+'.repeat(200)}1`);
  await expect(page).not.toHaveURL(site + PACKED);
  await page.reload();
  await expect(calculator.figure('Mean')).toHaveText('201');
});

test('without WebAssembly, every embed says that the browser is too old', async ({
  page,
  site,
  host,
}) => {
  await page.addInitScript(likeSafari15);
  await page.addInitScript(() => delete globalThis.WebAssembly);
  const elements =
    '<pipsum-chart></pipsum-chart><pipsum-chart program="output 1"></pipsum-chart><pipsum-lesson method="table"></pipsum-lesson>';
  await page.goto(await host({ 'index.html': pageWith(site, elements) }));
  await expect(page.getByRole('alert')).toContainText(['too old', 'too old', 'too old']);
  await page.goto(`${site}embed.html${PACKED}`);
  await expect(page.getByRole('alert').first()).toContainText('too old');
});

test('a frame whose script cannot run names the browsers that it needs', async ({ page, site }) => {
  await page.route('**/embed.js', (route) => route.abort());
  await page.goto(`${site}embed.html`);
  await expect(page.getByText(/Pipsum has not started.*Safari 16\.4/)).toBeVisible();
});

test('without color-mix, every colour is still there', async ({ page, program }) => {
  await page.route('**/assets/*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      body: (await response.text()).replaceAll('color-mix(', 'unknown('),
    });
  });
  await program.open('output 3d6');
  await expect.poll(() => program.chart()).toBeDefined();
  const bars = new Set((await program.chart()).datasets[0].backgroundColor);
  expect(
    await page.evaluate((all) => all.map((one) => CSS.supports('color', one)), [...bars]),
  ).toEqual([true, true]);
  await expect(program.rows.first()).toHaveCSS('background-color', 'rgb(234, 238, 250)');
  await expect(program.editor.getByText('output')).toHaveCSS('color', 'rgb(162, 44, 124)');
});

test.describe('inside WeChat, which drops downloads', () => {
  test.use({
    userAgent: 'Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Mobile/15E148 MicroMessenger/8.0.50',
  });

  test('files are offered in the page', async ({ page, program, lesson }) => {
    const dialog = page.getByRole('dialog');
    const shown = async (button, content) => {
      await program.button(button).click();
      await content();
      await program.button('Close').click();
    };
    const picture = () =>
      expect(dialog.getByRole('img')).toHaveAttribute('src', /^data:image\/png;base64,iVBOR/);
    await program.open('output d2');
    await shown('CSV', () => expect(dialog.getByRole('textbox')).toHaveValue(/output 1,2,1,0\.5/));
    await shown('Save file', () => expect(dialog.getByRole('textbox')).toHaveValue('output d2'));
    await shown('PNG', picture);
    await shown('Download Pipsum as one file, to use offline', () =>
      expect(dialog).toContainText('usual browser'),
    );
    await lesson.open('#learn=table');
    await shown('Save picture', picture);
  });
});

test('any other browser can show a file that did not arrive', async ({ page, calculator }) => {
  await calculator.open('#roll=d2');
  const { bytes } = await calculator.download(calculator.button('JSON'));
  await calculator.button('No file? Show it here').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Copy' }).click();
  await expect.poll(() => calculator.clipboard()).toBe(bytes.toString());
});
