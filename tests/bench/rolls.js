// Ordinary-looking rolls that each take a plain method seconds.
import { measureEngine } from './measure.js';
import { checkTarget, column, median, printTable } from './report.js';

const PROCESSES = 5;

const ROLLS = [
  ['100d100dl1'],
  ['1000d20dl1'],
  ['3d10000kh2'],
  ['30d1000kh15'],
  ['5d10000dh1dl1'],
  ['100d100dh10dl10'],
  ['{d10000,d8000,d6000}kl2'],
  ['{20d6+20d8+20d10+20d12}dh20dl20'],
  ['d1000000kh1'],
  ['max(d1000000,d1000000)'],
  ['min(d5000000,1000000)'],
  ['d(d5000)'],
  ['d1000000%d100'],
  ['d1000/d1000'],
  ['(d6!)d6!kh3'],
  ['100d6!'],
  ['5000d{0:4,1:6}'],
  ['1000000d{0:4,1:6}'],
  ['((((d4)d6)d8)d12)d20'],
  ['((((d4)d6)d8)d12)d20', 'exact'],
];

const rows = ROLLS.map(([roll, precision = 'auto']) => {
  const runs = Array.from({ length: PROCESSES }, () => measureEngine(roll, 1, { precision }));
  return {
    Roll: precision === 'auto' ? roll : `${roll}, precision ${precision}`,
    Exact: runs[0].exact ? 'yes' : 'no',
    'First call, ms': median(runs.map(({ times }) => times[0])),
    'Peak MB': median(column(runs, 'peakMegabytes')),
  };
});
printTable('Large rolls', rows);
checkTarget('the slowest first call in ms', Math.max(...column(rows, 'First call, ms')), {
  atMost: 1000,
});
