import { canInstallDebianPackages, installDebianPackages } from './debian.js';
import { announce, findOnPath, isProgram, runPackage, SetupError } from './shell.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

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

  if (canInstallDebianPackages()) {
    installDebianPackages('chromium', 'fonts-dejavu-core');
    return findOnPath('chromium') ?? '/usr/bin/chromium';
  }

  const { chromium } = await import('@playwright/test');
  if (!isProgram(chromium.executablePath())) {
    announce("Installing Playwright's Chromium; to use a browser of your own, set PIPSUM_CHROMIUM");
    runPackage('playwright', ['install', '--no-shell', 'chromium']);
  }
  return chromium.executablePath();
}
