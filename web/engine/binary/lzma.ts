// Decodes raw LZMA, as the LZMA SDK's specification describes it. It is on the way to the first
// chart, and npm's `lzma1` takes twice as long.

/** How many top bits of a byte are the context of the next. No bits of the position are. */
export const LITERAL_CONTEXT_BITS = 2;

const STATES = 12;
const FIRST_STATE_AFTER_MATCH = 7;
const SHORTEST_MATCH = 2;
const FIRST_DIRECT_SLOT = 14;

// Where each group of probabilities starts.
const IS_MATCH = 0;
const IS_REPEAT = IS_MATCH + STATES;
const IS_NOT_LAST = IS_REPEAT + STATES;
const IS_NOT_SECOND = IS_NOT_LAST + STATES;
const IS_NOT_THIRD = IS_NOT_SECOND + STATES;
const IS_LONG = IS_NOT_THIRD + STATES;
const SLOTS = IS_LONG + STATES;
const NEAR_DISTANCES = SLOTS + 4 * 64;
const ALIGNMENTS = NEAR_DISTANCES + 128;
const MATCH_LENGTHS = ALIGNMENTS + 16;
const REPEAT_LENGTHS = MATCH_LENGTHS + 512;
const LITERALS = REPEAT_LENGTHS + 512;

// Added to both sides, it makes a signed comparison an unsigned one.
const SIGN = -0x80000000;

class RangeDecoder {
  private readonly chances = new Uint16Array(LITERALS + (0x300 << LITERAL_CONTEXT_BITS)).fill(1024);
  // The range and the code. As fields, numbers of 32 bits would be boxed.
  private readonly registers = new Int32Array(2);
  private place = 5;

  constructor(private readonly input: Uint8Array) {
    this.registers.set([-1, new DataView(input.buffer, input.byteOffset).getInt32(1)]);
  }

  /**
   * Reads the highest bit first, each in the context of those before it. The bits of an `expected`
   * byte are a context too, for as long as they prove right. Branches on a bit would be mispredicted
   * so often that masks are quicker.
   */
  tree(contexts: number, bits: number, expected = -1): number {
    const { chances, registers, input } = this;
    let range = registers[0] ?? 0;
    let code = registers[1] ?? 0;
    let node = 1;
    for (let shift = bits - 1; shift >= 0; shift--) {
      const expectedBit = (expected >> shift) & 1;
      const context = contexts + node + (expected < 0 ? 0 : 256 << expectedBit);
      const chance = chances[context] ?? 0;
      const bound = Math.imul(range >>> 11, chance);
      const bit = +((code ^ SIGN) >= (bound ^ SIGN));
      const mask = 0 - bit;
      code = (code - (bound & mask)) | 0;
      range = (bound & ~mask) | ((range - bound) & mask);
      // A 32nd of the way to 2048 or to 0. Aiming at 31 rounds as the encoder does.
      chances[context] = chance + ((2048 - (2017 & mask) - chance) >> 5);
      if (range >>> 24 === 0) {
        range <<= 8;
        code = (code << 8) | (input[this.place++] ?? 0);
      }
      expected |= 0 - (bit ^ expectedBit);
      node = (node << 1) | bit;
    }
    registers[0] = range;
    registers[1] = code;
    return node - (1 << bits);
  }

  bit(context: number): number {
    return this.tree(context - 1, 1);
  }

  /** Bits that are as likely 0 as 1. */
  evenBits(count: number): number {
    const { registers } = this;
    let value = 0;
    let range = registers[0] ?? 0;
    let code = registers[1] ?? 0;
    while (count-- > 0) {
      range >>>= 1;
      const bit = +((code ^ SIGN) >= (range ^ SIGN));
      code = (code - (range & (0 - bit))) | 0;
      if (range >>> 24 === 0) {
        range <<= 8;
        code = (code << 8) | (this.input[this.place++] ?? 0);
      }
      value = (value << 1) | bit;
    }
    registers[0] = range;
    registers[1] = code;
    return value;
  }

  /** The lowest bit first. */
  reverseTree(contexts: number, bits: number): number {
    let value = 0;
    for (let rest = this.tree(contexts, bits); bits-- > 0; rest >>= 1)
      value = (value << 1) | (rest & 1);
    return value;
  }
}

function readLength(decoder: RangeDecoder, contexts: number): number {
  if (!decoder.bit(contexts)) return SHORTEST_MATCH + decoder.tree(contexts + 8, 3);
  if (!decoder.bit(contexts + 1)) return SHORTEST_MATCH + 8 + decoder.tree(contexts + 16, 3);
  return SHORTEST_MATCH + 16 + decoder.tree(contexts + 256, 8);
}

function readDistance(decoder: RangeDecoder, length: number): number {
  const slot = decoder.tree(SLOTS + 64 * Math.min(length - SHORTEST_MATCH, 3), 6);
  if (slot < 4) return 1 + slot;
  const bits = (slot >> 1) - 1;
  const base = (2 | (slot & 1)) << bits;
  return slot < FIRST_DIRECT_SLOT
    ? 1 + base + decoder.reverseTree(NEAR_DISTANCES + base - slot, bits)
    : 1 + base + (decoder.evenBits(bits - 4) << 4) + decoder.reverseTree(ALIGNMENTS, 4);
}

/** Requires: `input` is sound, and holds `size` bytes. */
export function decodeLzma(input: Uint8Array, size: number): Uint8Array {
  const decoder = new RangeDecoder(input);
  const output = new Uint8Array(size);
  // The last four, the latest first.
  const distances = [1, 1, 1, 1];
  for (let end = 0, state = 0; end < size;) {
    const isAfterMatch = state >= FIRST_STATE_AFTER_MATCH;
    let distance = distances[0] ?? 1;
    if (!decoder.bit(IS_MATCH + state)) {
      const previous = end > 0 ? (output[end - 1] ?? 0) : 0;
      const contexts = LITERALS + 0x300 * (previous >> (8 - LITERAL_CONTEXT_BITS));
      output[end] = decoder.tree(contexts, 8, isAfterMatch ? output[end - distance] : -1);
      end++;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    let length: number;
    let rank = 3;
    if (decoder.bit(IS_REPEAT + state)) {
      rank = decoder.bit(IS_NOT_LAST + state);
      if (rank && decoder.bit(IS_NOT_SECOND + state)) rank = 2 + decoder.bit(IS_NOT_THIRD + state);
      const isOneByte = rank === 0 && !decoder.bit(IS_LONG + state);
      length = isOneByte ? 1 : readLength(decoder, REPEAT_LENGTHS);
      distance = distances[rank] ?? 1;
      state = isAfterMatch ? 11 : isOneByte ? 9 : 8;
    } else {
      length = readLength(decoder, MATCH_LENGTHS);
      distance = readDistance(decoder, length);
      state = isAfterMatch ? 10 : 7;
    }
    for (; rank > 0; rank--) distances[rank] = distances[rank - 1] ?? 1;
    distances[0] = distance;
    for (; length > 0; length--, end++) output[end] = output[end - distance] ?? 0;
  }
  return output;
}
