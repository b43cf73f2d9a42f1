import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { buildWithCMake } from './cmake.js';
import { digestOf, sourcesMatching } from './freshness.js';
import { announce, root, run } from './setup/shell.js';

const FILES = ['engine.js', 'engine.wasm', 'engine.json'];

const SECONDS = {
  release: { compile: 60, link: 15 },
  dev: { compile: 40, link: 5 },
};
const SYSTEM_LIBRARIES_SECONDS = 90;

/** Whether an edit to the file at this path, from the checkout's root, can change the engine. */
export const ENGINE_SOURCE =
  /^(wasm\/.*\.(cpp|h)|CMakeLists\.txt|scripts\/(cmake|lzma|pack-engine)\.js|web\/engine\/binary\/.*)$/;

/**
 * Brings a build up to date, and gives its folder.
 * @param {'release' | 'dev'} variant
 * @param {string} toolchain
 */
export async function buildAndPack(variant, toolchain) {
  const folder = await buildWithCMake(variant, toolchain);
  await run(process.execPath, ['scripts/pack-engine.js', folder, toolchain, variant]);
  return folder;
}

/**
 * The same, announcing each stage.
 * @param {'release' | 'dev'} variant
 * @param {string} toolchain
 */
export async function compileEngine(variant, toolchain) {
  const { compile, link } = SECONDS[variant];
  announce('Compiling the engine', compile);
  await buildWithCMake(variant, toolchain, 'compiled');
  const linkedBefore = join(toolchain, '.linked');
  if (existsSync(linkedBefore)) announce('Linking the engine', link);
  else
    announce("Building Emscripten's libraries, once, and linking", SYSTEM_LIBRARIES_SECONDS + link);
  const folder = await buildAndPack(variant, toolchain);
  writeFileSync(linkedBefore, '');
  return folder;
}

/**
 * @param {string} from
 * @param {string} to
 */
function copyEngine(from, to) {
  mkdirSync(to, { recursive: true });
  for (const file of FILES) copyFileSync(join(from, file), join(to, file));
}

/**
 * Puts the release engine in `build/engine`. Each one built is kept with the toolchain, so another
 * branch or checkout with the same C++ need not build it again.
 * @param {string} toolchain
 */
export async function ensureEngine(toolchain) {
  const { CXXFLAGS, LDFLAGS, EMCC_CFLAGS } = process.env;
  const digest = () => digestOf(sourcesMatching(ENGINE_SOURCE), [CXXFLAGS, LDFLAGS, EMCC_CFLAGS]);
  const sources = digest();
  const kept = join(toolchain, `engine-${sources}`);
  const folder = existsSync(kept) ? kept : await compileEngine('release', toolchain);
  copyEngine(folder, join(root, 'build/engine'));
  // After an edit during the build, there is no telling which sources it was made from.
  if (existsSync(kept) || digest() !== sources) return;
  // Renamed last, so that half an engine is never found.
  const partial = mkdtempSync(`${kept}-`);
  copyEngine(folder, partial);
  renameSync(partial, kept);
}
