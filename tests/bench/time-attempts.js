import { attempt } from '../limits/attempt.js';
import { checkTarget, column, printTable } from './report.js';

export function timeAttempts(title, attempts, { timeLimit, target }) {
  const rows = Object.keys(attempts).map((name) => {
    const { refused = 'an answer', time, peakMegabytes } = attempt(name, timeLimit);
    return { Attempt: name, 'Ends in': refused, 'Time, ms': time, 'Peak MB': peakMegabytes };
  });
  printTable(title, rows);
  checkTarget('the slowest attempt in ms', Math.max(...column(rows, 'Time, ms')), {
    atMost: target,
  });
}
