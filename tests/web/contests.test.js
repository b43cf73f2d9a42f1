import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { load } from '../../dist/lib/index.js';
import { JobClient } from '../../web/engine/workers/job-client.ts';
import { LiveContests } from '../../web/page/calculate/live-contests.ts';
import { log10Of, seeded, waysUpTo } from '../support/oracles.js';
import { DEPTH, RandomRolls } from '../support/roll-oracle.js';

const dice = await load();

const contender = (name, options) => ({ name, result: dice.evaluate(name, options) });

async function answerOf(live) {
  await vi.waitUntil(() => live.status.is === 'answered', { timeout: 60_000, interval: 1 });
  return live.status.contests;
}

async function contestOf(first, second, options) {
  const live = new LiveContests(() => {});
  live.setRolls([contender(first, options), contender(second, options)]);
  return (await answerOf(live))[0];
}

function spyOnEngine() {
  const ask = vi.spyOn(JobClient.prototype, 'ask');
  onTestFinished(() => ask.mockRestore());
  return ask;
}

const waysOf = ({ chances }) => chances.map(({ ways }) => Number(ways));

test('random rolls agree with setting every throw against every other', async () => {
  const ask = spyOnEngine();
  const rolls = new RandomRolls(seeded(7));
  let counted = 0;
  for (let round = 0; round < 300; round++) {
    const [[first, ours], [second, theirs]] = [rolls.dice(), rolls.dice()];
    const expected = [0, 1, 2].map(() => [0n, 1n]);
    for (const [a, [p, q]] of ours)
      for (const [b, [r, s]] of theirs) {
        const order = 1 - Math.sign(a - b);
        const [top, bottom] = expected[order];
        expected[order] =
          bottom % (q * s) === 0n
            ? [top + p * r * (bottom / (q * s)), bottom]
            : [top * q * s + p * r * bottom, bottom * q * s];
      }
    const { exact, chances } = await contestOf(first, second, { explodeDepth: DEPTH });
    const pair = `${first} against ${second}`;
    expect(exact, pair).toBe(true);
    chances.forEach(({ value, certain, upperBound, ways, total }, order) => {
      const [top, bottom] = expected[order];
      expect(upperBound ? 0 : value, pair).toBeCloseTo(Number((top << 64n) / bottom) / 2 ** 64, 14);
      if (certain) expect(top, pair).toBe(bottom);
      if (ways === undefined) return;
      expect(ways * bottom, pair).toBe(top * total);
      counted++;
    });
  }
  expect(counted).toBeGreaterThan(600);
  expect(ask).not.toHaveBeenCalled();
});

test.each(['exact', 'approximate'])(
  'a chance below any double keeps its digits: %s',
  async (precision) => {
    // Turning the second roll's dice over, 1000d6 − 1000d6 is 2000d6 − 7000.
    const [fewer, upTo] = [2099, 2100].map((total) => waysUpTo(2000, 6, total));
    const { exact, chances } = await contestOf('1000d6 + 4900', '1000d6', { precision });
    const all = 2000 * Math.log10(6);
    expect(exact).toBe(precision === 'exact');
    expect(chances[0]).toMatchObject({ value: 1, certain: false });
    expect(chances[1].log10).toBeCloseTo(log10Of(upTo - fewer) - all, 9);
    expect(chances[2].log10).toBeCloseTo(log10Of(fewer) - all, 9);
  },
);

test('rolls that cannot meet are certain, unless an explosion was stopped', async () => {
  expect((await contestOf('d6 + 6', 'd6')).chances).toMatchObject([
    { certain: true, ways: 36n },
    { log10: -Infinity, ways: 0n },
    { log10: -Infinity, ways: 0n },
  ]);
  const { cutoff } = dice.evaluate('d6!');
  expect((await contestOf('1000', 'd6!')).chances).toMatchObject([
    { certain: false, missAtMost: cutoff },
    { upperBound: true, value: cutoff },
    { upperBound: true, value: cutoff },
  ]);
});

describe('fractions', () => {
  test('tie when they are equal, without the engine', async () => {
    const ask = spyOnEngine();
    // 1/3, 2/3 and 1, against 1/6 to 1.
    expect(waysOf(await contestOf('d3 / 3', 'd6 / 6'))).toEqual([9, 3, 6]);
    expect(ask).not.toHaveBeenCalled();
  });

  test.each([
    ['d2 / 3', '0.333333333333333 + 0.3 / 10^15', [2, 0, 0]],
    ['d2 * 0 + 1', '1 + 1 / 10^15 / 10^15', [0, 0, 1]],
    ['1000000001 / 1000000000', '1000000002 / 1000000001', [1, 0, 0]],
  ])('do not tie when only their doubles are equal: %s and %s', async (first, second, ways) => {
    expect(dice.evaluate(first).min).toBe(dice.evaluate(second).min);
    const shares = (counts) => counts.map((count) => count / counts.reduce((a, b) => a + b));
    expect(shares(waysOf(await contestOf(first, second)))).toEqual(shares(ways));
  });
});

test('an edit to one roll keeps the contests of the others', async () => {
  const [a, b, c, d] = ['d4', 'd6', 'd8', 'd2'].map((name) => contender(name));
  const live = new LiveContests(() => {});
  live.setRolls([a, b, c]);
  const [before] = await answerOf(live);
  live.setRolls([a, b, d]);
  const after = await answerOf(live);
  expect(after[0]).toBe(before);
  expect(after.map(waysOf)).toEqual([
    [6, 4, 14],
    [5, 2, 1],
    [9, 2, 1],
  ]);
});

test('long work pauses, can be cancelled, and can be started again', async () => {
  // Every reading of the clock ends a slice, however fast the machine is.
  let now = 0;
  const [first, second] = [contender('d100000'), contender('d100000')];
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 200));
  onTestFinished(() => clock.mockRestore());
  const live = new LiveContests(() => {});
  live.setRolls([first, second]);
  live.cancel();
  expect(live.status.is).toBe('cancelled');
  await live.start();
  expect(live.status.contests[0].chances.map(({ value }) => value)).toEqual(
    [0.499995, 0.00001, 0.499995].map((chance) => expect.closeTo(chance, 10)),
  );
});
