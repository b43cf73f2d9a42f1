// Builds modes of vite.config.ts in turn, with one start-up for all. Usage: bundle.js FOLDER MODE...
import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';

const [outDir = '', ...modes] = process.argv.slice(2);
for (const mode of modes) {
  await build({ mode, logLevel: 'warn', build: { outDir, reportCompressedSize: false } });
  // Vite names a page after its source, which the single file and the site share.
  if (mode === 'single') renameSync(join(outDir, 'index.html'), join(outDir, 'pipsum.html'));
}
