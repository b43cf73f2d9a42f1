import { load } from 'pipsum';
import 'pipsum/pipsum.js';

const dice = await load();
const { ways, total } = dice.evaluate('2d6').atLeast(10);
document.querySelector('output').textContent = `${ways} of ${total}`;
