// Only the build uses this. It stands here because it must mirror stream-joiner.ts.
import {
  AFTER_CODE,
  BEFORE_CODE,
  type Mover,
  RecentLocals,
  STREAM_COUNT,
  walkFunction,
} from './streams.js';

const HEADER_BYTES = 8;
const CODE_SECTION = 10;

class StreamSplitter implements Mover {
  private readonly streams = Array.from({ length: STREAM_COUNT }, (): number[] => []);
  private readonly recent = new RecentLocals();
  private place = HEADER_BYTES;

  constructor(private readonly binary: Uint8Array) {}

  byte(stream: number): number {
    const byte = this.take();
    this.streams[stream]?.push(byte);
    return byte;
  }

  local(stream: number): number {
    const rank = this.recent.rankOf(this.take());
    this.streams[stream]?.push(rank);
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
