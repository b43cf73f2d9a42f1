import { existsSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { announce, root, run } from './shell.js';

/**
 * @param {string} lockFile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(lockFile) {
  // eslint-disable-next-line @typescript-eslint/no-unsafe-member-access, @typescript-eslint/no-unsafe-return -- npm's own format
  return existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, 'utf8')).packages : {};
}

/** @param {string} folder */
async function install(folder) {
  const installed = packagesIn(join(folder, 'node_modules/.package-lock.json'));
  const current = Object.entries(packagesIn(join(folder, 'package-lock.json'))).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
  if (current) return;
  announce(`Installing npm packages into ${relative(root, join(folder, 'node_modules'))}`, 20);
  // Without scripts, or `prepare` would start a second build inside this one.
  const flags = ['--ignore-scripts', '--include=dev', '--no-dry-run', '--prefer-offline'];
  await run('npm', ['ci', ...flags], { cwd: folder, stdio: ['ignore', 'ignore', 'inherit'] });
}

/** @type {Map<string, Promise<void>>} */
const installations = new Map();

/**
 * Installs a folder's npm packages, unless those installed are the locked ones.
 * @param {string} [folder]
 */
export function ensurePackages(folder = root) {
  const installation = installations.get(folder) ?? install(folder);
  installations.set(folder, installation);
  return installation;
}
