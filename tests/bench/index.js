import { cpus } from 'node:os';

const PARTS = [
  'sums',
  'pools',
  'rolls',
  'questions',
  'games',
  'sweeps',
  'programs',
  'arithmetic',
  'limits',
  'refusals',
  'growth',
  'page',
  'lesson',
];

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`);
for (const part of process.argv.length > 2 ? process.argv.slice(2) : PARTS)
  await import(`./${part}.js`);
