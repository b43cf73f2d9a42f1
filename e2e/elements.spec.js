import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chartIn } from './support/calculator.js';
import { expect, test } from './support/fixtures.js';
import { expectTotals, heightsIn, pageWith, schemeOf } from './support/embedded.js';

const set = (element, attributes) =>
  element.evaluate(
    (node, entries) => entries.forEach(([name, value]) => node.setAttribute(name, value)),
    Object.entries(attributes),
  );

const LISTEN = `<script>
  window.events = [];
  for (const type of ['pipsum-result', 'pipsum-error']) {
    document.addEventListener(type, ({ detail: { roll, result, error, steps } }) => events.push([type, roll, result?.mean ?? error?.reason ?? steps].join(' ')));
  }
</script>`;

test('the script is ASCII, and under 500 KB gzipped', () => {
  const script = readFileSync('dist/site/pipsum.js');
  expect(script.every((byte) => byte < 128)).toBe(true);
  expect(gzipSync(script).length).toBeLessThan(500_000);
});

test("each bundle holds the engine and Emscripten's glue once, and no unused scale", () => {
  const read = (path) => readFileSync(join('dist/site', path), 'utf8');
  const site = readdirSync('dist/site/assets').map((name) => read(join('assets', name)));
  const { streams } = JSON.parse(readFileSync('build/engine/engine.json', 'utf8'));
  for (const bundle of [site.join(''), read('pipsum.js'), read('pipsum.html')]) {
    const copiesOf = (text) => bundle.split(text).length - 1;
    // The last is one of Embind's messages.
    for (const part of [streams, 'Mismatched type converter count']) expect(copiesOf(part)).toBe(1);
    // Nothing else is as long in Base64, unless it is another engine.
    expect(bundle.match(/[\w+/]+/g).filter(({ length }) => length > 20_000)).toHaveLength(1);
    // Part of a scale that is not registered, which scripts/vite/chart-js.ts leaves out.
    expect(copiesOf('pointLabels')).toBe(0);
  }
});

test('works from another origin when included twice, and shows its children until then', async ({
  page,
  site,
  host,
}) => {
  await page.goto(
    await host({
      'index.html': '<!doctype html><pipsum-chart roll="3d6; 2d10;">A chart of dice</pipsum-chart>',
    }),
  );
  await expect(page.getByText('A chart of dice')).toBeVisible();
  for (const copy of ['?1', '?2']) await page.addScriptTag({ url: `${site}pipsum.js${copy}` });
  await expectTotals(page.locator('pipsum-chart'), 19);
  expect(await page.locator('pipsum-chart').evaluate((chart) => chart.innerText)).not.toContain(
    'A chart of dice',
  );
});

test('attributes are live, and results and errors are events', async ({ page, site, host }) => {
  await page.goto(
    await host({ 'index.html': pageWith(site, '<pipsum-chart roll="d4"></pipsum-chart>', LISTEN) }),
  );
  const chart = page.locator('pipsum-chart');
  await expectTotals(chart, 4);
  await set(chart, { roll: 'd2', view: ' At-Least' });
  await expect.poll(() => heightsIn(chart)).toEqual([1, 0.5]);
  await set(chart, { roll: 'd0' });
  await expect(chart.getByRole('alert')).toContainText('no faces');
  await set(chart, { roll: 'd2', view: 'sideways' });
  await expect(chart.getByRole('alert')).toContainText('exactly | at-least | at-most');
  await expect
    .poll(() => page.evaluate('events'))
    .toEqual([
      'pipsum-result d4 2.5',
      'pipsum-result d2 1.5',
      'pipsum-error d0 zero-faces',
      'pipsum-error  bad-option',
      'pipsum-result d2 1.5',
    ]);
});

test('with controls, the reader can change the roll and the view', async ({ page, site, host }) => {
  await page.goto(
    await host({ 'index.html': pageWith(site, '<pipsum-chart controls></pipsum-chart>') }),
  );
  await page.getByRole('textbox', { name: 'Roll' }).fill('2d2');
  await page.getByRole('button', { name: 'At most' }).click();
  await expect
    .poll(() => heightsIn(page.locator('pipsum-chart')))
    .toEqual([0.25, 0.75, 1].map((chance) => expect.closeTo(chance, 9)));
});

test('the lesson plays one chapter, or all of them', async ({ page, site, host, lesson }) => {
  await page.goto(
    await host({
      'index.html': pageWith(
        site,
        '<pipsum-lesson method="table" dice="1" faces="4"></pipsum-lesson>',
        LISTEN,
      ),
    }),
  );
  const element = page.locator('pipsum-lesson');
  await lesson.button('Last step').click();
  await expect.poll(() => lesson.row(1)).toBe('1 1 1 1');
  await expect(page.getByRole('navigation')).toBeHidden();
  await set(element, { dice: 'many' });
  await expect(lesson.alert).toContainText('not a number');
  expect(await page.evaluate('events')).toEqual(['pipsum-result  10', 'pipsum-error  bad-option']);
  await element.evaluate((node) =>
    ['method', 'dice'].forEach((name) => node.removeAttribute(name)),
  );
  await expect(page.getByRole('navigation')).toBeVisible();
});

test("follows the host's language, dark mode and custom properties", async ({
  page,
  site,
  host,
}) => {
  const style =
    '<style>.night { background: #111; color: oklch(0.9 0 0) } .pink { --pipsum-accent: rgb(200, 0, 100) }</style>';
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto(
    await host({ 'index.html': pageWith(site, '<div><pipsum-chart></pipsum-chart></div>', style) }),
  );
  const chart = page.locator('pipsum-chart');
  await expectTotals(chart, 16);
  expect(await schemeOf(chart)).toBe('light');
  await set(page.locator('html'), { lang: 'zh-Hans', class: 'night' });
  await expect(chart).toContainText('各点数和的概率');
  await expect.poll(() => schemeOf(chart)).toBe('dark');
  await set(chart, { lang: 'en', theme: 'light' });
  await expect(chart).toContainText('Chance of each total');
  expect(await schemeOf(chart)).toBe('light');

  await set(page.locator('body > div'), { class: 'pink' });
  const barColour = () =>
    chart
      .locator('pipsum-plot')
      .evaluate((plot) => plot.chartCanvas.chart.data.datasets[0].borderColor);
  await expect.poll(barColour).toBe('rgb(200, 0, 100)');
});

test.describe('under a strict Content-Security-Policy', () => {
  async function open({ page, site, host }, directives, roll = '2d6') {
    const policy = `default-src 'none'; script-src ${site}pipsum.js ${directives}`;
    const body = `<pipsum-chart roll="${roll}" controls></pipsum-chart><pipsum-lesson method="table"></pipsum-lesson>`;
    await page.addInitScript(() => {
      window.violations = [];
      addEventListener('securitypolicyviolation', (event) =>
        window.violations.push(event.violatedDirective),
      );
    });
    await page.goto(
      await host({ 'index.html': pageWith(site, body) }, { 'Content-Security-Policy': policy }),
    );
    return page.locator('pipsum-chart');
  }

  test('the documented directives are enough', async ({ page, site, host, lesson }) => {
    await expectTotals(
      await open({ page, site, host }, "'wasm-unsafe-eval'; worker-src blob:"),
      11,
    );
    await expect(lesson.sentence).toContainText('With no dice');
    expect(await page.evaluate(() => window.violations)).toEqual([]);
    expect(page.workers()).toHaveLength(1);
  });

  for (const rest of [
    "worker-src 'none'",
    "worker-src blob:; require-trusted-types-for 'script'",
  ]) {
    test(`with ${rest}, small rolls are calculated on the main thread`, async ({
      page,
      site,
      host,
    }) => {
      const chart = await open({ page, site, host }, `'wasm-unsafe-eval'; ${rest}`);
      await expectTotals(chart, 11);
      await set(chart, { roll: Array.from({ length: 400 }, (_, i) => `50d${i + 2}`).join('+') });
      await expect(chart.getByRole('alert')).toContainText('without a worker');
      expect(page.workers()).toHaveLength(0);
    });
  }

  for (const workers of ['blob:', "'none'"]) {
    test(`without WebAssembly it says so (worker-src ${workers})`, async ({ page, site, host }) => {
      const chart = await open({ page, site, host }, `; worker-src ${workers}`);
      await expect(chart.getByRole('alert')).toContainText('forbids WebAssembly');
    });
  }
});

test.describe('the iframe form', () => {
  // Playwright's own way of blocking them throws in a sandbox.
  test.use({ serviceWorkers: 'allow' });

  test('works even in a sandbox', async ({ page, site, host }) => {
    const frame = (fragment) =>
      `<iframe sandbox="allow-scripts" width="700" height="360" src="${site}embed.html#${fragment}"></iframe>`;
    await page.goto(
      await host({
        'index.html': frame('roll=d4+1&roll=d2&lang=zh-CN') + frame('learn=window&step=2'),
      }),
    );
    const [first, second] = [0, 1].map((nth) => page.locator('iframe').nth(nth).contentFrame());
    await expectTotals(first.locator('pipsum-chart'), 5);
    await expect(first.getByText('各点数和的概率')).toBeVisible();
    await expect(second.locator('.sentence')).toContainText('with an empty window');
  });

  test('says when its link was cut short', async ({ page, site }) => {
    await page.goto(`${site}embed.html#z=eJwryi`);
    await expect(page.getByRole('alert')).toContainText('cut short');
  });
});

test('the selected roll has the bars', async ({ page, site, host }) => {
  await page.goto(
    await host({
      'index.html': pageWith(site, '<pipsum-chart roll="d2; d4" selected="2"></pipsum-chart>'),
    }),
  );
  const bars = async () =>
    (await chartIn(page.locator('pipsum-plot')))?.datasets.find(({ type }) => type === 'bar').label;
  await expect.poll(bars).toBe('d4');
});
