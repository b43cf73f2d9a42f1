import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { delimiter, join } from 'node:path';
import { buildWithCMake } from './cmake.js';
import { buildProduct, setUp } from './product.js';
import { ensureChromium, ensureHeadlessShell } from './setup/chromium.js';
import { ensureEnvironment } from './setup/conda.js';
import { ensurePackages } from './setup/packages.js';
import { GIT, JAVA, LINTERS, MKDOCS } from './setup/recipes.js';
import {
  all,
  announce,
  findOnPath,
  main,
  root,
  run,
  runPackage,
  SetupError,
} from './setup/shell.js';
import { format, lint } from './style.js';

/** @type {Promise<string> | undefined} */
let nativeBuild;

/** @param {string} toolchain */
function buildNative(toolchain) {
  if (!nativeBuild) {
    const seconds = existsSync(join(root, 'build/native')) ? undefined : 90;
    announce('Building the C++ tests and fuzzers, with the sanitizers', seconds);
  }
  return (nativeBuild ??= buildWithCMake('native', toolchain));
}

/** @type {Record<string, (toolchain: string) => Promise<void>>} */
const STAGES = {
  async style(toolchain) {
    await format('check', toolchain);
    await lint(toolchain);
  },

  async native(toolchain) {
    const tests = join(await buildNative(toolchain), 'engine_tests');
    announce('Testing the C++', 10);
    const shards = availableParallelism();
    await all(
      Array.from({ length: shards }, (_, shard) =>
        run(tests, ['--gtest_brief=1'], {
          env: { ...process.env, GTEST_TOTAL_SHARDS: `${shards}`, GTEST_SHARD_INDEX: `${shard}` },
          stdio: 'inherit',
        }),
      ),
    );
  },

  async package(toolchain) {
    await buildProduct(toolchain);
    await buildNative(toolchain);
    const folders = [process.env.PATH];
    if (!findOnPath('git')) folders.push(join(await ensureEnvironment(GIT), 'bin'));
    // macOS has a javac that only says that there is no Java.
    const hasJava = await run('javac', ['-version']).then(
      () => true,
      () => false,
    );
    if (!hasJava) folders.unshift(join(await ensureEnvironment(JAVA), 'bin'));
    const env = {
      ...process.env,
      PATH: folders.join(delimiter),
      PIPSUM_TOOLCHAIN: toolchain,
      PIPSUM_LINTERS: await ensureEnvironment(LINTERS),
    };
    announce('Testing the package', 100);
    await runPackage('vitest', ['run'], { env, stdio: 'inherit' });
  },

  async site(toolchain) {
    await buildProduct(toolchain);
    await all([
      ensurePackages(join(root, 'e2e/hosts')),
      ensureHeadlessShell(),
      ensureEnvironment(MKDOCS),
    ]);
    const env = {
      ...process.env,
      PIPSUM_CHROMIUM: await ensureChromium(),
      PIPSUM_HEADLESS_SHELL: await ensureHeadlessShell(),
      PIPSUM_MKDOCS: join(await ensureEnvironment(MKDOCS), 'bin/mkdocs'),
    };
    announce('Testing the site', 180);
    await runPackage('playwright', ['test'], { env, stdio: 'inherit' });
  },
};

await main(async () => {
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(STAGES);
  const unknown = names.find((name) => !Object.hasOwn(STAGES, name));
  if (unknown)
    throw new SetupError(
      `There is no stage "${unknown}". Choose from: ${Object.keys(STAGES).join(', ')}.`,
    );
  const toolchain = await setUp();
  for (const name of names) await STAGES[name]?.(toolchain);
});
