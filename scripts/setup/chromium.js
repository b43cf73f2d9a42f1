import { existsSync, readFileSync } from 'node:fs';
import { announce, findOnPath, isProgram, run, runPackage, SetupError } from './shell.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

// Ubuntu has apt too, but its package only points to a snap.
function canInstallDebianPackage() {
  const isDebian =
    existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  return isDebian && process.getuid?.() === 0 && findOnPath('apt-get') !== undefined;
}

/** The path of a Chromium for Playwright to drive, installed if there is none. */
export async function ensureChromium() {
  const chosen = process.env.PIPSUM_CHROMIUM;
  if (chosen && !isProgram(chosen)) {
    throw new SetupError(
      `PIPSUM_CHROMIUM is ${chosen}, which is not a program. Correct it or unset it.`,
    );
  }
  const present = chosen || findOnPath(...NAMES);
  if (present) return present;

  if (canInstallDebianPackage()) {
    announce("Installing Debian's Chromium");
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    run('apt-get', ['update'], { env });
    run(
      'apt-get',
      ['install', '--yes', '--no-install-recommends', 'chromium', 'fonts-dejavu-core'],
      { env },
    );
    return findOnPath('chromium') ?? '/usr/bin/chromium';
  }

  const { chromium } = await import('@playwright/test');
  if (!isProgram(chromium.executablePath())) {
    announce("Installing Playwright's Chromium; to use a browser of your own, set PIPSUM_CHROMIUM");
    runPackage('playwright', ['install', '--no-shell', 'chromium']);
  }
  return chromium.executablePath();
}
