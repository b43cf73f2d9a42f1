import { expect, test } from 'vitest';
import { load } from '../../dist/lib/index.js';
import { readQuestion } from '../../web/chart/data/question.ts';
import { WORDS } from '../../web/i18n/words.ts';

const dice = await load();
const answerTo = (kind, percent, result) =>
  readQuestion(kind, [percent]).describe(WORDS.en, result);

test.each(['3d6', 'd10', 'd20/4-3', '2d{1,100}'])(
  'each percent of %s gets the best total that meets it',
  (roll) => {
    const result = dice.evaluate(roll);
    for (let percent = 1; percent <= 100; percent++) {
      const meets = ({ ways, total }) => 100n * ways >= BigInt(percent) * total;
      const totalOf = (kind) => readQuestion(kind, [String(percent)]).thresholdIn(result).total;
      expect(totalOf('reached')).toBe(
        result.outcomes.findLast((total) => meets(result.atLeast(total))),
      );
      expect(totalOf('not-exceeded')).toBe(
        result.outcomes.find((total) => meets(result.atMost(total))),
      );
    }
  },
);

test.each(['12.5', ' 12.50 % ', '１２．５％', '+12。5', '25/2', '25 / 2%'])(
  '%j is one in eight',
  (percent) => {
    expect(answerTo('reached', percent, dice.sum(1, 8))).toBe('at least 8');
  },
);

test.each([
  ['0', 'notAPercent'],
  ['-5', 'notAPercent'],
  ['100.1', 'notAPercent'],
  ['12,5', 'comma'],
  ['%', 'empty'],
])('%j is refused', (percent, problem) => {
  expect(readQuestion('reached', [percent])).toEqual({ field: 0, problem });
});

test('a total is marked when approximate chances or a cut-off cannot settle it', () => {
  const rough = dice.sum(1, 10, { precision: 'approximate' });
  expect(answerTo('reached', '90', rough)).toBe('at least ≈ 2');
  expect(answerTo('reached', '85', rough)).toBe('at least 2');
  const exploding = dice.evaluate('d6!');
  expect(answerTo('reached', '50', exploding)).toBe('at least 4');
  expect(answerTo('not-exceeded', '100', exploding)).toBe(`at most ≈ ${exploding.max}`);
});
