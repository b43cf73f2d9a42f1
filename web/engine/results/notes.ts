import type { Locale } from '../../i18n/locale.js';
import { say } from '../../i18n/phrases.js';
import type { Note } from '../api/types.js';
import type { Remark } from '../api/wasm-engine.js';

export const notesOf = (remarks: Remark[], locale: Locale): Note[] =>
  remarks.map(({ phrase, ...rest }) => ({
    code: phrase.key,
    message: say(phrase, locale),
    ...rest,
  }));
