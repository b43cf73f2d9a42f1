import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { announce, root, run } from './shell.js';

/**
 * @param {string} lockFile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(lockFile) {
  // eslint-disable-next-line @typescript-eslint/no-unsafe-member-access, @typescript-eslint/no-unsafe-return -- npm's own format
  return existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, 'utf8')).packages : {};
}

/**
 * Installs a folder's npm packages, unless those installed are the locked ones.
 * @param {string} [folder]
 */
export function ensurePackages(folder = root) {
  const installed = packagesIn(join(folder, 'node_modules/.package-lock.json'));
  const current = Object.entries(packagesIn(join(folder, 'package-lock.json'))).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
  if (current) return;
  announce('Installing npm packages');
  // Without scripts, or `prepare` would start a second build inside this one.
  run('npm', ['ci', '--ignore-scripts', '--include=dev', '--no-dry-run'], { cwd: folder });
}
