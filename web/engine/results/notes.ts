import type { Locale } from '../../i18n/locale.js';
import { say } from '../../i18n/phrases.js';
import type { Note } from '../api/types.js';
import type { RawNote } from '../api/wasm-engine.js';

export const notesOf = (rawNotes: RawNote[], locale: Locale): Note[] =>
  rawNotes.map(({ phrase, ...rest }) => ({
    code: phrase.key,
    message: say(phrase, locale),
    ...rest,
  }));
