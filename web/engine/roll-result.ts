import type { Locale } from '../i18n/locale.js';
import { say } from '../i18n/phrases.js';
import type { Interpretation, Recorded } from './core.js';
import { Result } from './result.js';
import type { Note, Roll } from './types.js';

export class RollResult extends Result implements Roll {
  readonly reading: string;
  readonly label: string;
  readonly notes: Note[];

  constructor({ record, reading, label, notes }: Recorded<Interpretation>, locale: Locale) {
    super(record, locale);
    this.reading = say(reading, locale);
    this.label = label;
    this.notes = notes.map(({ phrase, ...rest }) => ({
      code: phrase.key,
      message: say(phrase, locale),
      ...rest,
    }));
  }
}
