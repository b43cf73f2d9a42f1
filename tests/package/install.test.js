import { execFileSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, test } from 'vitest';

const INSTALL_TIMEOUT_MS = 1_200_000;
const scratch = mkdtempSync(join(tmpdir(), 'pipsum-'));
afterAll(() => rmSync(scratch, { recursive: true }));

const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

// The checkout as it is now, committed or not, without anything that it has built or installed.
const source = join(scratch, 'source');
const UNTRACKED = ['.git', 'build', 'dist', 'node_modules', 'e2e/hosts/node_modules'].map((name) =>
  resolve(name),
);
cpSync(resolve('.'), source, { recursive: true, filter: (path) => !UNTRACKED.includes(path) });
run(source, 'git', 'init');
run(source, 'git', 'add', '.');
run(
  source,
  'git',
  '-c',
  'user.name=test',
  '-c',
  'user.email=test@example.com',
  'commit',
  '--message=test',
);

function expectWorkingInstall(name, from) {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  run(project, 'npm', 'install', from);

  const program = `import { load, DiceError } from 'pipsum';
    const ways = (await load()).evaluate('3d6').atLeast(15).ways;
    console.log(String(ways), DiceError.name.length > 0);`;
  // The script of the elements must also be harmless where there is no page.
  writeFileSync(join(project, 'main.js'), `import 'pipsum/pipsum.js';\n${program}`);
  expect(run(project, process.execPath, 'main.js')).toBe('20 true\n');

  const misuse = '\n// @ts-expect-error\n(await load()).sum("3");';
  writeFileSync(join(project, 'typed.ts'), program + misuse);
  run(
    project,
    process.execPath,
    resolve('node_modules/.bin/tsc'),
    '--strict',
    '--noEmit',
    '--module',
    'nodenext',
    'typed.ts',
  );

  const read = (path) => readFileSync(join(project, 'node_modules/pipsum', path), 'utf8');
  expect(read('dist/site/index.html')).toContain('<pipsum-app');
  expect(read('dist/site/THIRD-PARTY.md')).toMatch(/chart\.js.*lit-html.*Emscripten.*musl.*Boost/s);
  expect(read('dist/lib/THIRD-PARTY.md')).toMatch(/d3-array.*Emscripten/s);
}

test(
  'works when installed from a git URL, which npm builds in a fresh checkout',
  { timeout: INSTALL_TIMEOUT_MS },
  () => expectWorkingInstall('cloned', `git+file://${source}`),
);

test('works when installed from npm pack', { timeout: INSTALL_TIMEOUT_MS }, () => {
  // A clone that is given what this checkout has built, so that it need not be built a second time.
  const checkout = join(scratch, 'checkout');
  run(scratch, 'git', 'clone', source, checkout);
  symlinkSync(resolve('node_modules'), join(checkout, 'node_modules'));
  for (const path of ['dist', 'build/done/dist'])
    cpSync(path, join(checkout, path), { recursive: true });
  const tarball = run(checkout, 'npm', 'pack', '--silent', '--pack-destination', scratch).trim();
  expectWorkingInstall('packed', join(scratch, tarball));
});

test("inside npm pack, the set-up installs missing packages and leaves npm's output alone", () => {
  const project = join(scratch, 'small');
  mkdirSync(join(project, 'tool'), { recursive: true });
  const write = (path, text) => writeFileSync(join(project, path), text);
  write('tool/package.json', JSON.stringify({ name: 'tool', version: '1.0.0' }));
  write(
    'package.json',
    JSON.stringify({
      name: 'small',
      version: '1.0.0',
      scripts: { prepare: 'node prepare.mjs' },
      devDependencies: { tool: 'file:tool' },
    }),
  );
  write(
    'prepare.mjs',
    `import { ensurePackages } from '${pathToFileURL('scripts/setup/packages.js')}';
    await ensurePackages(process.cwd());`,
  );
  run(project, 'npm', 'install', '--package-lock-only', '--ignore-scripts');
  expect(existsSync(join(project, 'node_modules/tool'))).toBe(false);
  expect(run(project, 'npm', 'pack', '--silent', '--dry-run')).toBe('small-1.0.0.tgz\n');
  expect(existsSync(join(project, 'node_modules/tool'))).toBe(true);
});
