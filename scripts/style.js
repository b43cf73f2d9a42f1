import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { isUnchanged, sourcesMatching, unlessUnchanged } from './freshness.js';
import { ensureEnvironment } from './setup/conda.js';
import { LINTERS } from './setup/recipes.js';
import { all, announce, run, runPackage } from './setup/shell.js';
import { tidyLints } from './tidy.js';

/**
 * @typedef {object} Lint
 * @property {string} name
 * @property {string[]} inputs The files that its verdict depends on.
 * @property {number} seconds On one core.
 * @property {() => Promise<unknown>} check
 */

/**
 * @param {string} linters
 * @param {string[]} args
 */
const ruff = (linters, ...args) =>
  run(join(linters, 'bin/ruff'), [...args, '--no-cache', '--quiet']);

/**
 * @param {'check' | 'write'} action
 * @param {string} toolchain
 */
export async function format(action, toolchain) {
  const linters = await ensureEnvironment(LINTERS);
  const isCheck = action === 'check';
  announce(isCheck ? 'Checking the formatting, which npm run format mends' : 'Formatting', 10);
  await all([
    run(join(toolchain, 'bin/clang-format'), [
      ...(isCheck ? ['--dry-run', '--Werror'] : ['-i']),
      ...sourcesMatching(/\.(cpp|h|java)$/),
    ]),
    runPackage('prettier', [`--${action}`, '--cache', '--log-level', 'warn', '.']),
    ruff(linters, 'format', ...(isCheck ? ['--check'] : [])),
  ]);
}

/**
 * Each looks at all its files again when any changes, as types reach from file to file.
 * @param {string} linters
 * @returns {Lint[]}
 */
function scriptLints(linters) {
  const eslint = (/** @type {string[]} */ ...args) =>
    runPackage('eslint', ['--max-warnings', '0', ...args]);
  const typed = sourcesMatching(/^(?!tests\/|e2e\/).*\.([cm]?[jt]s|json)$/);
  return [
    {
      name: 'eslint',
      inputs: typed,
      seconds: 35,
      check: () => eslint('.', '--ignore-pattern', 'tests', '--ignore-pattern', 'e2e'),
    },
    { name: 'tsc', inputs: typed, seconds: 15, check: () => runPackage('tsc', []) },
    {
      name: 'eslint-tests',
      inputs: sourcesMatching(/^(tests\/|e2e\/|eslint\.config|package-lock|tsconfig)/),
      seconds: 5,
      check: () => eslint('tests', 'e2e'),
    },
    {
      name: 'ruff',
      inputs: sourcesMatching(/\.py$|ruff\.toml$/),
      seconds: 1,
      check: () => ruff(linters, 'check'),
    },
  ];
}

/**
 * Runs, one on each core, the lints whose files have changed since they last passed.
 * @param {string} toolchain
 */
export async function lint(toolchain) {
  const linters = await ensureEnvironment(LINTERS);
  const due = [...scriptLints(linters), ...(await tidyLints(toolchain, linters))]
    .map((lint) => ({
      ...lint,
      inputs: [...lint.inputs, 'scripts/style.js'],
      settings: [toolchain, linters],
    }))
    .filter((lint) => !isUnchanged(lint));
  if (due.length === 0) return;
  const seconds = due.reduce((sum, lint) => sum + lint.seconds, 0);
  announce('Checking types and linting', Math.ceil(seconds / 10) * 5);

  // Imported late, because the set-up may only just have installed it.
  const { default: pLimit } = await import('p-limit');
  const onFreeCore = pLimit(availableParallelism());
  await all(due.map((lint) => onFreeCore(() => unlessUnchanged(lint, lint.check))));
}
