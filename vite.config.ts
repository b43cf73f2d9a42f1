import { defineConfig, type UserConfig } from 'vite';
import { engine } from './scripts/vite/engine.ts';
import { listings } from './scripts/vite/listings.ts';
import { words } from './scripts/vite/words.ts';

const library: UserConfig = {
  plugins: [engine()],
  build: {
    outDir: 'dist/lib',
    target: 'es2022',
    lib: { entry: 'web/index.ts', formats: ['es'], fileName: 'index' },
    license: { fileName: 'THIRD-PARTY.md' },
  },
};

const site: UserConfig = {
  base: './',
  appType: 'mpa',
  plugins: [engine(), listings(), words()],
  worker: { plugins: () => [engine()] },
  build: {
    outDir: 'dist/site',
    // Older than the engine needs, so that browsers too old for it can still say so.
    target: ['es2020', 'safari14'],
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 1000,
    license: { fileName: 'THIRD-PARTY.md' },
  },
};

export default defineConfig(({ mode }) => (mode === 'lib' ? library : site));
