import assert from 'node:assert/strict';
import { measureEngine } from './measure.js';
import { checkTarget, column, median, printTable } from './report.js';

const RUNS = 9;

// Each is 20 by 20, with up to 20 dice and five names.
const SWEEPS = [
  'bonus = 1..20, ac = 11..30, r = d20, if r = 20 then 4d6+5 else if r > 1 and r + bonus >= ac then 2d6+5',
  'n = 1..20, dc = 6..25, dmg = nd6, if 2d20kh1 + 3 >= dc then dmg // 2 else dmg',
  'n = 1..20, k = 1..20, nd10kh(k)',
  'a = 1..20, b = 1..20, (a)d6cs>=5 > (b)d6cs>=5',
  'n = 1..20, s = 2..21, match(nd(s))',
  'n = 1..20, need = 1..20, p = nd10, count(p, >= 7) + count(p, 10) - count(p, 1) >= need',
  'n = 1..20, lands = 11..30, count(draw(n, d60), <= lands)',
  'n = 1..20, dc = 1..20, p = nd20, if count(p, 20) >= 2 then "critical" else if highest(p) >= dc then "success" else "failure"',
  'n = 1..20, armour = 0..19, max(0, count(nd{"hit":2, "hit hit", "":3}, "hit") - armour)',
  'hp = 5..100 step 5, bonus = 0..19, repeat hp = hp - (d8 + bonus) until hp <= 0, turns',
  'hp = 5..100 step 5, ac = 6..25, repeat hp = hp - (r = d20, if r = 20 then 2d8+4 else if r+7 >= ac then d8+4 else 0) until hp <= 0, turns',
];

const rows = SWEEPS.map((roll) => {
  const { results, exact, times, peakMegabytes } = measureEngine(roll, RUNS, { isSweep: true });
  assert.deepEqual({ results, exact }, { results: 400, exact: true }, roll);
  return {
    Roll: roll,
    'Pipsum, ms': median(times),
    'First call, ms': times[0],
    'Peak MB': peakMegabytes,
  };
});
printTable('Sweeps of 20 by 20', rows);
checkTarget('the slowest sweep in ms', Math.max(...column(rows, 'Pipsum, ms')), { atMost: 200 });
checkTarget("the sweeps' peak memory in MB", Math.max(...column(rows, 'Peak MB')), { atMost: 256 });
