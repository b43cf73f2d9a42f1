import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { Calculator } from './calculator.js';
import { Lesson } from './lesson.js';
import { holdLongWork } from './long-work.js';
import { Program } from './program.js';
import { serve } from './server.js';

export { expect };

export const test = base.extend({
  permissions: ['clipboard-read', 'clipboard-write'],

  // From a sub-path, so that every test also shows that the site works from one.
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern
    async ({}, use) => {
      const server = await serve('dist/site', '/some/path/');
      await use(server.url);
      await server.stop();
    },
    { scope: 'worker' },
  ],

  /** Serves files from a folder of their own, and gives its address. */
  // eslint-disable-next-line no-empty-pattern -- as above
  host: async ({}, use, testInfo) => {
    const servers = [];
    await use(async (files, headers) => {
      const folder = testInfo.outputPath(`host-${servers.length}`);
      mkdirSync(folder, { recursive: true });
      for (const [name, content] of Object.entries(files))
        writeFileSync(join(folder, name), content);
      servers.push(await serve(folder, '/', headers));
      return servers.at(-1).url;
    });
    await Promise.all(servers.map((server) => server.stop()));
  },

  /** The site at a public-looking address, answered from disk with no network involved. */
  publicSite: async ({ context }, use) => {
    const address = 'https://dice.example/pipsum/';
    await context.route('https://dice.example/**', (route) => {
      const file = new URL(route.request().url()).pathname.replace('/pipsum/', '');
      return route.fulfill({ path: join('dist/site', file || 'index.html') });
    });
    await use(address);
  },

  // No test may raise an error in the page, or send a request off this machine.
  page: async ({ page }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.stack ?? String(error)));
    page.on('request', (request) => {
      if (
        !/^(http:\/\/(127\.0\.0\.1|localhost):|https:\/\/dice\.example\/|blob:|data:|file:)/.test(
          request.url(),
        )
      )
        faults.push(request.url());
    });
    await use(page);
    expect(faults).toEqual([]);
  },

  longWork: async ({ page }, use) => {
    const held = await holdLongWork(page);
    await use(held);
    held.stop();
  },

  lesson: ({ page, site }, use) => use(new Lesson(page, site)),
  program: ({ page, site }, use) => use(new Program(page, site)),
  calculator: ({ page, site }, use) => use(new Calculator(page, site)),
});
