import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ensureEnvironment, inside, RUFF } from './setup/conda.js';
import { announce, root, run, runPackage } from './setup/shell.js';

/**
 * @param {RegExp} name
 * @param {string[]} folders
 */
function filesNamed(name, ...folders) {
  return folders.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
      .filter((file) => name.test(file))
      .map((file) => join(folder, file)),
  );
}

/** @param {string[]} args */
async function ruff(...args) {
  run(join(await ensureEnvironment(RUFF), 'bin/ruff'), [...args, '--no-cache', '--quiet']);
}

/**
 * @param {'check' | 'write'} action
 * @param {string} toolchain
 */
export async function format(action, toolchain) {
  announce(action === 'check' ? 'Checking the formatting (npm run format mends it)' : 'Formatting');
  const clangAction = action === 'check' ? ['--dry-run', '--Werror'] : ['-i'];
  run(
    'clang-format',
    [...clangAction, ...filesNamed(/\.(cpp|h|java)$/, 'wasm', 'tests')],
    inside(toolchain),
  );
  runPackage('prettier', [`--${action}`, '--cache', '--log-level', 'warn', '.']);
  await ruff('format', ...(action === 'check' ? ['--check'] : []));
}

/**
 * The native build runs clang-tidy on all other C++ as it compiles it.
 * @param {string} toolchain
 */
function tidyBindings(toolchain) {
  const options = inside(toolchain);
  const emscripten = execFileSync('em++', ['--cflags'], { ...options, encoding: 'utf8' })
    .trim()
    .split(' ');
  const flags = [...emscripten, '-std=c++20', '-Iwasm', '-Wno-unused-command-line-argument'];
  run('clang-tidy', ['--quiet', ...filesNamed(/\.cpp$/, 'wasm/bindings'), '--', ...flags], options);
}

/** @param {string} toolchain */
export async function lint(toolchain) {
  announce('Checking types and linting');
  runPackage('tsc', []);
  runPackage('eslint', ['--max-warnings', '0', '.']);
  await ruff('check');
  tidyBindings(toolchain);
}
