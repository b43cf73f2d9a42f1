import { ensureEnvironment, TOOLCHAIN } from './setup/conda.js';
import { ensurePackages } from './setup/packages.js';
import { main } from './setup/shell.js';
import { format } from './style.js';

await main(async () => {
  ensurePackages();
  await format('write', await ensureEnvironment(TOOLCHAIN));
});
