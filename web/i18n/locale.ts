export const LOCALES = ['en', 'zh-CN'] as const;

export type Locale = (typeof LOCALES)[number];

export function isLocale(value: unknown): value is Locale {
  return LOCALES.includes(value as Locale);
}

/** The language that serves a tag such as `zh-Hans-SG` or `en_GB`, if there is one. */
export function localeFor(tag: string): Locale | undefined {
  const [language] = tag.trim().toLowerCase().split(/[-_]/);
  return LOCALES.find((locale) => locale.split('-')[0] === language);
}
