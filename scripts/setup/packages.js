import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { announce, root, run } from './shell.js';

/**
 * @param {string} lockFile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(lockFile) {
  const path = join(root, lockFile);
  // eslint-disable-next-line @typescript-eslint/no-unsafe-member-access, @typescript-eslint/no-unsafe-return -- npm's own format
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

/** Installs the npm packages, unless those installed are the locked ones. */
export function ensurePackages() {
  const installed = packagesIn('node_modules/.package-lock.json');
  const current = Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
  if (current) return;
  announce('Installing npm packages');
  // Without scripts, or `prepare` would start a second build inside this one.
  run('npm', ['ci', '--ignore-scripts', '--include=dev', '--no-dry-run']);
}
