import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  outputDir: 'build/playwright',
  forbidOnly: true,
  fullyParallel: true,
  // One more than the cores of a small machine, since tests also wait on timers.
  workers: 3,
  reporter: 'dot',
  // Guards against hangs only: speed is the benchmark's business.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    serviceWorkers: 'block',
    launchOptions: { executablePath: process.env.PIPSUM_HEADLESS_SHELL },
  },
});
