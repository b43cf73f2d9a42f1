import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { engineBinary } from '../../web/engine/api/binary.ts';

// The decoder ignores Zstandard's checksum, and a wrong constant would still be valid WebAssembly.
test('the engine unpacks to the very bytes that were linked', () => {
  expect(readFileSync('build/engine/engine.wasm').equals(engineBinary())).toBe(true);
});
