import type { Locale } from '../../i18n/locale.js';
import { say } from '../../i18n/phrases.js';
import type { Note, Roll } from '../api/types.js';
import type { Interpretation, Recorded } from '../api/wasm-engine.js';
import { notesOf } from './notes.js';
import { lastOf } from './record.js';
import { Result } from './result.js';

export class RollResult extends Result implements Roll {
  readonly reading: string;
  readonly label: string;
  readonly notes: Note[];

  constructor({ records, reading, label, notes }: Recorded<Interpretation>, locale: Locale) {
    super(lastOf(records), locale);
    this.reading = say(reading, locale);
    this.label = label;
    this.notes = notesOf(notes, locale);
  }
}
