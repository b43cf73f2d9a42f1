import { buildProduct, setUp } from './product.js';
import { canInstallDebianPackages, installDebianPackages } from './setup/debian.js';
import { announce, findOnPath, main, run, SetupError } from './setup/shell.js';

const PACKAGES = {
  'firefox-esr': 'firefox-esr',
  WebKitWebDriver: 'webkit2gtk-driver',
  'xvfb-run': 'xvfb',
  xauth: 'xauth',
};

await main(async () => {
  await buildProduct(await setUp());
  const missing = Object.entries(PACKAGES).flatMap(([program, name]) =>
    findOnPath(program) ? [] : name,
  );
  if (missing.length > 0) {
    if (!canInstallDebianPackages())
      throw new SetupError(`Install these first, by Debian's names: ${missing.join(' ')}`);
    await installDebianPackages(...missing);
  }
  announce('Testing in Firefox and WebKit');
  await run('xvfb-run', ['--auto-servernum', process.execPath, '--test', 'e2e/browsers/smoke.js'], {
    stdio: 'inherit',
  });
});
