import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { accessSync, constants, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** A failure that the user can act on, printed without a stack trace. */
export class SetupError extends Error {}

/** Outside the checkout, because the toolchain is large and every checkout can share it. */
export function cacheFolder() {
  const { PIPSUM_CACHE, XDG_CACHE_HOME } = process.env;
  return resolve(PIPSUM_CACHE || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'pipsum'));
}

/**
 * Says which step is starting. It goes to standard error, which leaves standard output to
 * `npm pack`, whose callers read the tarball's name there.
 * @param {string} step
 * @param {number} [seconds] What the step takes on two cores, the first time.
 */
export function announce(step, seconds) {
  const time = seconds && (seconds < 90 ? `${seconds} s` : `${Math.round(seconds / 30) / 2} min`);
  console.error(`▸ ${step}${time ? ` (about ${time})` : ''}`);
}

/**
 * Runs a program to its end, and gives its standard output. Unless `stdio` sends them elsewhere, both
 * of its streams are shown only if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 */
export async function run(program, args, options = {}) {
  const child = spawn(program, args, { cwd: root, stdio: ['ignore', 'pipe', 'pipe'], ...options });
  const [output, errors, unstarted] = await Promise.all([
    child.stdout ? text(child.stdout) : '',
    child.stderr ? text(child.stderr) : '',
    once(child, 'close').then(() => '', String),
  ]);
  if (child.exitCode === 0) return output;
  const command = [program, ...args].join(' ');
  throw new SetupError(`${output}${errors}${unstarted}\nFailed: ${command}`.trim());
}

/**
 * Waits for all of `work` even after a failure, so that nothing is left running and every failure is
 * reported.
 * @param {Promise<unknown>[]} work
 */
export async function all(work) {
  const errors = (await Promise.allSettled(work)).flatMap((result) =>
    result.status === 'rejected' ? [/** @type {Error} */ (result.reason)] : [],
  );
  if (errors.length === 0) return;
  throw (
    errors.find((error) => !(error instanceof SetupError)) ??
    new SetupError(errors.map(({ message }) => message).join('\n\n'))
  );
}

/**
 * Runs the command of an installed npm package.
 * @param {string} name
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 */
export function runPackage(name, args, options) {
  return run(process.execPath, [join(root, 'node_modules/.bin', name), ...args], options);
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
