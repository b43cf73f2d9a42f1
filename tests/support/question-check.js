// Holds the engine's answer to a question to the oracle's, from expected-answer.js.
import assert from 'node:assert/strict';
import { marginOf } from './expected-answer.js';
import { Fraction, sumOf } from './fraction.js';
import { sorted } from './pool-oracle.js';
import { isCondition, mayStopExplosions, promisedTotal } from './question-facts.js';
import { Text, isText, namesIn } from './text-oracle.js';

const WAYS = {
  exactly: { precision: 'exact' },
  'by plain methods': { precision: 'exact', [Symbol.for('pipsum.plainMethods')]: true },
  approximately: { precision: 'approximate' },
};

// What doubles may lose in a sum of chances.
const ROUNDING = 1e-14;

function assertAtMost(actual, expected, message) {
  if (!(actual <= expected)) throw new assert.AssertionError({ actual, expected, message });
}

const assertNear = (actual, expected, message) =>
  assertAtMost(Math.abs(actual - expected), 1e-9 * Math.max(1, Math.abs(expected)), message);

const fractionText = (fraction) => fraction && `${fraction.numerator}/${fraction.denominator}`;
const labelsOf = (result) => result.names ?? [...result.outcomes];
const sidesOf = (result) => (result.joint ? [result.joint.first, result.joint.second] : [result]);

// A table is a Map to chances from outcomes, or pairs of them, in words.
const wordsOf = (outcomes) =>
  outcomes.map((outcome) => (outcome instanceof Fraction ? outcome.toNumber() : outcome)).join(' ');
const rowOf = (labels, chance) => [
  wordsOf(labels.map((label) => (typeof label === 'string' ? new Text(label) : label))),
  chance,
];
const tableOf = (listing) =>
  new Map(listing.map(([outcome, chance]) => [wordsOf([outcome].flat()), chance]));
const rowsOf = (result) =>
  new Map(labelsOf(result).map((label) => rowOf([label], result.exactly(label))));

function cellsOf(joint) {
  const cells = labelsOf(joint.first).flatMap((a) =>
    labelsOf(joint.second).map((b) => rowOf([a, b], joint.exactly(a, b))),
  );
  // Where something was cut off, a cell that no roll reaches is given as a bound.
  return new Map(cells.filter(([, { value, upperBound }]) => value > 0 && !upperBound));
}

/** Each table of the engine's, with the oracle's. */
function tablesOf(result, results) {
  const margin = (side) => tableOf(marginOf(results, side));
  const tables = { chances: [rowsOf(result), margin(0)] };
  if (!result.joint) return tables;
  const { first, second } = result.joint;
  return {
    ...tables,
    'first margin': [rowsOf(first), margin(0)],
    'second margin': [rowsOf(second), margin(1)],
    cells: [cellsOf(result.joint), tableOf(results)],
  };
}

/** The most by which two tables differ on the chance of any event: their total variation. */
function distance(actual, expected) {
  const gaps = [...new Set([...actual.keys(), ...expected.keys()])].map((key) =>
    Math.abs((actual.get(key)?.value ?? 0) - (expected.get(key)?.toNumber() ?? 0)),
  );
  return gaps.reduce((sum, gap) => sum + gap, 0) / 2;
}

function checkChances(result, results) {
  for (const [name, [actual, expected]] of Object.entries(tablesOf(result, results))) {
    const words = (table, chanceText) =>
      Array.from(table, ([key, chance]) => (result.exact ? `${key}: ${chanceText(chance)}` : key))
        .sort()
        .join(', ');
    const reduced = ({ ways, total }) => new Fraction(ways, total);
    assert.equal(words(actual, reduced), words(expected, String), name);
    assertAtMost(distance(actual, expected), 1e-12, `the error of the ${name}`);
  }
}

const meanOf = (listing, figure) =>
  sumOf(listing.map(([outcome, chance]) => figure(outcome).times(chance)));

function covarianceOf(results, a, b) {
  const [first, second] = [a, b].map((side) => meanOf(results, (result) => result[side]));
  return meanOf(results, (result) => result[a].times(result[b])).minus(first.times(second));
}

const figuresOf = (results, side) => ({
  mean: meanOf(results, (result) => result[side]),
  variance: covarianceOf(results, side, side),
});

function checkFigures(result, { mean, variance }, areExact) {
  assertNear(result.mean, mean.toNumber(), 'the error of the mean');
  assertNear(result.variance, variance.toNumber(), 'the error of the variance');
  assert.deepEqual(
    [result.exactMean, result.exactVariance].map(fractionText),
    [mean, variance].map((figure) => (areExact ? fractionText(figure) : undefined)),
    'exact mean and variance',
  );
}

function checkNames(result, names) {
  assert.deepEqual(result.names, names, 'names');
  assert.deepEqual([...result.outcomes], [...names.keys()], 'positions');
  const { mean, variance, min, max, median, exactMean } = result;
  assert.deepEqual([mean, variance, min, max, median], Array(5).fill(NaN), 'figures of names');
  assert.equal(exactMean, undefined, 'exact mean of names');
}

function checkCorrelation({ correlation }, results) {
  const [isNamed, covariance] = [
    results[0][0].some(isText),
    (...sides) => covarianceOf(results, ...sides).toNumber(),
  ];
  const expected = isNamed
    ? NaN
    : covariance(0, 1) / Math.sqrt(covariance(0, 0) * covariance(1, 1));
  if (Number.isNaN(expected)) assert.equal(correlation, NaN, 'correlation');
  else assertNear(correlation, expected, 'the error of the correlation');
}

/** Checks a result that should be just what the oracle lists. */
function checkListed(result, results, text, { tree, isEndless }) {
  checkChances(result, results);
  sidesOf(result).forEach((margin, side) => {
    const outcomes = sorted(marginOf(results, side).map(([outcome]) => outcome));
    if (isText(outcomes[0])) return checkNames(margin, namesIn(text, outcomes));
    const totals = outcomes.map((total) => total.toNumber());
    assert.deepEqual(labelsOf(margin), totals, 'totals');
    // The figures of `turns` itself are those of endless play.
    if (isEndless && isTurns(tree, side)) return;
    checkFigures(margin, figuresOf(results, side), margin.exact && margin.cutoff === 0);
  });
  // What is cut off may make a margin vary by less than doubles can resolve.
  const isFaint = isEndless && sidesOf(result).some(({ variance }) => variance < 1e-6);
  if (result.joint && !isFaint) checkCorrelation(result.joint, results);
}

const isTurns = ({ result }, side) =>
  (result.kind === 'joint' ? [result.first, result.second][side] : result).name === 'turns';

function checkEndless(result, member, text) {
  const { results, stopped, endlessFigures } = member;
  for (const [name, tables] of Object.entries(tablesOf(result, results)))
    assertAtMost(
      distance(...tables),
      1.001 * result.cutoff + ROUNDING,
      `${name} beyond the cutoff`,
    );
  for (const margin of sidesOf(result).filter(({ names }) => names))
    checkNames(
      margin,
      namesIn(
        text,
        margin.names.map((name) => new Text(name)),
      ),
    );
  if (endlessFigures) checkFigures(result, endlessFigures, result.exact);
  // The engine may see that what grows without end does not matter, and be exact.
  if (!stopped || result.cutoff === 0) return;
  assertAtMost(result.cutoff, 1e-12, 'cutoff');
  assertAtMost(stopped.rests[0].toNumber(), result.cutoff * (1 + 1e-9), 'what is cut off');
  checkListed(result, stopped.results, text, member);
}

function checkMember(result, member, text) {
  const { tree, results, isEndless } = member;
  assert.equal(sidesOf(result).length, results[0][0].length, 'margins');
  for (const { cutoff } of sidesOf(result))
    assert.equal(cutoff, result.cutoff, "a margin's cutoff");
  if (!isEndless && !mayStopExplosions(tree)) assert.equal(result.cutoff, 0, 'cutoff');
  if (isEndless) checkEndless(result, member, text);
  else checkListed(result, results, text, member);
  const [condition, total] = [isCondition(tree), promisedTotal(tree)];
  if (condition !== undefined) assert.equal(result.isCondition, condition, 'isCondition');
  if (total !== undefined && result.exact)
    assert.equal(result.exactly(result.outcomes[0]).total, total, 'total');
}

function attempt(dice, { tree, text, explodeDepth }, way) {
  const options = { explodeDepth, ...way };
  try {
    if (tree.items?.some(({ range }) => range)) return dice.sweep(text, options);
    const distribution = dice.evaluate(text, options);
    return { outputs: [{ values: {}, distribution }], reading: distribution.reading };
  } catch (error) {
    return { error };
  }
}

function check(dice, question, way) {
  const { answer, text } = question;
  const { error, outputs, reading } = attempt(dice, question, way);
  const refusal = error && (error.code ?? error.name);
  assert.equal(refusal, answer === 'invalid' ? answer : undefined, error?.message ?? 'no error');
  if (error) return;
  assert.doesNotMatch(reading, /undefined|NaN/);
  const grid = (members) => members.map(({ values }) => Object.entries(values).join(' '));
  assert.deepEqual(grid(outputs), grid(answer), 'values');
  outputs.forEach(({ distribution }, i) => {
    if (way.precision === 'exact') assert.ok(distribution.exact, 'exact');
    checkMember(distribution, answer[i], text);
  });
}

/** How the engine's answer is wrong, in words, or undefined. */
export function disagreementOf(dice, question) {
  for (const [name, way] of Object.entries(WAYS)) {
    try {
      check(dice, question, way);
    } catch (error) {
      if (!(error instanceof assert.AssertionError)) throw error;
      const { message, actual, expected } = error;
      return [
        question.text,
        `${name}, at explodeDepth ${question.explodeDepth}: ${message.split('\n')[0]}`,
        `engine: ${String(actual).slice(0, 500)}`,
        `oracle: ${String(expected).slice(0, 500)}`,
      ].join('\n  ');
    }
  }
}
