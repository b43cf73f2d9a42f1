import assert from 'node:assert/strict';
import { measureEngine, measurePeer } from './measure.js';
import { checkTarget, geometricMean, median, printTable } from './report.js';

const RUNS = 9;

// A shared machine changes speed for seconds at a time, so the two take turns for a while.
const FEWEST_ROUNDS = 3;
const RACE_MS = 15_000;

function race(peerName, roll) {
  const rounds = [];
  const end = performance.now() + RACE_MS;
  while (rounds.length < FEWEST_ROUNDS || performance.now() < end)
    rounds.push({ ours: measureEngine(roll, RUNS), peer: measurePeer(peerName, roll, RUNS) });
  const [{ ours, peer }] = rounds;
  if (ours.exact) assert.equal(ours.middle, peer.middle, `${roll}: the counts differ`);
  else assert.ok(Math.abs(ours.middle / peer.middle - 1) < 1e-8, `${roll}: the chances differ`);
  const typical = (side, figure) => median(rounds.map((round) => figure(round[side])));
  const [time, peerTime] = ['ours', 'peer'].map((side) =>
    typical(side, ({ times }) => median(times)),
  );
  return {
    Roll: roll,
    'Pipsum, ms': time,
    [`${peer.name}, ms`]: peerTime,
    'Times faster': peerTime / time,
    'First call, ms': typical('ours', ({ times }) => times[0]),
    'Both arrays, ms': typical('ours', ({ arraysTime }) => arraysTime),
    'Peak MB': typical('ours', ({ peakMegabytes }) => peakMegabytes),
  };
}

function alone(roll) {
  const { times, exact, peakMegabytes } = measureEngine(roll, 3);
  return {
    Roll: roll,
    Exact: exact ? 'yes' : 'no',
    'Pipsum, ms': median(times),
    'Peak MB': peakMegabytes,
  };
}

const exact = ['1000d6', '10000d6', '100d100', '1000d20', '1000d100'].map((roll) =>
  race('flint', roll),
);
const ratios = exact.map((row) => row['Times faster']);
printTable('Exact sums', exact);
checkTarget('the geometric mean against FLINT', geometricMean(ratios), { atLeast: 20 });
checkTarget('the lowest ratio against FLINT', Math.min(...ratios), { atLeast: 4 });
checkTarget(
  "the first call's geometric mean against FLINT",
  geometricMean(exact.map((row) => (row['Times faster'] * row['Pipsum, ms']) / row['First call, ms'])),
  { atLeast: 6 },
);

const million = race('scipy', '1000000d6');
printTable('A million dice', [million]);
checkTarget('the ratio against SciPy', million['Times faster'], { atLeast: 3 });
checkTarget('peak memory in MB', million['Peak MB'], { atMost: 256 });

const manyKinds = Array.from({ length: 19 }, (_, i) => `400d${i + 2}`).join('+');
printTable('The largest exact rolls', [
  alone('18000d6'),
  alone('d10000000'),
  { ...alone(manyKinds), Roll: '400 each of d2 to d20' },
]);
printTable(
  'Approximate rolls',
  ['100000d20', '100000d64', '100000d65', '100000d100', '100000d6+100000d8'].map((roll) =>
    alone(roll),
  ),
);
