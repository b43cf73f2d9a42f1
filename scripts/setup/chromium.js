import { canInstallDebianPackages, installDebianPackages } from './debian.js';
import { announce, findOnPath, isProgram, runPackage, SetupError } from './shell.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const SHELL = 'chromium-headless-shell';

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
    await installDebianPackages('chromium', SHELL, 'fonts-dejavu-core');
    return findOnPath('chromium') ?? '/usr/bin/chromium';
  }

  const { chromium } = await import('@playwright/test');
  if (!isProgram(chromium.executablePath())) {
    announce(
      "Installing Playwright's Chromium; to use a browser of your own, set PIPSUM_CHROMIUM",
      30,
    );
    await runPackage('playwright', ['install', '--no-shell', 'chromium']);
  }
  return chromium.executablePath();
}

/**
 * The path of Chromium without its windows, in which a test takes about half the time. Where that is
 * not to be had, or the user has chosen a browser, it is the whole of Chromium.
 */
export async function ensureHeadlessShell() {
  const whole = await ensureChromium();
  if (process.env.PIPSUM_CHROMIUM) return whole;
  if (!findOnPath(SHELL) && canInstallDebianPackages()) await installDebianPackages(SHELL);
  return findOnPath(SHELL) ?? whole;
}
