import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { buildWithCMake } from '../../scripts/cmake.js';
import { setUp } from '../../scripts/product.js';
import { checkTarget, printTable } from './report.js';

const folder = await buildWithCMake('release', await setUp(), 'arithmetic_bench');
const rows = execFileSync(process.execPath, [join(folder, 'arithmetic_bench.cjs')], {
  encoding: 'utf8',
})
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
for (const { name, agree } of rows) assert.ok(agree, `${name}: the results differ`);

printTable(
  'Big numbers',
  rows.map(({ name, ours, boost, longest }) => ({
    Work: name,
    'Pipsum, ms': ours,
    'Boost, ms': boost,
    'Longest without the clock, ms': longest,
  })),
);
checkTarget(
  'the longest time without the clock in ms',
  Math.max(...rows.map((row) => row.longest)),
  { atMost: 100 },
);
