import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  outputDir: 'build/playwright',
  forbidOnly: true,
  fullyParallel: true,
  // Playwright would leave half the cores idle.
  workers: '100%',
  reporter: 'dot',
  // Guards against hangs only: speed is the benchmark's business.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    serviceWorkers: 'block',
    launchOptions: { executablePath: process.env.PIPSUM_HEADLESS_SHELL },
  },
});
