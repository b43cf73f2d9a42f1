import { existsSync, readFileSync } from 'node:fs';
import { announce, findOnPath, run } from './shell.js';

/** Ubuntu has apt too, but its browser packages only point to snaps. */
export function canInstallDebianPackages() {
  const isDebian =
    existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  return isDebian && process.getuid?.() === 0 && findOnPath('apt-get') !== undefined;
}

/** @param {string[]} names */
export async function installDebianPackages(...names) {
  announce(`Installing from Debian: ${names.join(', ')}`, 30);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  await run('apt-get', ['update'], { env });
  await run('apt-get', ['install', '--yes', '--no-install-recommends', ...names], { env });
}
