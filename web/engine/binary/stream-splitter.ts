// Only the build uses this. It stands here because it must mirror stream-joiner.ts.
import {
  AFTER_CODE,
  BEFORE_CODE,
  FIRST_SHORT_FORM,
  type Mover,
  OPCODES,
  RecentLocals,
  SHORT_FORMS,
  STREAM_COUNT,
  walkFunction,
} from './streams.js';

const HEADER_BYTES = 8;
const CODE_SECTION = 10;

class StreamSplitter implements Mover {
  private readonly streams = Array.from({ length: STREAM_COUNT }, (): number[] => []);
  private readonly recent = new RecentLocals();
  private place = HEADER_BYTES;
  /** Until the first byte of its operands has been put. */
  private lastOpcode: number | undefined;

  constructor(private readonly binary: Uint8Array) {}

  byte(stream: number): number {
    const byte = this.take();
    this.put(stream, byte);
    return byte;
  }

  opcode(): number {
    const opcode = this.take();
    if (SHORT_FORMS[opcode - FIRST_SHORT_FORM] !== undefined)
      throw new Error(`The opcode 0x${opcode.toString(16)} would be read as a short form.`);
    this.streams[OPCODES]?.push(opcode);
    return (this.lastOpcode = opcode);
  }

  local(stream: number): number {
    const rank = this.recent.rankOf(this.take());
    this.put(stream, rank);
    return this.recent.use(rank);
  }

  nextOpcode(): number {
    const { place } = this;
    this.takeNumber();
    const opcode = this.take();
    this.place = place;
    return opcode;
  }

  split(): number[][] {
    while (this.take() !== CODE_SECTION) this.place = this.takeEnd();
    this.takeEnd();
    const functions = this.takeNumber();
    this.streams[BEFORE_CODE] = [...this.binary.subarray(0, this.place)];
    for (let index = 0; index < functions; index++) {
      const end = this.takeEnd();
      this.recent.reset();
      walkFunction(this);
      if (this.place !== end)
        throw new Error(`Function ${index} has an instruction that walkFunction does not know.`);
    }
    this.streams[AFTER_CODE] = [...this.binary.subarray(this.place)];
    return this.streams;
  }

  private put(stream: number, byte: number): void {
    const { lastOpcode } = this;
    const form = lastOpcode === undefined ? -1 : SHORT_FORMS.indexOf((lastOpcode << 8) | byte);
    if (form < 0) this.streams[stream]?.push(byte);
    else this.streams[OPCODES]?.splice(-1, 1, FIRST_SHORT_FORM + form);
    this.lastOpcode = undefined;
  }

  private take(): number {
    const byte = this.binary[this.place++];
    if (byte === undefined) throw new Error('The WebAssembly ends too soon.');
    return byte;
  }

  private takeNumber(): number {
    const byte = this.take();
    return byte > 127 ? (byte & 127) + 128 * this.takeNumber() : byte;
  }

  /** Reads a size, and gives where that many more bytes end. */
  private takeEnd(): number {
    const size = this.takeNumber();
    return this.place + size;
  }
}

/** The streams end to end, with where each starts and the last ends. */
export function splitIntoStreams(binary: Uint8Array): { streams: Uint8Array; starts: number[] } {
  const streams = new StreamSplitter(binary).split();
  let end = 0;
  return {
    streams: Uint8Array.from(streams.flat()),
    starts: [0, ...streams.map(({ length }) => (end += length))],
  };
}
