// How often one roll beats, ties with and loses to another, which is thrown apart from it.
import type { Chance } from '../api/types.js';
import { allBut, atMost, isNearCertain, type Result, toChance } from './result.js';
import { type ScaledNumber, ScaledSum, toNumber } from './scaled.js';

export interface Contest {
  exact: boolean;
  /** That the first roll is higher, that they are equal, and that it is lower. */
  chances: Chance[];
}

/** From here on counts are too long to read, so they are left out. */
const TOO_MANY_TO_COUNT = 1_000_000_000n;

const STEPS_PER_PAUSE = 16_384;
const MANTISSA_BITS = 400;
const [LEAST_MANTISSA, MOST_MANTISSA] = [2 ** -MANTISSA_BITS, 2 ** MANTISSA_BITS];

function addProduct(sum: ScaledSum, a: ScaledNumber, b: ScaledNumber): void {
  const [product, exponent] = [a.mantissa * b.mantissa, a.exponent + b.exponent];
  if (product < LEAST_MANTISSA) sum.add(product * MOST_MANTISSA, exponent - MANTISSA_BITS);
  else if (product > MOST_MANTISSA) sum.add(product * LEAST_MANTISSA, exponent + MANTISSA_BITS);
  else sum.add(product, exponent);
}

/** A place among a roll's totals, which only moves up. */
class Cursor {
  /** The chance of the totals that it has passed. */
  readonly passed: ScaledSum;
  index: number;

  constructor(
    private readonly roll: Result,
    lowest: number,
  ) {
    this.index = roll.countBelow(lowest);
    this.passed = roll.scaledChanceOf({ from: 0, to: this.index });
  }

  get total(): number {
    return this.roll.outcomeAt(this.index);
  }

  get rest(): ScaledNumber {
    return this.roll.scaledChanceOf({ from: this.index, to: this.roll.size });
  }

  /** Gives the chance of the total that it leaves. */
  take(): ScaledNumber {
    return this.roll.scaledChanceAt(this.index++);
  }
}

const NO_CHANCE: ScaledNumber = { mantissa: 0, exponent: 0 };

/**
 * Merges the two lists of totals where they overlap. Each total wins against those that the other
 * roll has passed. Nothing is subtracted, so a tiny chance keeps its digits.
 */
function* sumChances(
  first: Result,
  second: Result,
): Generator<number, { sums: ScaledSum[]; canTie: boolean }> {
  const lowest = Math.max(first.min, second.min);
  const [a, b] = [new Cursor(first, lowest), new Cursor(second, lowest)];
  const [wins, ties, losses] = [new ScaledSum(), new ScaledSum(), new ScaledSum()];
  let canTie = false;
  for (let steps = 1; a.index < first.size && b.index < second.size; steps++) {
    const [ours, theirs] = [a.total, b.total];
    const ofOurs = ours <= theirs ? a.take() : NO_CHANCE;
    const ofTheirs = theirs <= ours ? b.take() : NO_CHANCE;
    canTie ||= ours === theirs;
    addProduct(wins, ofOurs, b.passed);
    addProduct(ties, ofOurs, ofTheirs);
    addProduct(losses, ofTheirs, a.passed);
    a.passed.add(ofOurs.mantissa, ofOurs.exponent);
    b.passed.add(ofTheirs.mantissa, ofTheirs.exponent);
    if (steps % STEPS_PER_PAUSE === 0) yield Math.max(a.index / first.size, b.index / second.size);
  }
  addProduct(wins, a.rest, b.passed);
  addProduct(losses, b.rest, a.passed);
  return { sums: [wins, ties, losses], canTie };
}

/** Requires: both are exact, with few rolls between them, so that the shorter has few totals. */
function countWays(first: Result, second: Result, total: bigint): bigint[] {
  if (first.size > second.size) return countWays(second, first, total).reverse();
  let [wins, ties] = [0n, 0n];
  for (let index = 0; index < first.size; index++) {
    const { ways = 0n } = first.chanceOf({ from: index, to: index + 1 });
    const equal = second.indicesOf(first.outcomeAt(index));
    wins += ways * (second.chanceOf({ from: 0, to: equal.from }).ways ?? 0n);
    ties += ways * (second.chanceOf(equal).ways ?? 0n);
  }
  return [wins, ties, total - wins - ties];
}

/**
 * Whether two totals are equal whenever their doubles are, as 1/3 and 0.3333333333333333 are not.
 * Different fractions are at least 1 / (the product of their denominators) apart.
 */
export function doublesTellApart(first: Result, second: Result): boolean {
  const reach = Math.min(...[first, second].map(({ min, max }) => Math.max(-min, max)));
  const denominators = first.largestDenominator * second.largestDenominator;
  return denominators === 1 || denominators * reach * Number.EPSILON < 0.5;
}

/** From the engine's comparison, whose totals are 1, 0 and −1. */
export function contestFrom(comparison: Result): Contest {
  const chances = [1, 0, -1].map((order): Chance => {
    const { ways, total, ...chance } = comparison.exactly(order);
    return (total ?? Infinity) < TOO_MANY_TO_COUNT ? { ...chance, ways, total } : chance;
  });
  return { exact: comparison.exact, chances };
}

/**
 * Pauses now and then, with the fraction that is done.
 * Requires: both have totals, which `doublesTellApart`.
 * Cost: linear in the totals where the two overlap.
 */
export function* contestOf(first: Result, second: Result): Generator<number, Contest> {
  const { sums, canTie } = yield* sumChances(first, second);
  const isPossible = [first.max > second.min, canTie, first.min < second.max];
  // As `of_both` in wasm/roll/bounds.h. Had either roll not been stopped, anything could have come.
  const cutoff = Math.min(1, first.cutoff + second.cutoff);
  const resolution = Math.max(first.resolution, second.resolution);
  const values = sums.map(({ mantissa, exponent }) => toNumber(mantissa, exponent));

  const chances = sums.map((sum, order): Chance => {
    if (!isPossible[order]) return cutoff > 0 ? atMost(cutoff) : toChance(NO_CHANCE, false);
    const isAlone = isPossible.filter(Boolean).length === 1;
    const chance = toChance(sum, isAlone && cutoff === 0);
    if (chance.value < resolution) return atMost(resolution);
    if (!isNearCertain(chance)) return chance;
    const miss = values.reduce((all, value, other) => (other === order ? all : all + value), 0);
    return { ...allBut(chance, miss), ...(isAlone && { missAtMost: cutoff }) };
  });

  const exact = first.exact && second.exact;
  const total = (first.allRolls.count ?? 0n) * (second.allRolls.count ?? 0n);
  if (!exact || total >= TOO_MANY_TO_COUNT) return { exact, chances };
  const counts = countWays(first, second, total);
  return {
    exact,
    chances: chances.map((chance, order) => ({ ...chance, ways: counts[order] ?? 0n, total })),
  };
}
