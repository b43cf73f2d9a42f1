import { defineConfig, mergeConfig, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { trimmedChartJs } from './scripts/vite/chart-js.ts';
import { engine } from './scripts/vite/engine.js';
import { embeddableScript } from './scripts/vite/embeddable-script.ts';
import { listings } from './scripts/vite/listings.ts';
import { trimmedTemplates } from './scripts/vite/lit-templates.ts';
import { lzmaDecoderOnly } from './scripts/vite/lzma-decoder.ts';
import { embedPage, indexPage } from './scripts/vite/pages.ts';
import { WORDS } from './web/i18n/words.ts';

const license = { fileName: 'THIRD-PARTY.md' };

const browser: UserConfig = {
  base: './',
  appType: 'mpa',
  publicDir: false,
  plugins: [listings(), trimmedChartJs(), trimmedTemplates()],
  build: {
    outDir: 'dist/site',
    emptyOutDir: false,
    // Older than the engine needs, so that browsers too old for it can still say so.
    target: ['es2020', 'safari14'],
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 1000,
  },
};

const classicScript = (entry: string, fileName: string): UserConfig => ({
  plugins: [embeddableScript()],
  build: { lib: { entry, formats: ['iife'], name: 'pipsum', fileName: () => fileName } },
});

const offline = () =>
  VitePWA({
    injectRegister: false,
    manifest: {
      name: WORDS.en.app.title,
      short_name: WORDS.en.app.name,
      description: WORDS.en.app.tagline,
      theme_color: '#2f56c9',
      background_color: '#f5f3ee',
      icons: [192, 512].map((size) => ({
        src: `icon-${size}.png`,
        sizes: `${size}x${size}`,
        type: 'image/png',
      })),
    },
    workbox: {
      globPatterns: ['**/*.{html,js,css}'],
      ignoreURLParametersMatching: [/./],
      inlineWorkboxRuntime: true,
      // So that the first visit's own page finds the lesson's code once the server has gone.
      clientsClaim: true,
      // A fallback would replace the pages of whatever else the host serves below this folder.
      navigateFallback: null,
    },
  });

const MODES: Record<string, () => UserConfig> = {
  script: () =>
    mergeConfig(classicScript('web/elements/index.ts', 'pipsum.js'), {
      build: { emptyOutDir: true },
    }),
  frame: () =>
    mergeConfig(classicScript('web/page/share/embed-page.ts', 'embed.js'), {
      plugins: [embedPage()],
    }),
  single: () => ({ plugins: [indexPage(), viteSingleFile()] }),
  site: () => ({
    publicDir: 'web/page/public',
    plugins: [indexPage(), offline()],
    build: { license },
  }),
};

const library: UserConfig = {
  build: {
    outDir: 'dist/lib',
    target: 'es2022',
    lib: { entry: 'web/index.ts', formats: ['es'], fileName: 'index' },
    license,
  },
};

export default defineConfig(({ mode }) => {
  // scripts/vite/dev-server.js adds an engine of its own.
  if (mode === 'dev')
    return mergeConfig(browser, {
      plugins: [indexPage()],
      optimizeDeps: { entries: 'index.html' },
    });
  return mergeConfig(
    { plugins: [engine(), lzmaDecoderOnly()] },
    mode === 'lib' ? library : mergeConfig(browser, MODES[mode]?.() ?? {}),
  );
});
