import { buildWithCMake } from './cmake.js';
import { setUp } from './product.js';
import { announce, main, run, SetupError } from './setup/shell.js';

await main(async () => {
  const [minutes = '20', ...only] = process.argv.slice(2);
  if (!(Number(minutes) > 0) || only.some((name) => name !== 'roll' && name !== 'program'))
    throw new SetupError('Usage: npm run fuzz [-- MINUTES [roll|program]]');
  const toolchain = await setUp();
  announce('Building the fuzzers', 90);
  await buildWithCMake('fuzz', toolchain);
  announce(`Fuzzing for ${minutes} minutes`);
  await run(
    process.execPath,
    ['tests/fuzz/index.js', String(Math.ceil(60 * Number(minutes))), ...only],
    {
      stdio: 'inherit',
    },
  );
});
