import { type Locale, localeFor, LOCALES } from '../../i18n/locale.js';
import { oneOf, Preference } from './preference.js';

/** The link's language, or else the one last switched to, or else the browser's. */
export class LanguageChoice {
  /** Set by a link or by the switch, and then handed on in links. */
  explicit: Locale | undefined;
  private readonly switchedTo = new Preference('pipsum-language', oneOf(LOCALES));

  get current(): Locale {
    return (
      this.explicit ??
      this.switchedTo.value ??
      navigator.languages.map(localeFor).find(Boolean) ??
      'en'
    );
  }

  get other(): Locale {
    return this.current === 'en' ? 'zh-CN' : 'en';
  }

  toggle(): void {
    this.explicit = this.switchedTo.value = this.other;
  }
}
