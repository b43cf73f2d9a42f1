import { HARD_QUESTIONS, LARGE_QUESTIONS, TABLE_QUESTIONS } from './question-list.js';
import { raceIcepool, round } from './race.js';
import { checkTarget, column, median, printTable } from './report.js';

raceIcepool('questions', LARGE_QUESTIONS);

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
