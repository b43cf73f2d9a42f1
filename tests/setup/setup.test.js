import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { serve } from '../../e2e/support/server.js';
import { ensureChromium } from '../../scripts/setup/chromium.js';
import { ensureEnvironment } from '../../scripts/setup/conda.js';
import { ensureMicromamba } from '../../scripts/setup/micromamba.js';

let home;
let releases;

function writeProgram(path, script) {
  mkdirSync(dirname(join(home, path)), { recursive: true });
  writeFileSync(join(home, path), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return join(home, path);
}

// A stand-in for the makers' release page.
function publish(checksumOf = (program) => program) {
  const path = writeProgram('releases/2.3.3-0/micromamba-linux-64', 'echo stand-in');
  writeFileSync(
    `${path}.sha256`,
    `${createHash('sha256')
      .update(checksumOf(readFileSync(path)))
      .digest('hex')}\n`,
  );
}

beforeEach(async () => {
  home = mkdtempSync(join(tmpdir(), 'pipsum-'));
  releases = await serve(join(home, 'releases'));
  vi.stubEnv('PATH', join(home, 'bin'));
  vi.stubEnv('PIPSUM_CACHE', join(home, 'cache'));
  vi.stubEnv('PIPSUM_CHROMIUM', '');
  vi.stubEnv('PIPSUM_MICROMAMBA_RELEASES', releases.url.slice(0, -1));
  vi.spyOn(console, 'error').mockReturnValue();
});

afterEach(async () => {
  await releases.stop();
  vi.unstubAllEnvs();
  rmSync(home, { recursive: true });
});

describe('micromamba', () => {
  test('is taken from PATH when it is there', async () => {
    const own = writeProgram('bin/micromamba', '');
    expect(await ensureMicromamba()).toBe(own);
  });

  test('is otherwise downloaded into the cache folder, once', async () => {
    publish();
    const path = await ensureMicromamba();
    expect(dirname(path)).toBe(join(home, 'cache'));
    expect(execFileSync(path, { encoding: 'utf8' })).toBe('stand-in\n');
    await releases.stop();
    expect(await ensureMicromamba()).toBe(path);
  });

  test.each([
    ['is missing', () => undefined, /answered 404/],
    ['is damaged', () => publish(() => 'other'), /checksum/],
    ['cannot be reached', () => releases.stop(), /ECONNREFUSED/],
  ])('is explained, and nothing is kept, when the release %s', async (_, arrange, cause) => {
    await arrange();
    const { message } = await ensureMicromamba().catch((error) => error);
    expect(message).toMatch(cause);
    expect(message).toContain('install micromamba yourself');
    expect(readdirSync(home)).not.toContain('cache');
  });
});

test('an environment is made once, but again after a failure', async () => {
  const recipe = { name: 'tools', description: 'tools', packages: ['a'], replacements: ['b'] };
  const log = join(home, 'log');
  const micromamba = (failOn) =>
    writeProgram('bin/micromamba', `echo $1 >> ${log}; /bin/mkdir -p $4; [ $1 != ${failOn} ]`);
  micromamba('install');
  await expect(ensureEnvironment(recipe)).rejects.toThrow('Failed');
  micromamba('nothing');
  expect(await ensureEnvironment(recipe)).toBe(await ensureEnvironment(recipe));
  expect(readFileSync(log, 'utf8')).toBe('create\ninstall\ncreate\ninstall\n');
});

test('Chromium is taken from the setting before PATH, and a wrong setting is an error', async () => {
  const onPath = writeProgram('bin/google-chrome', '');
  expect(await ensureChromium()).toBe(onPath);
  vi.stubEnv('PIPSUM_CHROMIUM', writeProgram('own/browser', ''));
  expect(await ensureChromium()).toBe(join(home, 'own/browser'));
  vi.stubEnv('PIPSUM_CHROMIUM', join(home, 'own'));
  await expect(ensureChromium()).rejects.toThrow('not a program');
});
