import { setUp } from './product.js';
import { main } from './setup/shell.js';
import { format } from './style.js';

await main(async () => format('write', await setUp()));
