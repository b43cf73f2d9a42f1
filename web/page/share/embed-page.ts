// The script of embed.html, which shows the element that its link describes.
import { localeFor } from '../../i18n/locale.js';
import { PAGE_WORDS } from '../../i18n/page-words.js';
import { unpack } from '../links/packing.js';
import { elementOf, pairsIn, specOf } from './element-spec.js';

function show(): void {
  const fragment = unpack(location.hash.slice(1));
  const spec = specOf(pairsIn(fragment));
  const words =
    PAGE_WORDS[fragment.read('lang', localeFor) ?? localeFor(navigator.language) ?? 'en'];
  document.documentElement.lang = words.locale;
  document.title = words.app.title;
  if (fragment.problems.some(({ is }) => is === 'cutShort')) {
    const message = document.createElement('p');
    message.setAttribute('role', 'alert');
    message.textContent = words.link.cutShort.join(' ');
    document.querySelector('main')?.replaceChildren(message);
  } else {
    document.querySelector('main')?.replaceChildren(elementOf(spec));
  }
}

addEventListener('hashchange', show);
show();
