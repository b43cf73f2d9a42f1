// Makes one attempt, and then an ordinary call. Usage: attempt-process.js NAME TIME_LIMIT [counting]
import { load } from '../../dist/lib/index.js';
import { onCountingClock } from '../support/clock.js';
import { ATTEMPTS } from './attempts.js';

const [name, timeLimit, clock] = process.argv.slice(2);
const { roll, sweep, program, options } = ATTEMPTS[name];
const dice = await load();
const text = (roll ?? sweep ?? program)();
const settings = { timeLimit: Number(timeLimit), ...options };
const answer = () =>
  roll
    ? dice.evaluate(text, settings)
    : dice[sweep ? 'sweep' : 'run'](text, settings).outputs.at(-1).distribution;
const started = performance.now();
let outcome;
try {
  outcome = { mean: (clock === 'counting' ? onCountingClock(answer) : answer()).mean };
} catch ({ code, reason, message }) {
  outcome = { code, refused: reason ?? message };
}
const time = performance.now() - started;
const next = String(dice.evaluate('4d6kh3').atLeast(18).ways);
console.log(
  JSON.stringify({ ...outcome, time, next, peakMegabytes: process.resourceUsage().maxRSS / 1024 }),
);
