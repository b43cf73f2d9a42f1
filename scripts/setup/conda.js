import { createHash } from 'node:crypto';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ensureMicromamba } from './micromamba.js';
import { announce, cacheFolder, run } from './shell.js';

/**
 * @typedef {object} Recipe
 * @property {string} name
 * @property {string} description
 * @property {number} seconds
 * @property {string[]} packages
 * @property {{ platform: string, packages: string[] }} [withoutDependencies] Installed afterwards.
 * @property {string[]} [npmPackages] Installed into the environment's own `node_modules`.
 */

/**
 * @param {string} prefix
 * @param {Recipe} recipe
 */
async function install(
  prefix,
  { description, seconds, packages, withoutDependencies, npmPackages },
) {
  const micromamba = await ensureMicromamba();
  announce(`Installing ${description}`, seconds);
  rmSync(prefix, { recursive: true, force: true });
  const where = ['--yes', '--prefix', prefix, '--override-channels', '--channel', 'conda-forge'];
  const env = { MAMBA_ROOT_PREFIX: join(cacheFolder(), 'mamba'), ...process.env };
  await run(micromamba, ['create', ...where, ...packages], { env });
  if (withoutDependencies) {
    const flags = ['--no-deps', '--platform', withoutDependencies.platform];
    await run(micromamba, ['install', ...where, ...flags, ...withoutDependencies.packages], {
      env,
    });
  }
  if (npmPackages)
    await run('npm', ['install', '--prefix', prefix, '--no-save', '--no-dry-run', ...npmPackages]);
}

// One at a time, since the environments share micromamba's downloads.
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * The folder of a conda-forge environment, made on first use.
 * @param {Recipe} recipe
 */
export async function ensureEnvironment(recipe) {
  const contents = JSON.stringify([
    recipe.packages,
    recipe.withoutDependencies,
    recipe.npmPackages,
  ]);
  const digest = createHash('sha256').update(contents).digest('hex');
  const prefix = join(cacheFolder(), `${recipe.name}-${digest.slice(0, 8)}`);
  const finished = join(prefix, '.finished');
  if (existsSync(finished)) return prefix;

  const installation = queue.then(async () => {
    if (existsSync(finished)) return;
    await install(prefix, recipe);
    writeFileSync(finished, '');
  });
  queue = installation.catch(() => undefined);
  await installation;
  return prefix;
}

/**
 * Options for running an environment's programs. The toolchain has a Node of its own, so its
 * folder must never be on the PATH of anything else.
 * @param {string} prefix
 */
export function inside(prefix) {
  const PATH = [join(prefix, 'bin'), process.env.PATH].join(delimiter);
  // Emscripten reads this in place of its own setting.
  const binaryen = join(prefix, 'node_modules/binaryen');
  return { env: { ...process.env, PATH, ...(existsSync(binaryen) && { BINARYEN: binaryen }) } };
}
