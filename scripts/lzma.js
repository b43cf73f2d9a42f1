import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

const COMPRESS = `import json, lzma, sys
filters = [{"id": lzma.FILTER_LZMA1, **json.loads(sys.argv[1])}]
sys.stdout.buffer.write(lzma.compress(sys.stdin.buffer.read(), lzma.FORMAT_ALONE, filters=filters))`;

// Code has no alignment, and a byte says little about the next.
const CONTEXTS = { lc: 1, lp: 0, pb: 0 };
const BEST = { preset: 9, nice_len: 128 };
const QUICK = { preset: 0 };

/**
 * An `.lzma` file, by liblzma, since `lzma1` does not let its encoder's contexts be chosen.
 * @param {Uint8Array} input
 * @param {string} toolchain It has Python because Emscripten needs it.
 * @param {{ isQuick: boolean }} options
 */
export function encodeLzma(input, toolchain, { isQuick }) {
  const filter = { ...(isQuick ? QUICK : BEST), ...CONTEXTS, dict_size: 1 << 20 };
  return execFileSync(join(toolchain, 'bin/python3'), ['-c', COMPRESS, JSON.stringify(filter)], {
    input,
    maxBuffer: Infinity,
  });
}
