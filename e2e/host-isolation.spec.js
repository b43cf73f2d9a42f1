import { expect, test } from './support/fixtures.js';
import { expectTotals, heightsIn, pageWith } from './support/embedded.js';

const BOTH =
  '<pipsum-chart roll="2d6" controls></pipsum-chart><pipsum-lesson method="table"></pipsum-lesson>';

test('hostile CSS does not get in, and none gets out', async ({ page, site, host, lesson }) => {
  const hostile = `<style>
    * { font: italic 40px/3 serif !important; color: maroon !important; letter-spacing: 9px; text-transform: uppercase; --surface: lime; --text: lime }
    body { direction: rtl; text-align: center; white-space: pre; word-spacing: 20px }
    button, canvas, input, div, p { display: none !important }
  </style>`;
  const stylesWith = async (style) => {
    await page.goto(
      await host({
        'index.html': pageWith(
          site,
          BOTH,
          `${style}<style>pipsum-chart, pipsum-lesson { position: absolute; left: 0; top: 0; width: 700px } pipsum-lesson { top: 500px }</style>`,
        ),
      }),
    );
    await expectTotals(page.locator('pipsum-chart'), 11);
    await expect(lesson.sentence).toBeVisible();
    // Every computed style of everything inside, which includes its size.
    return page.locator('.theme, .theme *').evaluateAll((elements) =>
      elements.map((element) => {
        const style = getComputedStyle(element);
        return [...style]
          .map((name) => `${name}:${style.getPropertyValue(name)}`)
          .sort()
          .join(';');
      }),
    );
  };
  const [attacked, plain] = [await stylesWith(hostile), await stylesWith('')];
  expect(plain.length).toBeGreaterThan(100);
  expect(attacked).toEqual(plain);
  expect(
    await page.evaluate(() => [document.styleSheets.length, document.adoptedStyleSheets.length]),
  ).toEqual([1, 0]);
});

test("leaves the host's globals, keys, address, storage and scrolling alone", async ({
  page,
  site,
  host,
  lesson,
}) => {
  const watch = `<script>
    window.heard = [];
    document.addEventListener('keydown', (event) => heard.push(event.key));
    window.listeners = [];
    const listen = EventTarget.prototype.addEventListener;
    EventTarget.prototype.addEventListener = function (type, ...rest) {
      if ([undefined, window, document, document.body].includes(this)) listeners.push(type);
      return listen.call(this ?? window, type, ...rest);
    };
    window.globals = Object.keys(window).concat('globals');
  </script>`;
  const address = await host({
    'index.html': pageWith(site, `${BOTH}<p style="height: 3000px">`, watch),
  });
  await page.setViewportSize({ width: 1200, height: 1300 });
  await page.goto(address);
  await lesson.picture.press('End');
  await lesson.picture.press(' ');
  await page.getByRole('textbox', { name: 'Roll' }).pressSequentially('1');
  await expect(lesson.position).not.toHaveText(/^Step (1|143) /);

  const after = await page.evaluate(async () => ({
    globals: Object.keys(window).filter(
      (name) => !window.globals.includes(name) && !/^(lit|reactiveElement|__p)/.test(name),
    ),
    keyListeners: window.listeners.filter((type) => /^key/.test(type)),
    heard: window.heard,
    stored: [
      localStorage.length,
      sessionStorage.length,
      document.cookie.length,
      (await caches.keys()).length,
    ],
    place: [location.href, history.state, scrollY],
  }));
  expect(after).toEqual({
    globals: [],
    keyListeners: [],
    heard: [],
    stored: [0, 0, 0, 0],
    place: [address, null, 0],
  });
});

test('never moves what follows it', async ({ page, site, host }) => {
  const watch = `<script>
    window.shift = 0;
    new PerformanceObserver((list) => list.getEntries().forEach((entry) => (shift += entry.sources.some(({ node }) => node?.id === 'after')))).observe({ type: 'layout-shift', buffered: true });
  </script>`;
  await page.setViewportSize({ width: 800, height: 1500 });
  await page.goto(
    await host({ 'index.html': pageWith(site, `${BOTH}<p id="after">After</p>`, watch) }),
  );
  const top = async () => (await page.locator('#after').boundingBox()).y;
  const before = await top();
  await expectTotals(page.locator('pipsum-chart'), 11);
  await page.getByRole('textbox', { name: 'Roll' }).fill('d0; 2.5d6');
  await expect(page.getByRole('alert')).toHaveCount(2);
  expect([await top(), await page.evaluate('shift')]).toEqual([before, 0]);
});

test('survives being hidden in a tab, moved, and taken out and put back', async ({
  page,
  site,
  host,
  lesson,
}) => {
  await page.goto(
    await host({
      'index.html': pageWith(
        site,
        `<div id="tab" hidden>${BOTH}</div><div id="other" style="width: 500px"></div>`,
      ),
    }),
  );
  const chart = page.locator('pipsum-chart');
  await page.evaluate('tab.hidden = false');
  await expectTotals(chart, 11);
  await lesson.button('Step forward').click();
  await page.evaluate('other.append(...tab.children)');
  await expect
    .poll(() => chart.locator('canvas').evaluate((canvas) => canvas.clientWidth))
    .toBe(470);
  await page.evaluate(async () => {
    const other = document.querySelector('#other');
    other.remove();
    await new Promise((resolve) => setTimeout(resolve, 50));
    document.body.append(other);
  });
  await expectTotals(chart, 11);
  await expect(lesson.position).toHaveText(/^Step 2 of/);
});

test('is drawn when printed, even if it was never scrolled to', async ({ page, site, host }) => {
  const watch = `<script>
    addEventListener('afterprint', () => {
      const plot = document.querySelector('pipsum-chart').shadowRoot.querySelector('pipsum-chart-panel')?.shadowRoot.querySelector('pipsum-plot');
      window.printedBars = plot?.chartCanvas.chart?.data.datasets[0].data.length;
    });
  </script>`;
  await page.goto(
    await host({
      'index.html': pageWith(
        site,
        '<p style="height: 5000px"></p><pipsum-chart></pipsum-chart>',
        watch,
      ),
    }),
  );
  expect(await heightsIn(page.locator('pipsum-chart'))).toBeUndefined();
  await page.pdf();
  expect(await page.evaluate('printedBars')).toBe(16);
});

test('thirty share two workers, start near the screen, and let go when removed', async ({
  page,
  site,
  host,
  longWork,
}) => {
  const rolls = [longWork.roll, 'nonsense', ...Array.from({ length: 28 }, (_, i) => `d${i + 2}`)];
  await page.goto(
    await host({
      'index.html': pageWith(
        site,
        rolls.map((roll) => `<pipsum-chart roll="${roll}"></pipsum-chart>`).join(''),
      ),
    }),
  );
  const charts = page.locator('pipsum-chart');
  await expect(charts.nth(0).getByRole('progressbar')).toBeVisible();
  await expect(charts.nth(1).getByRole('alert')).toBeVisible();
  await expectTotals(charts.nth(2), 2);
  expect(await heightsIn(charts.nth(29))).toBeUndefined();
  for (let nth = 3; nth < 30; nth++) {
    await charts.nth(nth).scrollIntoViewIfNeeded();
    await expectTotals(charts.nth(nth), nth);
  }
  expect(page.workers()).toHaveLength(2);

  await page.evaluate(() => document.body.replaceChildren());
  await expect.poll(() => page.workers().length).toBe(0);
});

test('nothing keeps a removed element alive', async ({ page, site, host }) => {
  await page.goto(await host({ 'index.html': pageWith(site, '') }));
  await page.evaluate(async (both) => {
    document.body.innerHTML = both.repeat(2).replaceAll('></', ' style="height: 200px"></');
    window.removed = [...document.body.children].map((element) => new WeakRef(element));
    let results = 0;
    await new Promise((resolve) =>
      document.addEventListener('pipsum-result', () => ++results === 4 && setTimeout(resolve, 100)),
    );
    document.body.replaceChildren();
  }, BOTH);
  await expect
    .poll(async () => {
      await page.requestGC();
      return page.evaluate(() => window.removed.filter((element) => element.deref()).length);
    })
    .toBe(0);
});

test('Chinese is right in a GBK page', async ({ page, site, host }) => {
  const [before, after] = pageWith(
    site,
    '<h1>|</h1><pipsum-chart lang="zh-CN"></pipsum-chart>',
  ).split('|');
  const bytes = Buffer.concat([
    Buffer.from(before),
    Buffer.from('f7bbd7d3', 'hex'),
    Buffer.from(after),
  ]);
  await page.goto(
    await host({ 'index.html': bytes }, { 'Content-Type': 'text/html; charset=GBK' }),
  );
  expect(await page.evaluate(() => document.characterSet)).toBe('GBK');
  await expect(page.locator('h1')).toHaveText('骰子');
  await expect(page.locator('pipsum-chart')).toContainText('各点数和的概率 · 期望 10.5');
});
