import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { inside } from './setup/conda.js';
import { root, run } from './setup/shell.js';

/**
 * `release` and `dev` are the engine, from Emscripten. `native` is its tests and `fuzz` its fuzzers,
 * from the toolchain's Clang.
 * @typedef {'release' | 'dev' | 'native' | 'fuzz'} Variant
 */

/**
 * Builds `target` in `build/<variant>`, and gives that folder.
 * @param {Variant} variant
 * @param {string} toolchain
 */
export async function buildWithCMake(variant, toolchain, target = 'all') {
  const folder = join(root, 'build', variant);
  const cache = join(folder, 'CMakeCache.txt');
  const options = inside(toolchain);
  const configured =
    existsSync(join(folder, 'build.ninja')) &&
    [toolchain, folder].every((path) => readFileSync(cache, 'utf8').includes(`=${path}\n`));
  if (!configured) {
    // CMake cannot follow a moved checkout or a new toolchain.
    rmSync(folder, { recursive: true, force: true });
    const args = ['-S', root, '-B', folder, '-G', 'Ninja'];
    args.push(`-DPIPSUM_TOOLCHAIN=${toolchain}`, `-DPIPSUM_VARIANT=${variant}`);
    if (variant === 'release' || variant === 'dev')
      await run('emcmake', ['cmake', ...args], options);
    else await run('cmake', [...args, '-DCMAKE_CXX_COMPILER=clang++'], options);
  }
  await run('cmake', ['--build', folder, '--target', target, '--', '-k', '0', '--quiet'], options);
  return folder;
}
