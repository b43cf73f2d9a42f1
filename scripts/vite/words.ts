import type { Plugin } from 'vite';
import { type Words, WORDS } from '../../web/i18n/words.ts';

/** Fills `{{name}}` in the HTML from the catalogue, for what must show before any script runs. */
export function words(): Plugin {
  return {
    name: 'pipsum-words',
    transformIndexHtml: (page) =>
      page.replace(/\{\{(\w+)\}\}/g, (_, name: keyof Words['app']) => WORDS.en.app[name]),
  };
}
