import { appendFileSync, cpSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { startDevServer } from '../scripts/vite/dev-server.js';
import { expect, test } from './support/fixtures.js';

let server;
test.afterEach(() => server?.close());

test('the dev server shows a failed build, and reloads on the rebuilt engine', async ({
  page,
  calculator,
}, testInfo) => {
  const folder = testInfo.outputPath('engine');
  cpSync('build/engine', folder, { recursive: true });
  const builds = [
    () => Promise.reject(new Error("keep.cpp:9:3: error: expected ';'")),
    async () => appendFileSync(join(folder, 'engine.js'), 'globalThis.isRebuilt = true;'),
  ];
  server = await startDevServer({
    folder,
    rebuild: () => builds.shift()(),
    port: 0,
    logLevel: 'silent',
  });
  const edit = (file) => server.watcher.emit('all', 'change', resolve(file));
  const connected = page.waitForEvent('console', (line) => line.text() === '[vite] connected.');
  await page.goto(`${server.resolvedUrls.local[0]}#roll=2d6`);
  await connected;
  await expect(calculator.figure('Mean')).toHaveText('7');
  expect(server.watcher.getWatched()[resolve('wasm/ops/pools')]).toContain('keep.cpp');

  edit('wasm/ops/pools/keep.cpp');
  edit('wasm/ops/pools/keep.h');
  await expect(page.locator('vite-error-overlay')).toContainText("expected ';'");
  edit('docs/building.md');
  expect(builds).toHaveLength(1);

  const reloaded = page.waitForEvent('load');
  edit('wasm/ops/pools/keep.cpp');
  await reloaded;
  await expect(calculator.figure('Mean')).toHaveText('7');
  expect(await page.workers()[0].evaluate('globalThis.isRebuilt')).toBe(true);
});
