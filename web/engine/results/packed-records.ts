// Many small records in a few arrays. As objects, 100,000 take seconds to pass between threads.
import {
  type DistributionRecord,
  type FigurePositions,
  fitsInMemory,
  lastRecord,
  RecordBuilder,
} from './record.js';

/** wasm/bindings/packing_sink.h gives the layout. A word is two limbs. */
export interface Pack {
  at: FigurePositions;
  limbs: Uint32Array<ArrayBuffer>;
  /** The word at which each entry starts. */
  starts: Uint32Array;
}

/** Texts end to end, in UTF-16. */
export interface PackedNames {
  units: Uint16Array<ArrayBuffer>;
  ends: Uint32Array;
}

/** The figures that tell one result from another, and need no rows. */
export interface Outline {
  readonly size: number;
  readonly min: number;
  readonly mean: number;
  readonly variance: number;
}

/** Collects packs, beside the `records` that are too large for one. */
export class RecordPacker extends RecordBuilder {
  readonly packs: Pack[] = [];
  names: PackedNames = { units: new Uint16Array(), ends: new Uint32Array() };

  addPack(at: FigurePositions, limbs: Uint32Array, starts: Uint32Array): boolean {
    return fitsInMemory(() =>
      this.packs.push({ at, limbs: limbs.slice(), starts: starts.slice() }),
    );
  }

  setNames(units: Uint16Array, ends: Uint32Array): boolean {
    return fitsInMemory(() => (this.names = { units: units.slice(), ends: ends.slice() }));
  }
}

// A call can take only so many arguments.
const UNITS_PER_CALL = 4096;

/** A `TextDecoder` would change a lone surrogate. */
export function nameAt({ units, ends }: PackedNames, index: number): string {
  const end = ends[index] ?? 0;
  let name = '';
  for (let start = ends[index - 1] ?? 0; start < end; start += UNITS_PER_CALL)
    name += String.fromCharCode(...units.subarray(start, Math.min(start + UNITS_PER_CALL, end)));
  return name;
}

const doublesOf = ({ buffer, byteOffset, length }: Uint32Array): Float64Array =>
  new Float64Array(buffer, byteOffset, length / 2);

const integersOf = ({ buffer, byteOffset, length }: Uint32Array): Int32Array =>
  new Int32Array(buffer, byteOffset, length);

export class PackReader {
  private readonly doubles: Float64Array;

  constructor(private readonly pack: Pack) {
    this.doubles = doublesOf(pack.limbs);
  }

  /** False for a record that was sent alone. */
  has(entry: number): boolean {
    return this.startOf(entry) < this.startOf(entry + 1);
  }

  outlineOf(entry: number): Outline {
    const { at } = this.pack;
    const figures = this.startOf(entry) + 1;
    const figure = (position: number): number => this.doubles[figures + position] ?? NaN;
    return {
      size: figure(at.size),
      min: figure(at.lowest),
      mean: figure(at.mean),
      variance: figure(at.variance),
    };
  }

  recordOf(entry: number): DistributionRecord {
    const { at, limbs } = this.pack;
    let word = this.startOf(entry);
    const next = (): Uint32Array => {
      const [first, bytes] = [2 * (word + 1), limbs[2 * word] ?? 0];
      word += 1 + Math.ceil(bytes / 8);
      return limbs.subarray(first, first + bytes / 4);
    };
    const builder = new RecordBuilder();
    let fits = builder.open(at, doublesOf(next()), next(), doublesOf(next()), next(), next());
    while (fits && word < this.startOf(entry + 1))
      fits = builder.append(doublesOf(next()), integersOf(next()), next(), next());
    if (!fits) throw new RangeError('There is no memory for a record.');
    return lastRecord(builder.records);
  }

  private startOf(entry: number): number {
    return this.pack.starts[entry] ?? this.doubles.length;
  }
}
