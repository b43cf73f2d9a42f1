import 'pipsum/pipsum.js';

export { default } from 'vitepress/theme';
