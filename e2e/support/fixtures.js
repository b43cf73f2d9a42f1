import { test as base, expect } from '@playwright/test';
import { Calculator } from './calculator.js';
import { Lesson } from './lesson.js';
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

  // No test may raise an error in the page, or send a request off this machine.
  page: async ({ page }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.stack ?? String(error)));
    page.on('request', (request) => {
      if (!/^(http:\/\/(127\.0\.0\.1|localhost):|blob:|data:|file:)/.test(request.url()))
        faults.push(request.url());
    });
    await use(page);
    expect(faults).toEqual([]);
  },

  lesson: ({ page, site }, use) => use(new Lesson(page, site)),
  calculator: ({ page, site }, use) => use(new Calculator(page, site)),
});
