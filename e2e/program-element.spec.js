import { chartIn } from './support/calculator.js';
import { expect, test } from './support/fixtures.js';
import { expectTotals, heightsIn, pageWith } from './support/embedded.js';
import { linkTo } from './support/program.js';

const LISTEN = `<script>
  window.events = [];
  document.addEventListener('pipsum-result', ({ detail }) => events.push([detail.program, detail.result.outputs?.map(({ name }) => name)]));
  document.addEventListener('pipsum-error', ({ detail }) => events.push([detail.program, detail.error.reason]));
</script>`;

test('runs its program, follows it, and fires events', async ({ page, site, host }) => {
  await page.goto(
    await host({
      'index.html': pageWith(
        site,
        '<pipsum-chart lang="zh-CN" program="output 1@2d2"></pipsum-chart>',
        LISTEN,
      ),
    }),
  );
  const chart = page.locator('pipsum-chart');
  await expect.poll(() => heightsIn(chart)).toEqual([0.25, expect.closeTo(0.75, 12)]);
  await chart.evaluate((element) => element.setAttribute('program', '\nOutput 1'));
  await expect(chart.getByRole('alert')).toContainText('第 2 行，第 1 列');
  expect(await page.evaluate(() => window.events)).toEqual([
    ['output 1@2d2', ['output 1']],
    ['\nOutput 1', 'capital-keyword'],
  ]);
  await chart.evaluate((element) => element.removeAttribute('program'));
  await expectTotals(chart, 16);
});

test('says what it cannot draw, and reaches outputs past the twelfth', async ({
  page,
  site,
  host,
}) => {
  const program = 'output d{} loop N over {1..13} { output dN }';
  await page.goto(
    await host({
      'index.html': pageWith(site, `<pipsum-chart program="${program}"></pipsum-chart>`),
    }),
  );
  await expect(page.getByText('Outputs with no outcomes, such as “output 1”')).toBeVisible();
  await page.getByRole('button', { name: 'Later outputs' }).click();
  await expect(page.getByText('output 14 · Chance of each total · Mean 7')).toBeVisible();
});

test("the tab's snippets show what the tab does, and let readers edit", async ({
  page,
  publicSite,
  host,
  program,
}) => {
  const text = 'loop N over {1..3} {\n\n  output Nd2 named "<b>[N]</b>"\n}';
  await page.goto(`${publicSite}${linkTo(text)}&plot=means&hide=2`);
  await program.button('Embed').click();
  await page.getByLabel('Let readers change the program').check();
  const snippet = page.getByRole('textbox', { name: 'Snippet' });
  await expect(snippet).toHaveValue(/ controls /);
  const script = await snippet.inputValue();
  expect(script).not.toMatch(/[{}]|<b>|\n\n/);
  await program.button('Iframe').click();
  await expect(snippet).toHaveValue(/^<iframe.*controls/);

  await page.goto(
    await host({ 'index.html': `<!doctype html>${await snippet.inputValue()}${script}` }),
  );
  for (const chart of [
    page.locator('iframe').contentFrame().locator('pipsum-chart'),
    page.locator('pipsum-chart'),
  ]) {
    const means = async () =>
      (await chartIn(chart.locator('pipsum-outputs-panel')))?.datasets[0].heights;
    await expect.poll(means).toEqual([1.5, 4.5]);
    expect((await chart.boundingBox()).height).toBe(620);
    await expect(chart.getByRole('textbox')).toHaveValue(text);
    await chart.getByRole('textbox').fill('output 9');
    await expect.poll(means).toEqual([9]);
  }
});

test('notes leave the chart its room, and open on request', async ({ page, site }) => {
  const calls = ['a', 'b', 'c', 'e'].map(
    (name) => `function: ${name} N:n { if N > 1 { result: N } } output [${name} d6]`,
  );
  await page.setViewportSize({ width: 360, height: 360 });
  await page.goto(`${site}embed.html${linkTo(calls.join('\n'))}`);
  await expectTotals(page.locator('pipsum-chart'), 5);
  expect((await page.locator('pipsum-plot').boundingBox()).height).toBeGreaterThan(240);
  await page.getByText('4 notes on this result').click();
  await expect(page.getByText(/^Line 1,/)).toBeVisible();
});
