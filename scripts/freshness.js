// Skips a build or a lint whose files are as they were when it last succeeded.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from './setup/shell.js';

const NOT_SOURCES = ['.git', 'build', 'dist', 'node_modules'];

/**
 * Every file below a folder of the checkout, as a path from its root.
 * @param {string} folder
 * @returns {string[]}
 */
export function filesIn(folder) {
  if (!existsSync(join(root, folder))) return [];
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter(({ name }) => !NOT_SOURCES.includes(name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? filesIn(path) : entry.isFile() ? [path] : [];
    })
    .sort();
}

/** @param {RegExp} path */
export const sourcesMatching = (path) => filesIn('.').filter((file) => path.test(file));

/**
 * @param {string[]} files
 * @param {(string | undefined)[]} [settings]
 */
export function digestOf(files, settings = []) {
  const hash = createHash('sha256').update(JSON.stringify(settings));
  for (const file of files) hash.update(`\0${file}\0`).update(readFileSync(join(root, file)));
  return hash.digest('hex');
}

/**
 * @typedef {object} Step
 * @property {string} name Its record's path in `build/done`.
 * @property {string[]} inputs Files.
 * @property {(string | undefined)[]} [settings] Whatever else its result depends on.
 * @property {string} [output] A folder that it fills.
 */

/** @param {Step} step */
const recordOf = ({ name }) => join(root, 'build/done', name);

/**
 * @param {Step} step
 * @param {string} [inputsDigest]
 */
const stateOf = ({ inputs, settings, output }, inputsDigest = digestOf(inputs, settings)) =>
  digestOf(output ? filesIn(output) : [], [inputsDigest]);

/** @param {Step} step */
export const isUnchanged = (step) =>
  existsSync(recordOf(step)) && readFileSync(recordOf(step), 'utf8') === stateOf(step);

/**
 * @param {Step} step
 * @param {() => Promise<unknown>} work
 */
export async function unlessUnchanged(step, work) {
  if (isUnchanged(step)) return;
  // Taken before the work, so that an edit made during it is not counted as done.
  const inputsDigest = digestOf(step.inputs, step.settings);
  await work();
  mkdirSync(dirname(recordOf(step)), { recursive: true });
  writeFileSync(recordOf(step), stateOf(step, inputsDigest));
}
