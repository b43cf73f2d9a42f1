import type { Locale } from '../../i18n/locale.js';
import type { Note, Output, Program } from '../api/types.js';
import type { ProgramDetails, WithRecords } from '../api/wasm-engine.js';
import { notesOf } from './notes.js';
import { Result } from './result.js';

export class ProgramResult implements Program {
  readonly outputs: Output[];
  readonly notes: Note[];

  constructor({ records, names, notes }: WithRecords<ProgramDetails>, locale: Locale) {
    this.outputs = records.map((record, index) => ({
      name: names[index] ?? '',
      distribution: new Result(record, locale),
    }));
    this.notes = notesOf(notes, locale);
  }
}
