import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from './support/fixtures.js';
import { expectTotals, schemeOf } from './support/embedded.js';
import { serve } from './support/server.js';

let server;
test.afterEach(() => server?.stop());

/** A copy of a host's folder, with the built package installed in it. */
function copyOf(name) {
  const folder = test.info().outputPath(name);
  cpSync(join('e2e/hosts', name), folder, { recursive: true });
  cpSync('dist', join(folder, 'node_modules/pipsum/dist'), { recursive: true });
  cpSync('package.json', join(folder, 'node_modules/pipsum/package.json'));
  return folder;
}

test('VitePress, rendered on the server and navigated in the browser', async ({ page, lesson }) => {
  const folder = copyOf('vitepress');
  for (const name of ['vitepress', 'vue'])
    symlinkSync(resolve('e2e/hosts/node_modules', name), join(folder, 'node_modules', name));
  execFileSync(
    process.execPath,
    [resolve('e2e/hosts/node_modules/.bin/vitepress'), 'build', folder],
    { stdio: 'pipe' },
  );
  expect(readFileSync(join(folder, '.vitepress/dist/index.html'), 'utf8')).toMatch(
    /<pipsum-chart roll="2d6".*A chart of two dice/s,
  );

  server = await serve(join(folder, '.vitepress/dist'));
  const complaints = [];
  page.on(
    'console',
    (message) => /hydration/i.test(message.text()) && complaints.push(message.text()),
  );
  await page.goto(server.url);
  const chart = page.locator('pipsum-chart');
  await expectTotals(chart, 11);
  await page.getByRole('switch').first().click();
  await expect.poll(() => schemeOf(chart)).toBe('dark');

  await page.evaluate('window.sameDocument = true');
  await page.getByRole('link', { name: 'On to the lesson' }).click();
  await expect(lesson.sentence).toContainText('With no dice');
  await page.goBack();
  await expectTotals(chart, 11);
  expect([await page.evaluate('window.sameDocument'), complaints]).toEqual([true, []]);
});

test('MkDocs Material, with its dark mode and its hotkeys', async ({ page, lesson }) => {
  const folder = copyOf('mkdocs');
  cpSync('dist/site/pipsum.js', join(folder, 'docs/pipsum.js'));
  execFileSync(process.env.PIPSUM_MKDOCS, ['build', '--strict'], { cwd: folder, stdio: 'pipe' });

  server = await serve(join(folder, 'site'));
  await page.goto(server.url);
  const chart = page.locator('pipsum-chart');
  await expectTotals(chart, 11);
  await page.getByTitle('Dark mode').click();
  await expect.poll(() => schemeOf(chart)).toBe('dark');

  // In Material, F opens the search.
  const roll = chart.getByRole('textbox');
  await roll.clear();
  await roll.pressSequentially('4df');
  await expectTotals(chart, 9);
  await page.getByRole('link', { name: 'On to the lesson' }).click();
  await expect(lesson.sentence).toContainText('With no dice');
});

for (const [how, ...flags] of [[''], [', and rewrites it in older syntax', '--target=es2015']]) {
  test(`a bundled app that imports the package${how}`, async ({ page }) => {
    const folder = copyOf('bundled');
    execFileSync(process.execPath, [resolve('node_modules/.bin/vite'), 'build', ...flags], {
      cwd: folder,
      stdio: 'pipe',
    });
    server = await serve(join(folder, 'dist'));
    await page.goto(server.url);
    await expect(page.locator('output')).toHaveText('6 of 36');
    await expectTotals(page.locator('pipsum-chart'), 11);
    // A worker that had failed to start would be gone, and the main thread would have answered.
    expect(page.workers()).toHaveLength(1);
  });
}

test('the recipes in the docs are the files that are tested', () => {
  const docs = readFileSync('docs/embedding.md', 'utf8');
  for (const file of [
    'vitepress/.vitepress/config.js',
    'vitepress/.vitepress/theme/index.js',
    'bundled/main.js',
  ]) {
    expect(docs).toContain(readFileSync(join('e2e/hosts', file), 'utf8'));
  }
  expect(readFileSync('e2e/hosts/mkdocs/mkdocs.yml', 'utf8')).toContain(
    /```yaml\n(.*?)```/s.exec(docs)[1],
  );
});
