import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { WORDS } from '../../web/i18n/words.ts';
import { readPublicAddress } from '../../web/page/share/public-address.ts';

function publicAddress(): string {
  const given = process.env.PIPSUM_PUBLIC_URL;
  const address = given ? readPublicAddress(given) : '';
  if (address === undefined)
    throw new Error(`PIPSUM_PUBLIC_URL is "${given ?? ''}", which others could not reach.`);
  return address.replace(/&/g, '&amp;');
}

/** Fills `{{name}}` in a page, for what must be there before any script runs. */
function filled(page: string): string {
  const values: Record<string, string> = {
    ...WORDS.en.app,
    cannotStartInChinese: WORDS['zh-CN'].app.cannotStart,
    icon: readFileSync('web/page/shell/logo.svg', 'base64'),
    address: publicAddress(),
  };
  return page.replace(/\{\{(\w+)\}\}/g, (whole, name: string) => values[name] ?? whole);
}

export const indexPage = (): Plugin => ({
  name: 'pipsum-index-page',
  transformIndexHtml: { order: 'pre', handler: filled },
});

export const embedPage = (): Plugin => ({
  name: 'pipsum-embed-page',
  generateBundle() {
    this.emitFile({
      type: 'asset',
      fileName: 'embed.html',
      source: filled(readFileSync('web/page/share/embed.html', 'utf8')),
    });
  },
});
