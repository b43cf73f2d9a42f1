// How the engine is divided for compression. Instructions repeat far more often than their operands
// do, so each kind of operand has a stream of its own. scripts/pack-engine.js and binary.ts both
// walk the code with `walkFunction`, one to take it apart and the other to put it together.

export const BEFORE_CODE = 0;
export const AFTER_CODE = 1;
const FLOATS = 2;
export const OPCODES = 3;
const LOCALS_READ = 4;
const LOCALS_WRITTEN = 5;
const CALLEES = 6;
const OFFSETS = 7;
const HIGH_OFFSETS = 8;
const BRANCH_DEPTHS = 9;
const DECLARATIONS = 10;
/** The first of 256. A constant goes by the next opcode, which tells an address from a mask. */
const CONSTANTS = 11;
export const STREAM_COUNT = CONSTANTS + 256;

/**
 * An opcode and the first byte of its operands, which together take one byte in `OPCODES`. LZMA then
 * finds each in the same match as the instructions around it. Those listed each made the packed engine
 * smaller, by 9 KB in all; other common ones, such as a third local or constant, made it larger.
 */
export const SHORT_FORMS = [
  ...[0x0240, 0x0440, 0x0640], // block, if and try, with no result
  ...[0x0900, 0x0c00, 0x0c01, 0x0d00], // rethrow, br and br_if, to a near label
  ...[0x2000, 0x2001, 0x2100, 0x2200], // local.get, set and tee, by rank in `RecentLocals`
  0x2400, // global.set of the stack pointer
  ...[0x2802, 0x2903, 0x2d00, 0x3602, 0xfd0b], // Loads and stores.
  ...[0x4100, 0x4101], // i32.const
];
/** The byte of the first short form. The engine has no opcode from here to the last. */
export const FIRST_SHORT_FORM = 0xd7;

/** Moves bytes between the binary and the streams, in either direction. Each move gives the binary's byte. */
export interface Mover {
  byte(stream: number): number;
  opcode(): number;
  /** The first byte of a local's index, which a stream holds as its rank in `RecentLocals`. */
  local(stream: number): number;
  /** Looks past the constant that comes next. */
  nextOpcode(): number;
}

const IN_ORDER = Uint8Array.from({ length: 256 }, (_, local) => local);

/** A move-to-front list: like code in two functions has unlike locals, but like ranks. */
export class RecentLocals {
  private readonly locals = IN_ORDER.slice();

  reset(): void {
    this.locals.set(IN_ORDER);
  }

  rankOf(local: number): number {
    return this.locals.indexOf(local);
  }

  /** Gives the local of this rank, and makes it the most recent. */
  use(rank: number): number {
    const { locals } = this;
    const local = locals[rank] ?? 0;
    for (let place = rank; place > 0; place--) locals[place] = locals[place - 1] ?? 0;
    return (locals[0] = local);
  }
}

/** A LEB128 number, which goes on while the top bit is set. Its value is right up to 2^31. */
function number(mover: Mover, stream: number, streamOfRest = stream): number {
  let byte = mover.byte(stream);
  let value = byte & 127;
  for (let shift = 7; byte > 127; shift += 7) {
    byte = mover.byte(streamOfRest);
    value |= (byte & 127) << shift;
  }
  return value;
}

function numbers(mover: Mover, count: number, stream = OPCODES): void {
  for (let i = 0; i < count; i++) number(mover, stream);
}

function floatBytes(mover: Mover, count: number): void {
  for (let i = 0; i < count; i++) mover.byte(FLOATS);
}

function alignmentAndOffset(mover: Mover): void {
  mover.byte(OPCODES);
  number(mover, OFFSETS, HIGH_OFFSETS);
}

function vectorOperands(mover: Mover): void {
  const opcode = number(mover, OPCODES);
  if (opcode <= 0x0b || (opcode >= 0x54 && opcode <= 0x5d)) alignmentAndOffset(mover);
  if (opcode === 0x0c || opcode === 0x0d) floatBytes(mover, 16); // v128.const, i8x16.shuffle
  if ((opcode >= 0x15 && opcode <= 0x22) || (opcode >= 0x54 && opcode <= 0x5b)) numbers(mover, 1); // A lane.
}

function bulkOperands(mover: Mover): void {
  const opcode = number(mover, OPCODES);
  // Those below 8 are conversions. Of the rest, the `init`s and `copy`s name two things.
  if (opcode >= 8) numbers(mover, opcode <= 14 && opcode % 2 === 0 ? 2 : 1);
}

/** Of catch, throw, rethrow, delegate, globals, memory.size, memory.grow and i64.const. */
const HAVE_ONE_NUMBER = new Set([0x07, 0x08, 0x09, 0x18, 0x23, 0x24, 0x3f, 0x40, 0x42]);

/** A function's locals and instructions. Its last `end` shows its size, so no stream holds that. */
export function walkFunction(mover: Mover): void {
  numbers(mover, 2 * number(mover, DECLARATIONS), DECLARATIONS);
  for (let depth = 1; depth > 0;) {
    const opcode = mover.opcode();
    if (opcode >= 0x20 && opcode <= 0x22) {
      const stream = opcode === 0x20 ? LOCALS_READ : LOCALS_WRITTEN;
      if (mover.local(stream) > 127) number(mover, stream);
    } else if (opcode === 0x41) number(mover, CONSTANTS + mover.nextOpcode());
    else if (opcode >= 0x28 && opcode <= 0x3e) alignmentAndOffset(mover);
    else if (opcode > 0x44 && opcode < 0xfc) continue;
    else if (opcode === 0x10) number(mover, CALLEES);
    else if ((opcode >= 0x02 && opcode <= 0x04) || opcode === 0x06) {
      depth++; // block, loop, if, try
      numbers(mover, 1);
    } else if (HAVE_ONE_NUMBER.has(opcode)) numbers(mover, 1);
    else if (opcode === 0x0c || opcode === 0x0d)
      number(mover, BRANCH_DEPTHS); // br, br_if
    else if (opcode === 0x0e)
      numbers(mover, number(mover, BRANCH_DEPTHS) + 1, BRANCH_DEPTHS); // br_table
    else if (opcode === 0x11)
      numbers(mover, 2); // call_indirect
    else if (opcode === 0x43 || opcode === 0x44) floatBytes(mover, opcode === 0x43 ? 4 : 8);
    else if (opcode === 0xfc) bulkOperands(mover);
    else if (opcode === 0xfd) vectorOperands(mover);
    if (opcode === 0x0b || opcode === 0x18) depth--; // end, delegate
  }
}
