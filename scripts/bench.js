import { join } from 'node:path';
import { buildProduct } from './product.js';
import { ensureChromium } from './setup/chromium.js';
import { ensureEnvironment, PEERS } from './setup/conda.js';
import { announce, main, run } from './setup/shell.js';

await main(async () => {
  await buildProduct();
  const env = {
    ...process.env,
    PIPSUM_PYTHON: join(await ensureEnvironment(PEERS), 'bin/python'),
    PIPSUM_CHROMIUM: await ensureChromium(),
  };
  announce('Measuring; leave the machine otherwise idle');
  run(process.execPath, ['tests/bench/index.js', ...process.argv.slice(2)], {
    env,
    stdio: 'inherit',
  });
});
