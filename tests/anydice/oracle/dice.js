// A die is `{ count, faces }`, and `faces` maps each outcome of one member to its weight.
import { gcd } from '../../support/oracles.js';

/** Thrown where listing would take too long, or numbers come near the engine's limits. */
export class TooLarge extends Error {}

let stepsLeft = 0;
export const allowSteps = (steps) => (stepsLeft = steps);
export function spend(steps) {
  stepsLeft -= Number(steps);
  if (stepsLeft < 0) throw new TooLarge();
}

export function small(number) {
  if (Math.abs(Number(number)) > 2 ** 40) throw new TooLarge();
  return number;
}

export const ascending = (a, b) => (a < b ? -1 : Number(a > b));
export const sumOf = (numbers) => numbers.reduce((sum, number) => sum + number, 0n);

function tally(pairs) {
  const weights = new Map();
  for (const [key, weight] of pairs) {
    spend(1 + weight.toString(16).length / 8);
    weights.set(key, (weights.get(key) ?? 0n) + weight);
  }
  return weights;
}

export const EMPTY = { count: 0n, faces: new Map() };
export const isDie = (value) => value.faces !== undefined;
export const isEmpty = (value) => isDie(value) && value.faces.size === 0;
export const dieOf = (pairs) => ({ count: 1n, faces: tally(pairs) });
export const uniform = (faces) => (faces.length ? dieOf(faces.map((face) => [face, 1n])) : EMPTY);
export const numberOf = (value) => (Array.isArray(value) ? sumOf(value) : value);
export const asDie = (value) => (isDie(value) ? value : uniform([numberOf(value)]));

function* pairsOf(first, second, operation) {
  for (const [a, weight] of first)
    for (const [b, other] of second) yield [operation(a, b), weight * other];
}

/** Its totals with their weights, ascending. */
export function totalsOf(value) {
  const { count, faces } = asDie(value);
  let totals = faces;
  for (let i = 1n; i < count; i++) totals = tally(pairsOf(totals, faces, (a, b) => a + b));
  return [...totals].sort(([a], [b]) => ascending(a, b));
}

export const combined = (a, b, operation) => dieOf(pairsOf(totalsOf(a), totalsOf(b), operation));

/** Every roll of the pools together, each from its highest die, with its weight. */
export function rollsOf(...pools) {
  const facesIn = (key) => key.split(' ').filter(Boolean).map(BigInt);
  const joined = (key, face) => [...facesIn(key), face].sort(ascending).reverse().join(' ');
  let rolls = new Map([['', 1n]]);
  for (const { count, faces } of pools) {
    for (let i = 0n; i < count; i++) {
      spend(i * BigInt(rolls.size));
      rolls = tally(pairsOf(rolls, faces, joined));
    }
  }
  return [...rolls].map(([key, weight]) => [facesIn(key), weight]);
}

/** One of the values, chosen by weight. Empty dice are left out. */
export function mixture(cases) {
  const kept = cases
    .filter(([value]) => !isEmpty(value))
    .map(([value, weight]) => [totalsOf(value), weight]);
  if (kept.length === 0) return EMPTY;
  const rollsIn = (totals) => sumOf(totals.map(([, weight]) => weight));
  const common = kept
    .map(([totals]) => rollsIn(totals))
    .reduce((multiple, rolls) => (multiple / gcd(multiple, rolls)) * rolls);
  return dieOf(
    kept.flatMap(([totals, weight]) => {
      const scale = (weight * common) / rollsIn(totals);
      return totals.map(([total, ways]) => [total, ways * scale]);
    }),
  );
}
