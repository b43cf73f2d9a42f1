import {
  AFTER_CODE,
  BEFORE_CODE,
  FIRST_SHORT_FORM,
  type Mover,
  OPCODES,
  RecentLocals,
  SHORT_FORMS,
  walkFunction,
} from './streams.js';

const NONE = -1;

// For each byte of `OPCODES`, the opcode and any operand that it stands for.
const OPCODE_OF = Uint8Array.from({ length: 256 }, (_, byte) => byte);
const OPERAND_OF = new Int16Array(256).fill(NONE);
SHORT_FORMS.forEach((form, index) => {
  OPCODE_OF[FIRST_SHORT_FORM + index] = form >> 8;
  OPERAND_OF[FIRST_SHORT_FORM + index] = form & 255;
});

class StreamJoiner implements Mover {
  private readonly places: Int32Array;
  private readonly recent = new RecentLocals();
  private end = 0;
  /** What a short form has given, in place of the next byte of a stream. */
  private operand = NONE;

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

  opcode(): number {
    const byte = this.take(OPCODES);
    this.operand = OPERAND_OF[byte] ?? NONE;
    return (this.binary[this.end++] = OPCODE_OF[byte] ?? 0);
  }

  local(stream: number): number {
    return (this.binary[this.end++] = this.recent.use(this.take(stream)));
  }

  nextOpcode(): number {
    return OPCODE_OF[this.streams[this.places[OPCODES] ?? 0] ?? 0] ?? 0;
  }

  join(): void {
    this.copyWhole(BEFORE_CODE);
    while ((this.places[OPCODES] ?? 0) < (this.starts[OPCODES + 1] ?? 0)) this.copyFunction();
    this.copyWhole(AFTER_CODE);
  }

  private take(stream: number): number {
    const { operand } = this;
    if (operand !== NONE) {
      this.operand = NONE;
      return operand;
    }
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
