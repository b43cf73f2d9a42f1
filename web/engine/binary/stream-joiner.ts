import {
  AFTER_CODE,
  BEFORE_CODE,
  type Mover,
  OPCODES,
  RecentLocals,
  walkFunction,
} from './streams.js';

class StreamJoiner implements Mover {
  private readonly places: Int32Array;
  private readonly recent = new RecentLocals();
  private end = 0;

  constructor(
    private readonly streams: Uint8Array,
    private readonly starts: number[],
    private readonly binary: Uint8Array,
  ) {
    this.places = Int32Array.from(starts);
  }

  byte(stream: number): number {
    return (this.binary[this.end++] = this.take(stream));
  }

  local(stream: number): number {
    return (this.binary[this.end++] = this.recent.use(this.take(stream)));
  }

  nextOpcode(): number {
    return this.streams[this.places[OPCODES] ?? 0] ?? 0;
  }

  join(): void {
    this.copyWhole(BEFORE_CODE);
    while ((this.places[OPCODES] ?? 0) < (this.starts[OPCODES + 1] ?? 0)) this.copyFunction();
    this.copyWhole(AFTER_CODE);
  }

  private take(stream: number): number {
    const place = this.places[stream] ?? 0;
    this.places[stream] = place + 1;
    return this.streams[place] ?? 0;
  }

  private copyWhole(stream: number): void {
    const bytes = this.streams.subarray(this.starts[stream], this.starts[stream + 1]);
    this.binary.set(bytes, this.end);
    this.end += bytes.length;
  }

  /** Its size goes before it, but is known only after it. */
  private copyFunction(): void {
    const start = this.end;
    this.recent.reset();
    walkFunction(this);
    const size = [];
    for (let rest = this.end - start; rest > 0; rest >>= 7)
      size.push(rest > 127 ? (rest & 127) | 128 : rest);
    this.binary.copyWithin(start + size.length, start, this.end).set(size, start);
    this.end += size.length;
  }
}

/** Undoes `splitIntoStreams`. `starts` has where each stream starts, and then where the last ends. */
export function joinStreams(
  streams: Uint8Array,
  starts: number[],
  size: number,
): Uint8Array<ArrayBuffer> {
  const binary = new Uint8Array(size);
  new StreamJoiner(streams, starts, binary).join();
  return binary;
}
