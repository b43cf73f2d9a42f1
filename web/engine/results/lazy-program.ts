import type { Locale } from '../../i18n/locale.js';
import type { Note, Output, Program } from '../api/types.js';
import type { PackedProgram } from '../api/wasm-engine.js';
import { notesOf } from './notes.js';
import { nameAt, type Outline, type PackedNames, PackReader } from './packed-records.js';
import { Result } from './result.js';

/** An output as the page holds it. Whatever visits every output should read only its `outline`. */
export interface NamedResult extends Output {
  readonly outline: Outline;
  readonly distribution: Result;
}

/** What the outputs of one pack share. */
interface Source {
  pack: PackReader;
  firstOutput: number;
  names: PackedNames;
  locale: Locale;
}

class PackedOutput implements NamedResult {
  private result: Result | undefined;

  constructor(
    private readonly source: Source,
    private readonly entry: number,
  ) {}

  get name(): string {
    return nameAt(this.source.names, this.source.firstOutput + this.entry);
  }

  get outline(): Outline {
    return this.source.pack.outlineOf(this.entry);
  }

  get distribution(): Result {
    const { pack, locale } = this.source;
    return (this.result ??= new Result(pack.recordOf(this.entry), locale));
  }
}

/** A program's outputs, of which the small ones stay packed until they are first read. */
export class LazyProgram {
  readonly outputs: NamedResult[] = [];
  readonly notes: Note[];

  constructor({ packs, records, names, notes }: PackedProgram, locale: Locale) {
    const { outputs } = this;
    const large = records.map((record) => new Result(record, locale)).values();
    for (const pack of packs) {
      const source = { pack: new PackReader(pack), firstOutput: outputs.length, names, locale };
      for (let entry = 0; entry < pack.starts.length; entry++) {
        const alone = source.pack.has(entry) ? undefined : large.next().value;
        outputs.push(
          alone
            ? { name: nameAt(names, outputs.length), outline: alone, distribution: alone }
            : new PackedOutput(source, entry),
        );
      }
    }
    this.notes = notesOf(notes, locale);
  }

  /** As `run` gives it. The outputs are unpacked only if a host page reads them. */
  toProgram(): Program {
    const { outputs, notes } = this;
    let plain: Output[] | undefined;
    return {
      get outputs() {
        return (plain ??= outputs.map(({ name, distribution }) => ({ name, distribution })));
      },
      set outputs(others) {
        plain = others;
      },
      notes,
    };
  }
}
