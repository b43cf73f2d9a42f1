import { outcomeAt } from '../../chart/data/kinds.js';
import type { Chance } from '../../engine/api/types.js';
import type { Result } from '../../engine/results/result.js';
import { entryAt, withMembers } from './entries.js';
import type { Format } from './format.js';

const jsonChance = ({ ways, value, log10, upperBound }: Chance): object => ({
  ways: ways?.toString(),
  chance: value,
  log10,
  ...(upperBound && { upperBound }),
});

const answerOf = (result: Result): object =>
  result.isCondition ? { isCondition: true, yes: jsonChance(result.exactly(1)) } : {};

function figuresOf(result: Result): object {
  const { names, min, max, mean, variance, standardDeviation, median, medianResolved } = result;
  return names
    ? { names }
    : { min, max, mean, variance, standardDeviation, median, medianResolved };
}

function summaryOf(result: Result): object {
  const { exact, cutoff, joint } = result;
  const common = { exact, cutoff, allRolls: (joint?.pairs ?? result).allRolls.count?.toString() };
  if (!joint) return { ...answerOf(result), ...common, ...figuresOf(result) };
  const [first, second] = [joint.first, joint.second].map((side) => ({
    ...answerOf(side),
    ...figuresOf(side),
  }));
  const { correlation } = joint;
  return { ...common, first, second, ...(!Number.isNaN(correlation) && { correlation }) };
}

export const json: Format = (rolls) => ({
  extension: 'json',
  type: 'application/json',
  rolls: withMembers(rolls),
  start: '{"rolls":[',
  beforeRoll({ name, result, index, outOfDate, values }, position) {
    const figures = JSON.stringify({
      roll: name,
      values,
      ...(index !== undefined && { output: index + 1 }),
      ...(outOfDate && { outOfDate }),
      ...summaryOf(result),
    });
    const list = result.joint ? 'pairs' : result.names ? 'outcomes' : 'totals';
    return `${position > 0 ? ',' : ''}\n${figures.slice(0, -1)},"${list}":[`;
  },
  row({ result }, index, isFirst) {
    const { sides, source } = entryAt(result, index);
    const [first, second] = sides.map((side) => outcomeAt(...side));
    const outcome = result.joint
      ? { first, second }
      : result.names
        ? { name: first }
        : { total: first };
    const chance = jsonChance(source.exactly(source.outcomeAt(index)));
    return `${isFirst ? '' : ','}\n${JSON.stringify({ ...outcome, ...chance })}`;
  },
  afterRoll: '\n]}',
  end: '\n]}\n',
});
