import { defineConfig } from 'vitest/config';
import { engine } from './scripts/vite/engine.js';
import { listings } from './scripts/vite/listings.ts';

export default defineConfig({
  plugins: [engine(), listings()],
  test: {
    include: ['tests/**/*.test.js'],
    // Vitest would leave a core idle, which on two is half the machine.
    maxWorkers: '100%',
    // Files then share the compiled engine.
    isolate: false,
    // A guard against hangs only: speed is the benchmark's business.
    testTimeout: 120_000,
    // Tests are meant to use Lit's development build.
    onConsoleLog: (log) => !log.startsWith('Lit is in dev mode'),
    // Node itself loads the built package, as its users do; and the oracles, which then run faster.
    server: { deps: { external: [/\/dist\//, /\/tests\/(support|anydice\/oracle)\//] } },
  },
});
