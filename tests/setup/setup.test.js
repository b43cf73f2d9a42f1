import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import semver from 'semver';
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { serve } from '../../e2e/support/server.js';
import { ensureChromium, ensureHeadlessShell } from '../../scripts/setup/chromium.js';
import { ensureEnvironment, inside } from '../../scripts/setup/conda.js';
import { ensureMicromamba, PINNED } from '../../scripts/setup/micromamba.js';
import { condaPlatform } from '../../scripts/setup/platform.js';
import { toolchainFor } from '../../scripts/setup/recipes.js';

let home;
let releases;

function writeProgram(path, script) {
  mkdirSync(dirname(join(home, path)), { recursive: true });
  writeFileSync(join(home, path), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return join(home, path);
}

const STAND_IN = 'echo stand-in';
const sha256 = createHash('sha256').update(`#!/bin/sh\n${STAND_IN}\n`).digest('hex');
const PLATFORMS = [
  ['linux', 'x64', 'linux-64'],
  ['linux', 'arm64', 'linux-aarch64'],
  ['darwin', 'x64', 'osx-64'],
  ['darwin', 'arm64', 'osx-arm64'],
];
const RELEASE = {
  version: '1.0-0',
  sha256: Object.fromEntries(PLATFORMS.map(([, , name]) => [name, sha256])),
};

/** Puts a program on a stand-in for the makers' release page. */
function publish(script = STAND_IN, version = RELEASE.version) {
  writeProgram(`releases/${version}/micromamba-${condaPlatform()}`, script);
}

function pretendToBe(platform, arch) {
  vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  vi.spyOn(process, 'arch', 'get').mockReturnValue(arch);
}

beforeEach(async () => {
  home = mkdtempSync(join(tmpdir(), 'pipsum-'));
  releases = await serve(join(home, 'releases'));
  vi.stubEnv('PATH', join(home, 'bin'));
  vi.stubEnv('PIPSUM_CACHE', join(home, 'cache'));
  vi.stubEnv('PIPSUM_CHROMIUM', '');
  vi.stubEnv('PIPSUM_MICROMAMBA_RELEASES', releases.url.slice(0, -1));
  for (const name of ['http_proxy', 'https_proxy', 'no_proxy'])
    for (const spelling of [name, name.toUpperCase()]) vi.stubEnv(spelling, undefined);
  vi.spyOn(console, 'error').mockReturnValue();
});

afterEach(async () => {
  await releases.stop();
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
  rmSync(home, { recursive: true });
});

describe('micromamba', () => {
  test('is taken from PATH when it is there', async () => {
    const own = writeProgram('bin/micromamba', '');
    expect(await ensureMicromamba()).toBe(own);
  });

  test.each(PLATFORMS)('is otherwise downloaded, once, on %s %s', async (platform, arch, name) => {
    pretendToBe(platform, arch);
    writeProgram(`releases/1.0-0/micromamba-${name}`, STAND_IN);
    const path = await ensureMicromamba(RELEASE);
    expect(dirname(path)).toBe(join(home, 'cache'));
    expect(execFileSync(path, { encoding: 'utf8' })).toBe('stand-in\n');
    await releases.stop();
    expect(await ensureMicromamba(RELEASE)).toBe(path);
  });

  test.each([
    ['is missing', () => undefined, /answered 404/],
    ['is damaged', () => publish('echo other'), /checksum/],
    ['cannot be reached', () => releases.stop(), /ECONNREFUSED/],
  ])('is explained, and nothing is kept, when the release %s', async (_, arrange, cause) => {
    await arrange();
    const { message } = await ensureMicromamba(RELEASE).catch((error) => error);
    expect(message).toMatch(cause);
    expect(message).toContain('install micromamba yourself');
    expect(readdirSync(home)).not.toContain('cache');
  });

  test('is refused when the release page has another file, with a checksum to match', async () => {
    publish(STAND_IN, PINNED.version);
    writeFileSync(
      join(home, `releases/${PINNED.version}/micromamba-${condaPlatform()}.sha256`),
      sha256,
    );
    await expect(ensureMicromamba()).rejects.toThrow('pinned checksum');
  });

  test('is asked of the proxy in HTTPS_PROXY, unless NO_PROXY names the host', async () => {
    const asked = [];
    const proxy = createServer().on('connect', (request, socket) => {
      asked.push(request.url);
      socket.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n');
    });
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => proxy.close());
    const { host } = new URL(releases.url);
    vi.stubEnv('PIPSUM_MICROMAMBA_RELEASES', `https://${host}`);
    vi.stubEnv('HTTPS_PROXY', `http://127.0.0.1:${proxy.address().port}`);
    await expect(ensureMicromamba(RELEASE)).rejects.toThrow('407');
    expect(asked).toEqual([host]);

    vi.stubEnv('NO_PROXY', '127.0.0.1');
    await expect(ensureMicromamba(RELEASE)).rejects.toThrow('Could not download');
    expect(asked).toEqual([host]);
  });
});

test('Windows is sent to WSL', () => {
  pretendToBe('win32', 'x64');
  expect(condaPlatform).toThrow('use WSL');
});

describe('an environment', () => {
  const log = () => readFileSync(join(home, 'log'), 'utf8').trim().split('\n');
  const fake = (name, script = '') =>
    writeProgram(`bin/${name}`, `echo ${name} "$@" >> ${join(home, 'log')}; ${script}`);
  const micromamba = (failOn) =>
    fake('micromamba', `/bin/mkdir -p $4; echo no room >&2; [ $1 != ${failOn} ]`);

  test('is made once, but again after a failure, which shows what was printed', async () => {
    const recipe = toolchainFor('linux-64');
    micromamba('install');
    await expect(ensureEnvironment(recipe)).rejects.toThrow(/no room\s+Failed/);
    micromamba('nothing');
    const [one, other] = await Promise.all([ensureEnvironment(recipe), ensureEnvironment(recipe)]);
    expect([one, other]).toEqual(Array(2).fill(await ensureEnvironment(recipe)));
    expect(log().map((line) => line.split(' ')[1])).toEqual([
      'create',
      'install',
      'create',
      'install',
    ]);
  });

  test('on macOS has its own Emscripten and Binaryen', async () => {
    micromamba('nothing');
    await ensureEnvironment(toolchainFor('osx-arm64'));
    expect(log()).toEqual([
      expect.stringContaining('binaryen=121'),
      expect.stringContaining('--no-deps --platform osx-arm64 emscripten'),
    ]);
  });

  test("on ARM Linux has x64's Emscripten, which is told of npm's Binaryen", async () => {
    micromamba('nothing');
    fake('npm', '/bin/mkdir -p $3/node_modules/binaryen');
    const prefix = await ensureEnvironment(toolchainFor('linux-aarch64'));
    expect(log()).toEqual([
      expect.not.stringMatching(/binaryen|emscripten/),
      expect.stringContaining('--no-deps --platform linux-64 emscripten'),
      expect.stringMatching(/^npm install .* binaryen@121/),
    ]);
    expect(inside(prefix).env.BINARYEN).toBe(join(prefix, 'node_modules/binaryen'));
  });
});

test('Chromium is taken from the setting before PATH, and a wrong setting is an error', async () => {
  const onPath = writeProgram('bin/google-chrome', '');
  expect(await ensureChromium()).toBe(onPath);
  vi.stubEnv('PIPSUM_CHROMIUM', writeProgram('own/browser', ''));
  expect(await ensureChromium()).toBe(join(home, 'own/browser'));
  vi.stubEnv('PIPSUM_CHROMIUM', join(home, 'own'));
  await expect(ensureChromium()).rejects.toThrow('not a program');
});

test('the headless shell is preferred, unless the user has chosen a browser', async () => {
  writeProgram('bin/chromium', '');
  const shell = writeProgram('bin/chromium-headless-shell', '');
  expect(await ensureHeadlessShell()).toBe(shell);
  vi.stubEnv('PIPSUM_CHROMIUM', writeProgram('own/browser', ''));
  expect(await ensureHeadlessShell()).toBe(join(home, 'own/browser'));
});

test.each(['package-lock.json', 'e2e/hosts/package-lock.json'])(
  'nothing in %s makes npm warn on the oldest Node',
  (file) => {
    // As the README says.
    const oldest = '20.19.0';
    const warned = Object.entries(JSON.parse(readFileSync(file, 'utf8')).packages).filter(
      ([, { deprecated, engines }]) =>
        deprecated || !semver.satisfies(oldest, engines?.node ?? '*'),
    );
    expect(warned.map(([path]) => path)).toEqual([]);
  },
);
