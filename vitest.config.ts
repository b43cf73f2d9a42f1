import { defineConfig } from 'vitest/config';
import { engine } from './scripts/vite/engine.ts';
import { listings } from './scripts/vite/listings.ts';

export default defineConfig({
  plugins: [engine(), listings()],
  test: {
    include: ['tests/**/*.test.js'],
    // A guard against hangs only: speed is the benchmark's business.
    testTimeout: 120_000,
    // The built package is loaded by Node itself, as its users load it.
    server: { deps: { external: [/\/dist\//] } },
  },
});
