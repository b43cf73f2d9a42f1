import { buildWithCMake } from './cmake.js';
import { addEngineNotices } from './notices.js';
import { ensureEnvironment, TOOLCHAIN } from './setup/conda.js';
import { ensurePackages } from './setup/packages.js';
import { announce, runPackage } from './setup/shell.js';

/** Sets up whatever is missing and builds `dist/`. Gives the toolchain's folder. */
export async function buildProduct() {
  ensurePackages();
  const toolchain = await ensureEnvironment(TOOLCHAIN);
  announce("Building the engine (the first time, Emscripten's libraries take two minutes more)");
  buildWithCMake('wasm', toolchain);
  announce('Building the package and the site');
  runPackage('vite', ['build', '--mode', 'lib', '--logLevel', 'warn']);
  runPackage('tsc', ['--project', 'tsconfig.lib.json']);
  runPackage('vite', ['build', '--logLevel', 'warn']);
  addEngineNotices(toolchain);
  return toolchain;
}
