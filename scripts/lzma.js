import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

const COMPRESS = `import json, lzma, sys
filters = [{"id": lzma.FILTER_LZMA1, **json.loads(sys.argv[1])}]
sys.stdout.buffer.write(lzma.compress(sys.stdin.buffer.read(), lzma.FORMAT_RAW, filters=filters))`;

const BEST = { preset: 9, nice_len: 273, depth: 1000 };
const QUICK = { preset: 0 };

/**
 * Raw LZMA, for web/engine/binary/lzma.ts.
 * @param {Uint8Array} input
 * @param {string} toolchain It has Python because Emscripten needs it.
 * @param {{ literalContextBits: number, isQuick: boolean }} options
 */
export function encodeLzma(input, toolchain, { literalContextBits: lc, isQuick }) {
  const filter = { ...(isQuick ? QUICK : BEST), dict_size: 1 << 22, lc, lp: 0, pb: 0 };
  return execFileSync(join(toolchain, 'bin/python3'), ['-c', COMPRESS, JSON.stringify(filter)], {
    input,
    maxBuffer: Infinity,
  });
}
