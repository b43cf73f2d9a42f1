import { buildProduct } from './product.js';
import { main } from './setup/shell.js';

await main(buildProduct);
