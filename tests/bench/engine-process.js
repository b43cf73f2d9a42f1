// Times one roll, sweep or program in a process of its own. Usage: engine-process.js ROLL RUNS [OPTIONS]
import { load } from '../../dist/lib/index.js';

const [roll, runs, json = '{}'] = process.argv.slice(2);
const { plain, isProgram, isSweep, readsEveryRow, listsChances, ...options } = JSON.parse(json);
if (plain) options[Symbol.for('pipsum.plainMethods')] = true;

function answer(dice, settings) {
  if (isSweep) return dice.sweep(roll, settings).outputs.map(({ distribution }) => distribution);
  if (isProgram) return [dice.run(roll, settings).outputs.at(-1).distribution];
  return [dice.evaluate(roll, settings)];
}

const times = [];
let report;
for (let run = 0; run < Number(runs); run++) {
  // Python frees each result at once; this gives Pipsum's last one back too.
  globalThis.gc();
  const dice = await load();
  const started = performance.now();
  const settings = { timeLimit: Infinity, ...options };
  const results = answer(dice, settings);
  // Named outcomes have no median.
  const middles = results.map((each) => each.exactly(each.names?.[0] ?? each.median));
  const [result, middle] = [results.at(-1), middles.at(-1)];
  if (readsEveryRow)
    result.outcomes.forEach((total) => result.exactly(total).value + result.atLeast(total).value);
  times.push(performance.now() - started);

  if (run > 0) continue;
  const arraysStarted = performance.now();
  const size = Math.min(result.outcomes.length, result.probabilities.length);
  report = {
    size,
    results: results.length,
    exact: results.every(({ exact }) => exact),
    cutoff: result.cutoff,
    middle: String(middle.ways ?? middle.value),
    arraysTime: performance.now() - arraysStarted,
    peakMegabytes: process.resourceUsage().maxRSS / 1024,
  };
  if (listsChances)
    report.chances = Array.from(result.outcomes, (outcome) => {
      const { ways, total } = result.exactly(outcome);
      return [outcome, String(ways), String(total)];
    });
}
console.log(JSON.stringify({ ...report, times }));
