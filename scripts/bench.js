import { join } from 'node:path';
import { buildProduct, setUp } from './product.js';
import { ensureChromium } from './setup/chromium.js';
import { ensureEnvironment } from './setup/conda.js';
import { PEERS } from './setup/recipes.js';
import { announce, main, run } from './setup/shell.js';

await main(async () => {
  await buildProduct(await setUp());
  const env = {
    ...process.env,
    PIPSUM_PYTHON: join(await ensureEnvironment(PEERS), 'bin/python'),
    PIPSUM_CHROMIUM: await ensureChromium(),
  };
  announce('Measuring; leave the machine otherwise idle');
  await run(process.execPath, ['tests/bench/index.js', ...process.argv.slice(2)], {
    env,
    stdio: 'inherit',
  });
});
