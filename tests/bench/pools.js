import assert from 'node:assert/strict';
import { measureEngine } from './measure.js';
import { checkTarget, geometricMean, median, printTable } from './report.js';

const POOLS = [
  '100d6kh50',
  '100d20kh50',
  '50d100kh10',
  '1000d6kh10',
  '10d10!!kh5',
  '60d20dh20dl20',
  '{20d6+20d8+20d10+20d12}kh20',
];

const rows = POOLS.map((roll) => {
  const [fast, plain] = [
    measureEngine(roll, 9, { explodeDepth: 9 }),
    measureEngine(roll, 9, { explodeDepth: 9, precision: 'exact', plain: true }),
  ];
  assert.ok(fast.exact, `${roll} is not exact`);
  assert.equal(fast.middle, plain.middle, `${roll}: the counts differ`);
  return {
    Roll: roll,
    'Pipsum, ms': median(fast.times),
    'Face by face, ms': median(plain.times),
    'Times faster': median(plain.times) / median(fast.times),
    'First call, ms': fast.times[0],
    'Peak MB': fast.peakMegabytes,
  };
});
printTable('Pools', rows);
checkTarget(
  'the geometric mean against the face-by-face method',
  geometricMean(rows.map((row) => row['Times faster'])),
  { atLeast: 2 },
);
checkTarget('the geometric mean time in ms', geometricMean(rows.map((row) => row['Pipsum, ms'])), {
  atMost: 11,
});
checkTarget("the pools' peak memory in MB", Math.max(...rows.map((row) => row['Peak MB'])), {
  atMost: 256,
});

printTable(
  'Other notation',
  ['5000d{0:4,1:6}', '1000000d{0:4,1:6}', '100d6!', '10d6!kh3', '((((d4)d6)d8)d12)d20'].map(
    (roll) => {
      const { times, exact, peakMegabytes } = measureEngine(roll, 3);
      return {
        Roll: roll,
        Exact: exact ? 'yes' : 'no',
        'Pipsum, ms': median(times),
        'Peak MB': peakMegabytes,
      };
    },
  ),
);
