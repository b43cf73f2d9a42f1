import { createHash } from 'node:crypto';
import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensurePackages } from './packages.js';
import { condaPlatform } from './platform.js';
import { announce, cacheFolder, findOnPath, isProgram, SetupError } from './shell.js';

const RELEASES = 'https://github.com/mamba-org/micromamba-releases/releases/download';
const DOWNLOAD_TIMEOUT_MS = 600_000;

// A release's files are `bin/micromamba` from conda-forge's packages of the same version, so the
// hashes can be checked there, apart from GitHub.
export const PINNED = {
  version: '2.5.0-1',
  sha256: {
    'linux-64': 'dd9899873602972ae3b9ec02fc11b2fb1ab51f5eab5eacdf23ef385313f22491',
    'linux-aarch64': '534dd24fb57a8b72a79b883d69b959d7f1c7958be9918be9ddd907a0ffdfdf0e',
    'osx-64': 'dc7e924d87d4c4c28bfa09e54c1115779099140c411a2766a8e617d8be285501',
    'osx-arm64': '1fb48de51d18d07b224ea2bf8d6b3b2e3262512affbcb7e8c0e3fe64b46f3e76',
  },
};

/**
 * @param {string} url
 * @param {string} sha256
 */
async function download(url, sha256) {
  // The fetch of Node 20 ignores HTTPS_PROXY.
  const { EnvHttpProxyAgent, fetch } = await import('undici');
  const response = await fetch(url, {
    dispatcher: new EnvHttpProxyAgent(),
    signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS),
  });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const program = Buffer.from(await response.arrayBuffer());
  if (createHash('sha256').update(program).digest('hex') !== sha256)
    throw new Error('the file does not match its pinned checksum');
  return program;
}

/**
 * fetch keeps the real reason at the end of a chain of causes.
 * @param {unknown} error
 * @returns {string}
 */
function reasonOf(error) {
  if (!(error instanceof Error)) return String(error);
  return error.cause ? reasonOf(error.cause) : error.message;
}

/** The path of micromamba: the user's own, or else a pinned release kept in the cache folder. */
export async function ensureMicromamba({ version, sha256 } = PINNED) {
  const cached = join(cacheFolder(), `micromamba-${version}`);
  const present = findOnPath('micromamba') ?? (isProgram(cached) ? cached : undefined);
  if (present) return present;

  const platform = condaPlatform();
  const url = `${process.env.PIPSUM_MICROMAMBA_RELEASES || RELEASES}/${version}/micromamba-${platform}`;
  await ensurePackages();
  announce(`Downloading micromamba ${version}`, 5);
  const program = await download(url, sha256[platform]).catch((/** @type {unknown} */ error) => {
    throw new SetupError(
      `Could not download micromamba from ${url}: ${reasonOf(error)}.\n` +
        'Check the connection and HTTPS_PROXY and try again, or install micromamba yourself and put it on PATH.',
    );
  });
  mkdirSync(cacheFolder(), { recursive: true });
  // Renamed last, so that an interrupted write is never taken for the program.
  writeFileSync(`${cached}.part`, program, { mode: 0o755 });
  renameSync(`${cached}.part`, cached);
  return cached;
}
