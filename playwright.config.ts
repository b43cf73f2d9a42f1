import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  outputDir: 'build/playwright',
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  reporter: 'dot',
  // Guards against hangs only: speed is the benchmark's business.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { serviceWorkers: 'block', launchOptions: { executablePath: process.env.PIPSUM_CHROMIUM } },
});
