import { createHash } from 'node:crypto';
import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { announce, cacheFolder, findOnPath, isProgram, SetupError } from './shell.js';

const RELEASES = 'https://github.com/mamba-org/micromamba-releases/releases/download';
const RELEASE = '2.3.3-0';
const DOWNLOAD_TIMEOUT_MS = 600_000;

/** @param {string} url */
async function download(url) {
  const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS) });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return Buffer.from(await response.arrayBuffer());
}

/** @param {string} url */
async function downloadChecked(url) {
  const [program, checksum] = await Promise.all([download(url), download(`${url}.sha256`)]);
  if (!checksum.toString().startsWith(createHash('sha256').update(program).digest('hex'))) {
    throw new Error('the file does not match its published checksum');
  }
  return program;
}

/** The path of micromamba: the user's own, or else a pinned release kept in the cache folder. */
export async function ensureMicromamba() {
  const cached = join(cacheFolder(), `micromamba-${RELEASE}`);
  const present = findOnPath('micromamba') ?? (isProgram(cached) ? cached : undefined);
  if (present) return present;

  const url = `${process.env.PIPSUM_MICROMAMBA_RELEASES || RELEASES}/${RELEASE}/micromamba-linux-64`;
  announce(`Downloading micromamba ${RELEASE}`);
  const program = await downloadChecked(url).catch((/** @type {unknown} */ error) => {
    // fetch keeps the real reason one level down.
    const cause = (error instanceof Error && error.cause) || error;
    throw new SetupError(
      `Could not download micromamba from ${url}: ${cause instanceof Error ? cause.message : 'unknown error'}.\n` +
        'Check the connection and try again, or install micromamba yourself and put it on PATH.',
    );
  });
  mkdirSync(cacheFolder(), { recursive: true });
  // Renamed last, so that an interrupted write is never taken for the program.
  writeFileSync(`${cached}.part`, program, { mode: 0o755 });
  renameSync(`${cached}.part`, cached);
  return cached;
}
