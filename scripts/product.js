import { join } from 'node:path';
import { ensureEngine } from './engine.js';
import { filesIn, sourcesMatching, unlessUnchanged } from './freshness.js';
import { addEngineNotices } from './notices.js';
import { ensureEnvironment } from './setup/conda.js';
import { ensurePackages } from './setup/packages.js';
import { condaPlatform } from './setup/platform.js';
import { toolchainFor } from './setup/recipes.js';
import { all, announce, root, run, runPackage } from './setup/shell.js';

/** Installs whatever every command needs. Gives the toolchain's folder. */
export async function setUp() {
  const toolchain = ensureEnvironment(toolchainFor(condaPlatform()));
  await all([toolchain, ensurePackages()]);
  return toolchain;
}

/**
 * @param {string} folder
 * @param {string[]} modes Those of vite.config.ts.
 * @param {NodeJS.ProcessEnv} [env]
 */
export const bundle = (folder, modes, env) =>
  run(process.execPath, ['scripts/vite/bundle.js', folder, ...modes], { env });

async function buildPackage() {
  await bundle(join(root, 'dist/lib'), ['lib']);
  await runPackage('tsc', ['--project', 'tsconfig.lib.json']);
}

/**
 * Builds `dist/`, unless it is up to date.
 * @param {string} toolchain
 */
export async function buildProduct(toolchain) {
  await ensureEngine(toolchain);
  const step = {
    name: 'dist',
    inputs: [...sourcesMatching(/^(?!docs\/|e2e\/|tests\/|README)/), ...filesIn('build/engine')],
    settings: [toolchain, process.env.PIPSUM_PUBLIC_URL],
    output: 'dist',
  };
  await unlessUnchanged(step, async () => {
    announce('Building the package and the site', 10);
    // `script` empties the folder, and the service worker of `site` lists the others' files.
    await all([
      bundle(join(root, 'dist/site'), ['script', 'frame', 'single', 'site']),
      buildPackage(),
    ]);
    addEngineNotices(toolchain);
  });
}
