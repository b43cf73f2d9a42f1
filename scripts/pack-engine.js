// Writes `engine.json`, for web/engine/binary/binary.ts, beside an `engine.wasm`.
// Usage: pack-engine.js FOLDER TOOLCHAIN VARIANT
// It is a process of its own because `runnerImport` sets NODE_ENV, after which the site would get
// Lit's development build.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runnerImport } from 'vite';
import { encodeLzma } from './lzma.js';
import { root } from './setup/shell.js';

const [folder = '', toolchain = '', variant] = process.argv.slice(2);

/** @type {{ module: typeof import('../web/engine/binary/stream-splitter.ts') }} */
const splitter = await runnerImport(join(root, 'web/engine/binary/stream-splitter.ts'));

const binary = readFileSync(join(folder, 'engine.wasm'));
const { streams, starts } = splitter.module.splitIntoStreams(binary);
const compressed = encodeLzma(streams, toolchain, { isQuick: variant === 'dev' });
const packed = { size: binary.length, starts, streams: compressed.toString('base64') };
writeFileSync(join(folder, 'engine.json'), JSON.stringify(packed));
