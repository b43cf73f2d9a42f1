import assert from 'node:assert/strict';
import { Fraction } from '../support/fraction.js';
import { canImportIcepool, measureEngine, measureIcepool } from './measure.js';
import { checkTarget, column, geometricMean, median, printTable } from './report.js';

const RUNS = 9;
// A shared machine changes speed for seconds at a time, so the two take turns.
const ROUNDS = 3;

const hasIcepool = canImportIcepool();

const reduced = ({ chances }) =>
  chances.map(
    ([outcome, ways, total]) => `${outcome}: ${new Fraction(BigInt(ways), BigInt(total))}`,
  );

/** Times a roll, and checks its chances against those of Icepool's expression. */
export function round(roll, expression, options = {}) {
  const ours = measureEngine(roll, RUNS, { ...options, listsChances: true });
  const isCutOff = ours.cutoff > 0 && options.explodeDepth === undefined;
  assert.ok(ours.exact && !isCutOff, `${roll} is not exact`);
  if (!hasIcepool) return { ours };
  const peer = measureIcepool(expression);
  assert.deepEqual(reduced(ours), reduced(peer), `${roll}: the chances differ from Icepool's`);
  return { ours, peer };
}

function race([roll, expression], options) {
  const rounds = Array.from({ length: ROUNDS }, () => round(roll, expression, options));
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

/** Races each roll against its expression. `kind` names them all, in the plural. */
export function raceIcepool(kind, questions, { mean = 100, lowest = 15, options } = {}) {
  const rows = Object.entries(questions).map((question) => race(question, options));
  printTable(`Large ${kind}`, rows);
  if (hasIcepool) {
    const ratios = column(rows, 'Times faster');
    checkTarget('the geometric mean against Icepool', geometricMean(ratios), { atLeast: mean });
    checkTarget('the lowest ratio against Icepool', Math.min(...ratios), { atLeast: lowest });
  } else console.log('skipped: the comparison with Icepool, which Python cannot import');
  checkTarget(`the ${kind}' peak memory in MB`, Math.max(...column(rows, 'Peak MB')), {
    atMost: 256,
  });
}
