import { buildProduct, setUp } from './product.js';
import { main } from './setup/shell.js';

await main(async () => buildProduct(await setUp()));
