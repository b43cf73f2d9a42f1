import type { Locale } from '../../i18n/locale.js';
import { sayReading } from '../../i18n/phrases.js';
import type { Note, Roll } from '../api/types.js';
import type { RollDetails, WithRecords } from '../api/wasm-engine.js';
import { notesOf } from './notes.js';
import { lastRecord } from './record.js';
import { Result } from './result.js';

export class RollResult extends Result implements Roll {
  readonly reading: string;
  readonly label: string;
  readonly notes: Note[];

  constructor({ records, reading, label, notes }: WithRecords<RollDetails>, locale: Locale) {
    super(lastRecord(records), locale);
    this.reading = sayReading(reading, locale);
    this.label = label;
    this.notes = notesOf(notes, locale);
  }
}
