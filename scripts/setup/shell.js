import { spawnSync } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** A failure that the user can act on, printed without a stack trace. */
export class SetupError extends Error {}

/** Outside the checkout, because the toolchain is large and every checkout can share it. */
export function cacheFolder() {
  const { PIPSUM_CACHE, XDG_CACHE_HOME } = process.env;
  return resolve(PIPSUM_CACHE || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'pipsum'));
}

/** @param {string} text */
export function announce(text) {
  console.error(`\n▸ ${text}`);
}

/**
 * Runs a program to its end. Its output goes to standard error, which leaves standard output to
 * `npm pack`, whose callers read the tarball's name there.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, {
    cwd: root,
    stdio: ['inherit', 2, 2],
    ...options,
  });
  if (status !== 0) {
    throw new SetupError(
      `Failed: ${[program, ...args].join(' ')}${error ? `\n${error.message}` : ''}`,
    );
  }
}

/**
 * Runs the command of an installed npm package.
 * @param {string} name
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function runPackage(name, args, options) {
  run(process.execPath, [join(root, 'node_modules/.bin', name), ...args], options);
}

/** @param {string} path */
export function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** @param {string[]} names */
export function findOnPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isProgram);
}

/** @param {() => Promise<unknown>} command */
export async function main(command) {
  try {
    await command();
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    console.error(`\n${error.message}`);
    process.exitCode = 1;
  }
}
