export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

export const column = (rows, name) => rows.map((row) => row[name]);

export const figure = (value) => Number(value.toPrecision(3)).toLocaleString('en');

/** Prints rows of one shape as a Markdown table. */
export function printTable(title, rows) {
  const line = (cells) => `| ${cells.join(' | ')} |`;
  const columns = Object.keys(rows[0]);
  const cellsOf = (row) =>
    Object.values(row).map((cell) => (typeof cell === 'number' ? figure(cell) : cell));
  console.log(
    [
      `\n## ${title}\n`,
      line(columns),
      line(columns.map(() => '---')),
      ...rows.map(cellsOf).map(line),
      '',
    ].join('\n'),
  );
}

export function checkTarget(name, value, { atLeast = -Infinity, atMost = Infinity }) {
  const met = value >= atLeast && value <= atMost;
  const target = atMost === Infinity ? `at least ${atLeast}` : `at most ${atMost}`;
  console.log(`${met ? 'met' : 'MISSED'}: ${name} is ${figure(value)}; the target is ${target}`);
  if (!met) process.exitCode = 1;
}
