// Times one roll or program in a process of its own. Usage: engine-process.js ROLL RUNS [OPTIONS]
import { load } from '../../dist/lib/index.js';

const [roll, runs, json = '{}'] = process.argv.slice(2);
const { plain, isProgram, readsEveryRow, listsChances, ...options } = JSON.parse(json);
if (plain) options[Symbol.for('pipsum.plainMethods')] = true;
const times = [];
let report;
for (let run = 0; run < Number(runs); run++) {
  // Python frees each result at once; this gives Pipsum's last one back too.
  globalThis.gc();
  const dice = await load();
  const started = performance.now();
  const settings = { timeLimit: Infinity, ...options };
  const result = isProgram
    ? dice.run(roll, settings).outputs.at(-1).distribution
    : dice.evaluate(roll, settings);
  const middle = result.exactly(result.median);
  if (readsEveryRow)
    result.outcomes.forEach((total) => result.exactly(total).value + result.atLeast(total).value);
  times.push(performance.now() - started);

  if (run > 0) continue;
  const arraysStarted = performance.now();
  const size = Math.min(result.outcomes.length, result.probabilities.length);
  report = {
    size,
    exact: result.exact,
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
