import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { engineBinary } from '../../web/engine/binary/binary.ts';
import { joinStreams } from '../../web/engine/binary/stream-joiner.ts';
import { splitIntoStreams } from '../../web/engine/binary/stream-splitter.ts';
import { FIRST_SHORT_FORM } from '../../web/engine/binary/streams.ts';

// There is no checksum, and a wrong constant would still be valid WebAssembly.
test('the engine unpacks to the very bytes that were linked', () => {
  expect(readFileSync('build/engine/engine.wasm').equals(engineBinary())).toBe(true);
});

describe('the streams', () => {
  const sized = (bytes) => [bytes.length, ...bytes];
  const moduleOf = (instructions) =>
    Uint8Array.from([
      ...[0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
      ...[1, ...sized([1, 0x60, 0, 0])],
      ...[3, ...sized([1, 0])],
      ...[5, ...sized([1, 0, 1])],
      ...[10, ...sized([1, ...sized([1, 0xff, 0x0f, 0x7f, ...instructions, 0x0b])])],
    ]);
  // Each operand ends in 0x0b, which would end the function if it were taken for an opcode.
  const vector = [0xfd, 0x0c, ...Array(16).fill(0x0b)];

  test.for([
    ['a local past the first 128', [0x20, 0x80, 0x0b, 0x21, 0x0b]],
    ['a double', [0x44, ...Array(8).fill(0x0b), 0x1a]],
    ['a lane of a vector', [...vector, 0xfd, 0x15, 0x0b, 0x1a]],
    ['a lane in memory', [0x41, 0x0b, ...vector, 0xfd, 0x58, 0, 0x80, 0x0b, 0x0b]],
    ['a try that delegates', [0x06, 0x40, 0x18, 0]],
    ['a constant before a short form', [0x41, 0x0b, 0x28, 2, 0x0b, 0x41, 1, 0x36, 2, 0]],
    [
      'an operand that looks like a short form',
      [0x41, 0xd7, 0x0b, 0x41, 0x20, 0x41, 0, 0x1b, 0x1a],
    ],
  ])('keep %s', ([, instructions]) => {
    const binary = moduleOf(instructions);
    expect(WebAssembly.validate(binary)).toBe(true);
    const { streams, starts } = splitIntoStreams(binary);
    expect(joinStreams(streams, starts, binary.length)).toEqual(binary);
  });

  test('refuse an instruction that would lead the walk astray', () => {
    const tailCall = [0x12, 0x0b];
    expect(() => splitIntoStreams(moduleOf(tailCall))).toThrow(/does not know/);
  });

  test('refuse an opcode that a short form has taken', () => {
    expect(() => splitIntoStreams(moduleOf([FIRST_SHORT_FORM]))).toThrow(/short form/);
  });
});
