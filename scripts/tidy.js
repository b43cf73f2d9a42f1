// clang-tidy, on each file alone: in a unity build, the checks that look only at the main file are mute.
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sourcesMatching, unlessUnchanged } from './freshness.js';
import { inside } from './setup/conda.js';
import { root, run } from './setup/shell.js';

const PRECOMPILED = 'build/tidy/precompiled.pch';

/**
 * `file`, and the project's headers that it includes, however indirectly.
 * @param {string} file
 */
export function withHeaders(file) {
  const files = new Set([file]);
  for (const path of files) {
    const text = readFileSync(join(root, path), 'utf8');
    for (const [, name = ''] of text.matchAll(/^\s*#\s*include "(.+?)"/gm)) {
      const places = [dirname(path), 'wasm', 'tests'].map((folder) => join(folder, name));
      files.add(places.find((place) => existsSync(join(root, place))) ?? path);
    }
  }
  return [...files];
}

const sharedInputs = () => [...withHeaders('wasm/precompiled.h'), 'scripts/tidy.js'];

/**
 * Gives a function that lints one file.
 * @param {string} toolchain
 * @param {string} linters
 */
export async function prepareTidy(toolchain, linters) {
  const common = ['-std=c++20', '-Iwasm', '-Itests', '-DBOOST_MP_STANDALONE'];
  common.push('-idirafter', join(toolchain, 'include'));
  const step = {
    name: 'precompiled',
    inputs: sharedInputs(),
    settings: [root, toolchain, linters],
    output: dirname(PRECOMPILED),
  };
  await unlessUnchanged(step, () => {
    mkdirSync(join(root, step.output), { recursive: true });
    // Without timestamps, since only a change of content makes it stale.
    const flags = ['-fpch-instantiate-templates', '-Xclang', '-fno-pch-timestamp', '-xc++-header'];
    const files = ['-c', 'wasm/precompiled.h', '-o', PRECOMPILED];
    return run(join(linters, 'bin/clang++'), [...common, ...flags, ...files]);
  });

  const emscripten = (await run('em++', ['--cflags'], inside(toolchain))).trim().split(' ');
  return (/** @type {string} */ file) => {
    const flags = file.startsWith('wasm/bindings/')
      ? [...emscripten, '-Wno-unused-command-line-argument']
      : ['-include-pch', PRECOMPILED];
    return run(join(linters, 'bin/clang-tidy'), ['--quiet', file, '--', ...flags, ...common]);
  };
}

/**
 * A lint for each C++ file.
 * @param {string} toolchain
 * @param {string} linters
 * @returns {Promise<import('./style.js').Lint[]>}
 */
export async function tidyLints(toolchain, linters) {
  const tidy = await prepareTidy(toolchain, linters);
  const rules = [...sourcesMatching(/\.clang-tidy$/), ...sharedInputs()];
  // The lesson's programs are fragments, which tests compile once they are put together.
  return sourcesMatching(/^(?!wasm\/lesson\/programs\/).*\.cpp$/).map((file) => ({
    name: `tidy/${file}`,
    inputs: [...withHeaders(file), ...rules],
    seconds: 3,
    check: () => tidy(file),
  }));
}
