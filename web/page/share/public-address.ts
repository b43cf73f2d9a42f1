import { toHalfWidth } from '../../i18n/typed-number.js';
import { Preference } from '../shell/preference.js';

const LOCAL_HOST =
  /^([^.]*|.*\.(localhost|local|internal)\.?|localhost\.|(0|10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+){2,3})$/;

/** The folder of a site that others can reach, from its address as someone might paste it. */
export function readPublicAddress(text: string): string | undefined {
  const typed = toHalfWidth(text).trim();
  try {
    const url = new URL(/^[a-z][\w+.-]*:(?!\d)/i.test(typed) ? typed : `https://${typed}`);
    if (!/^https?:$/.test(url.protocol) || LOCAL_HOST.test(url.hostname) || /\s/.test(typed))
      return undefined;
    return url.origin + url.pathname.replace(/[^/]*\.html?$/i, '').replace(/\/?$/, '/');
  } catch {
    return undefined;
  }
}

export const metaNamed = (name: string, root: Document = document): HTMLMetaElement | null =>
  root.querySelector(`meta[name="pipsum-${name}"]`);

/** Where links and snippets point: the build's address, or this page's, or one that the user gives. */
export class PublicAddress {
  private readonly given = new Preference('pipsum-address', readPublicAddress);
  private readonly known =
    readPublicAddress(metaNamed('address')?.content ?? '') ?? readPublicAddress(location.href);

  get mustBeGiven(): boolean {
    return this.known === undefined;
  }

  get site(): string | undefined {
    return this.known ?? this.given.value;
  }

  give(text: string): void {
    this.given.value = readPublicAddress(text);
  }
}
