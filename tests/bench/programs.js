import { load } from '../../dist/lib/index.js';
import { CASES } from '../anydice/cases.js';
import { measureEngine } from './measure.js';
import { checkTarget, median, printTable } from './report.js';

// The kinds of program that take a plain interpreter longest.
const SLOW_KINDS = {
  'Counting in a pool': 'loop N over {1..60} { output [count {8..10, 10} in Nd10] }',
  'Searching a pool': 'loop N over {1..60} { output [Nd20 contains 20] }',
  'A large sum': 'output 1000d100 + 500d20 - 300d12',
  'A large sum of custom dice': 'output 300d{0, 0, 1, 1, 2, 5} + 200d[explode d6]',
  'A rolled number of dice': 'output 50d100d6',
  'A sum built in a loop': 'X: 0 loop N over {1..2000} { X: X + d6 } output X > 7000',
  'A function that counts in a pool':
    'function: net S:s { result: (S >= 8) + (S = 10) - (S = 1) } output [net 40d10]',
  'A function of two pools’ best dice':
    'function: A:s versus B:s { result: (1@A > 1@B) + (2@A > 2@B) } output [20d20 versus 20d20]',
  'A function that reads every die':
    'function: pairs S:s { P: 0 loop I over {2..#S} { P: P + (I@S = (I - 1)@S) } result: P } output [pairs 10d10]',
  'Two pools, each against the other’s best die':
    'function: inf A:s B:s { result: (A > 1@B) - (B > 1@A) } output [inf 4d20 4d20]',
  'Both ends of a pool': 'function: r A:s { result: 1@A - (#A)@A } output [r 10d20]',
  'A loop over faces':
    'function: alike P:s { M: 0 loop F over {1..12} { M: [highest of M and [count F in P]] } result: M } output [alike 11d12]',
  'Numbers that are only compared':
    'function: hits A:n B:n C:n D:n E:n { result: (A > 30) + (B > 45) + (C > 60) + (D > 75) + (E > 90) } output [hits 1d100 1d100 1d100 1d100 1d100]',
  'Two pools, sorted together':
    'function: best A:s B:s { result: {1, 2}@[sort {A, B}] } output [best 6d10 6d12]',
  'A product of dice': 'output d90 * d90 * d90 * d90',
  'Recursion that repeats itself':
    'set "maximum function depth" to 200 function: turns to N:n { if N <= 0 { result: 0 } result: 1 + [turns to N - d6] } output [turns to 150]',
  'Recursion over two totals':
    'set "maximum function depth" to 99 function: A:n fights B:n { if B <= 0 { result: 1 } if A <= 0 { result: 0 } result: [A - d6 fights B - d8] } output [50 fights 60]',
  'A pool that explodes by recursion':
    'function: wild S:s { N: S = 6 if N { result: S + [wild Nd6] } result: S } loop N over {1..10} { output [wild Nd6] }',
  'A die fed back into itself':
    'X: d20 loop N over {1..200} { X: [highest of X and X] - (X > 10) * (X > 15) } output X',
};

const rows = Object.entries(SLOW_KINDS).map(([kind, program]) => {
  const { times, exact, peakMegabytes } = measureEngine(program, 5, { isProgram: true });
  return {
    Program: kind,
    Exact: exact ? 'yes' : 'no',
    'Pipsum, ms': median(times),
    'First call, ms': times[0],
    'Peak MB': peakMegabytes,
  };
});
printTable('Slow kinds of program', rows);
checkTarget('the slowest first call in ms', Math.max(...rows.map((row) => row['First call, ms'])), {
  atMost: 1000,
});
checkTarget('peak memory in MB', Math.max(...rows.map((row) => row['Peak MB'])), { atMost: 512 });

const dice = await load();
const times = CASES.filter(({ error }) => !error).map(({ program }) => {
  const started = performance.now();
  dice.run(program);
  return performance.now() - started;
});
printTable('The tests’ programs, once each', [
  { Programs: times.length, 'Median, ms': median(times), 'Slowest, ms': Math.max(...times) },
]);
checkTarget('the median in ms', median(times), { atMost: 0.5 });
