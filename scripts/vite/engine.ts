import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { deflateRawSync } from 'node:zlib';
import type { Plugin } from 'vite';

const built = (name: string): string =>
  fileURLToPath(new URL(`../../build/wasm/${name}`, import.meta.url));

const WASM_ID = '\0pipsum:wasm';

/** Gives the Emscripten build the names that web/engine/core-module.d.ts declares. */
export function engine(): Plugin {
  return {
    name: 'pipsum-engine',
    resolveId: (id) => ({ 'pipsum:core': built('engine.cjs'), 'pipsum:wasm': WASM_ID })[id],
    load: (id) =>
      id === WASM_ID
        ? `export default "${deflateRawSync(readFileSync(built('engine.wasm')), { level: 9, memLevel: 9 }).toString('base64')}";`
        : undefined,
  };
}
