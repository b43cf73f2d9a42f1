import { buildProduct, setUp } from './product.js';
import { announce, main, root } from './setup/shell.js';

await main(async () => {
  await buildProduct(await setUp());
  // Imported late, because the set-up may only just have installed it.
  const { preview } = await import('vite');
  const server = await preview({ root, preview: { port: Number(process.env.PORT ?? 4173) } });
  announce('Serving Pipsum; Ctrl+C stops it');
  server.printUrls();
});
