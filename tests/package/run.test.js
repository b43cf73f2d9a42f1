import { expect, test } from 'vitest';
import { load } from '../../dist/lib/index.js';
import { EXAMPLE_PROGRAMS } from '../../web/i18n/example-programs.ts';
import { PROGRAM_WORDS } from '../../web/i18n/program-words.ts';
import { thrownBy, waysUpTo } from '../support/oracles.js';

const dice = await load();
const first = (program, options) => dice.run(program, options).outputs[0].distribution;

test('an output is a distribution like any other', () => {
  const output = first('output [highest 3 of 4d6]');
  expect(output).toMatchObject({
    exact: true,
    cutoff: 0,
    min: 3,
    max: 18,
    median: 12,
    modes: [13],
  });
  expect(output.atLeast(18)).toMatchObject({ ways: 21n, total: 1296n });
});

test('an empty output has no outcomes, no figures and no chance of anything', () => {
  const empty = first('output d{}');
  expect([empty.outcomes.length, empty.probabilities.length, empty.modes]).toEqual([0, 0, []]);
  for (const figure of ['min', 'max', 'mean', 'variance', 'standardDeviation', 'median'])
    expect(empty[figure], figure).toBeNaN();
  for (const chance of [
    empty.exactly(0),
    empty.atLeast(-Infinity),
    empty.atMost(5),
    empty.between(-9, 9),
  ])
    expect(chance).toMatchObject({
      value: 0,
      log10: -Infinity,
      certain: false,
      upperBound: false,
      ways: 0n,
    });
});

test('the explode depth comes from the option until the program sets it', () => {
  const { outputs } = dice.run('output [explode d6] set "explode depth" to 1 output [explode d6]', {
    explodeDepth: 4,
  });
  expect(outputs.map(({ distribution }) => distribution.max)).toEqual([30, 12]);
  expect(outputs[1].distribution.cutoff).toBeCloseTo(1 / 36, 12);
  const { cutoff } = outputs[1].distribution;
  expect(outputs[1].distribution.atLeast(13)).toMatchObject({ value: cutoff, upperBound: true });
});

test('a long sum is exact, however it is built', () => {
  const ways = waysUpTo(300, 6, 1000);
  for (const program of [
    'output 300d6',
    'X: 0 loop N over {1..300} { X: X + d6 } output X',
    'output 100d(3d6) * 1',
  ])
    expect(first(program).atMost(1000), program).toMatchObject({ ways, total: 6n ** 300n });
});

test('a die fed back into itself turns approximate, and does not drift', () => {
  const feedback = (passes) =>
    `X: d3 loop N over {1..${passes}} { X: X * (X > 0) } output X output d6`;
  expect(first(feedback(10)).exact).toBe(true);
  const longRun = (precision) => dice.run(feedback(500), { precision, timeLimit: Infinity });
  const { outputs } = longRun('auto');
  expect(outputs.map(({ distribution }) => distribution.exact)).toEqual([false, true]);
  expect([...outputs[0].distribution.probabilities]).toEqual(
    Array(3).fill(expect.closeTo(1 / 3, 12)),
  );
  expect(thrownBy(() => longRun('exact')).code).toBe('limit');
});

test('cases too rare to be known approximately are refused, not rescaled into noise', () => {
  const above = (inner, total) => `[keep ${inner} from ${total}]`;
  const run = (call, precision) =>
    first(
      `function: keep N:n from LEAST:n { if N < LEAST { result: d{} } result: N } output ${call}`,
      { precision },
    );
  const rare = above('1000d6', 4000);
  expect(run(rare, 'approximate').mean).toBeCloseTo(run(rare, 'exact').mean, 8);
  const stepwise = [4500, 4900, 5200].reduce(above, '1000d6');
  for (const call of [above('1000d6', 5900), stepwise])
    expect(thrownBy(() => run(call, 'approximate')).reason, call).toBe('too-rare-to-rescale');
});

test.each([
  ['a huge repeat', 'output #{1..3:9999999999999}', 'sequence-too-long'],
  ['a huge die', 'output d99999999999', 'too-many-totals'],
  [
    'too many sorted rolls',
    'function: f S:s { result: S + 0 } output [f 100d100]',
    'too-much-work',
  ],
  ['a huge explosion', 'set "explode depth" to 99999999 output [explode d6]', 'too-many-totals'],
])('%s ends in a limit error, and the engine goes on', (_, program, reason) => {
  expect(thrownBy(() => dice.run(program))).toMatchObject({
    code: 'limit',
    reason,
    line: 1,
  });
  expect(first('output 2d6').exactly(7).ways).toBe(6n);
});

test('long chains are not nesting', () => {
  expect(first(`output ${Array(20_000).fill('1').join(' + ')}`).mean).toBe(20_000);
  expect(first(`X: 1 ${'if X = 0 { } else '.repeat(20_000)}{ output 7 }`).mean).toBe(7);
});

test('an unclosed comment is marked where it opens', () => {
  expect(thrownBy(() => dice.run('output 1\n  \\ never closed'))).toMatchObject({
    reason: 'unclosed-comment',
    line: 2,
    column: 3,
  });
});

test('only text is a program', () => {
  expect(thrownBy(() => dice.run(5)).reason).toBe('not-text');
});

test.each(Object.keys(PROGRAM_WORDS))(
  'the examples in %s run exactly, without a note',
  (locale) => {
    const { examples } = PROGRAM_WORDS[locale];
    expect(Object.keys(examples)).toEqual(Object.keys(EXAMPLE_PROGRAMS));
    for (const { text } of Object.values(examples)) {
      const { outputs, notes } = dice.run(text);
      expect(notes, text).toEqual([]);
      expect(outputs.length, text).toBeGreaterThan(1);
      expect(
        outputs.every(({ distribution }) => distribution.exact),
        text,
      ).toBe(true);
    }
  },
);

test('every call that the editor completes is a built-in', () => {
  for (const call of Object.keys(PROGRAM_WORDS.en.builtIns))
    expect(first(`output ${call.replace(/[A-Z]+/g, '1')}`).min, call).toBeGreaterThan(0);
});
