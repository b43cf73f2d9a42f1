import assert from 'node:assert/strict';
import { Fraction } from '../support/fraction.js';
import { canImportIcepool, measureEngine, measureIcepool } from './measure.js';
import { HARD_QUESTIONS, LARGE_QUESTIONS, TABLE_QUESTIONS } from './question-list.js';
import { checkTarget, geometricMean, median, printTable } from './report.js';

const RUNS = 9;
// A shared machine changes speed for seconds at a time, so the two take turns.
const ROUNDS = 3;

const hasIcepool = canImportIcepool();

const reduced = ({ chances }) =>
  chances.map(
    ([outcome, ways, total]) => `${outcome}: ${new Fraction(BigInt(ways), BigInt(total))}`,
  );

function round(roll, expression) {
  const ours = measureEngine(roll, RUNS, { listsChances: true });
  assert.ok(ours.exact, `${roll} is not exact`);
  if (!hasIcepool) return { ours };
  const peer = measureIcepool(expression);
  assert.deepEqual(reduced(ours), reduced(peer), `${roll}: the chances differ from Icepool's`);
  return { ours, peer };
}

function race([roll, expression]) {
  const rounds = Array.from({ length: ROUNDS }, () => round(roll, expression));
  const typical = (figure) => median(rounds.map(figure));
  const time = typical(({ ours }) => median(ours.times));
  const peerTime = hasIcepool && typical(({ peer }) => peer.time);
  return {
    Roll: roll,
    'Pipsum, ms': time,
    ...(hasIcepool && { 'Icepool, ms': peerTime, 'Times faster': peerTime / time }),
    'First call, ms': typical(({ ours }) => ours.times[0]),
    'Peak MB': typical(({ ours }) => ours.peakMegabytes),
  };
}

const column = (rows, name) => rows.map((row) => row[name]);

const large = Object.entries(LARGE_QUESTIONS).map(race);
printTable('Large questions', large);
if (hasIcepool) {
  const ratios = column(large, 'Times faster');
  checkTarget('the geometric mean against Icepool', geometricMean(ratios), { atLeast: 100 });
  checkTarget('the lowest ratio against Icepool', Math.min(...ratios), { atLeast: 15 });
} else console.log('skipped: the comparison with Icepool, which Python cannot import');
checkTarget("the questions' peak memory in MB", Math.max(...column(large, 'Peak MB')), {
  atMost: 256,
});

// Icepool checks these answers. Some of its jobs list every roll, so its times would not be fair.
for (const [kind, questions] of [
  ['Table-sized', TABLE_QUESTIONS],
  ['Hard table-sized', HARD_QUESTIONS],
]) {
  const table = Object.entries(questions).map(([roll, expression]) => {
    const { times } = round(roll, expression).ours;
    return { Roll: roll, 'Pipsum, ms': median(times), 'First call, ms': times[0] };
  });
  printTable(`${kind} questions`, table);
  const slowest = Math.max(...column(table, 'Pipsum, ms'));
  checkTarget(`the slowest ${kind.toLowerCase()} question in ms`, slowest, { atMost: 50 });
}
