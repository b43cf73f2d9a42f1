import { range } from 'd3-array';
import type { Locale } from '../../i18n/locale.js';
import { argumentError } from '../api/dice-error.js';
import type { Chance, Distribution, Fraction } from '../api/types.js';
import { ChanceSums } from './chance-sums.js';
import { CountSums } from './count-sums.js';
import { reduced, reducedIfShort } from './fractions.js';
import type { JointResult } from './joint-result.js';
import { foldedName } from './named-outcomes.js';
import { meanOf, varianceOf } from './moments.js';
import { quantileOf } from './quantile.js';
import type { DistributionRecord } from './record.js';
import { ratio, type ScaledNumber, ScaledSum, toLog10, toNumber } from './scaled.js';
import { Totals } from './totals.js';

/** Consecutive outcomes, by index: from `from` up to but not including `to`. */
export interface IndexRange {
  from: number;
  to: number;
  /** The totals that were asked about, where they reach further than the outcomes. */
  low?: number;
  high?: number;
}

// The largest error in an approximate chance. Sums of fair dice have an exact median and modes
// regardless.
const GREATEST_ERROR = 1e-12;

export function toChance({ mantissa, exponent }: ScaledNumber, certain: boolean): Chance {
  if (certain) return { value: 1, log10: 0, certain, upperBound: false };
  const [value, log10] = [toNumber(mantissa, exponent), toLog10(mantissa, exponent)];
  return { value: Math.min(value, 1), log10: Math.min(log10, 0), certain, upperBound: false };
}

/** Near 1, the digits that matter are those of the chance of missing: see `allBut`. */
export const isNearCertain = ({ value, certain }: Chance): boolean => value >= 0.75 && !certain;

/** `chance`, with its digits taken from the chance of missing it. */
export const allBut = (chance: Chance, miss: number): Chance => ({
  ...chance,
  value: 1 - miss,
  log10: Math.log1p(-miss) / Math.LN10 + 0,
});

export const atMost = (value: number): Chance => ({
  value,
  log10: Math.log10(value),
  certain: false,
  upperBound: true,
});

/** What a record's totals mean. */
export interface Meaning {
  isCondition?: boolean;
  /** Requires: the totals are the positions in it. */
  names?: string[];
  joint?: JointResult;
  hasRepeat?: boolean;
}

/** Answers queries on a record, in whichever thread holds it. */
export class Result implements Distribution {
  readonly exact: boolean;
  readonly cutoff: number;
  readonly isCondition: boolean;
  declare readonly names?: string[];
  declare readonly joint?: JointResult;
  readonly min: number;
  readonly max: number;
  readonly mean: number;
  readonly variance: number;
  readonly standardDeviation: number;
  readonly median: number;
  /** Not public API: whether `cutoff` may come of play that was stopped. */
  readonly hasRepeat: boolean;

  readonly #record: DistributionRecord;
  readonly #locale: Locale;
  readonly #totals: Totals;
  readonly #chances: ChanceSums;
  #counts: CountSums | undefined;
  #outcomes: Float64Array | undefined;
  #probabilities: Float64Array | undefined;
  #modes: number[] | undefined;
  #exactMean: Fraction | undefined;
  #exactVariance: Fraction | undefined;

  constructor(record: DistributionRecord, locale: Locale, meaning: Meaning = {}) {
    const { isCondition = false, names, joint, hasRepeat = false } = meaning;
    this.#record = record;
    this.#locale = locale;
    this.#totals = new Totals(record);
    this.#chances = new ChanceSums(record);
    this.exact = record.counts !== undefined;
    this.cutoff = record.cutoff;
    this.isCondition = isCondition;
    this.hasRepeat = hasRepeat;
    if (names) this.names = names;
    if (joint) this.joint = joint;
    this.min = names ? NaN : record.lowest;
    this.max = names ? NaN : this.outcomeAt(record.size - 1);
    this.mean = record.mean;
    this.variance = record.variance;
    this.standardDeviation = Math.sqrt(record.variance);
    this.median = record.median;
  }

  get outcomes(): Float64Array {
    return (this.#outcomes ??= new Float64Array(this.size).map((_, index) =>
      this.outcomeAt(index),
    ));
  }

  get probabilities(): Float64Array {
    return (this.#probabilities ??= this.#makeProbabilities());
  }

  get modes(): number[] {
    return (this.#modes ??= this.modeRuns.flatMap(({ from, to }) =>
      range(from, to).map((index) => this.outcomeAt(index)),
    ));
  }

  get modesResolved(): boolean {
    const [first, second] = this.modeRuns;
    return this.resolution === 0 || (!second && (!first || first.to - first.from === 1));
  }

  get medianResolved(): boolean {
    if (this.resolution === 0 || this.names) return true;
    return this.atMost(this.median).value > 0.5 + GREATEST_ERROR;
  }

  get exactMean(): Fraction | undefined {
    const { moments } = this.#record;
    return (this.#exactMean ??= moments && reduced(meanOf(moments)));
  }

  get exactVariance(): Fraction | undefined {
    const { moments } = this.#record;
    return (this.#exactVariance ??= moments && reduced(varianceOf(moments)));
  }

  quantile(p: number): number {
    if (typeof p !== 'number' || !(p >= 0 && p <= 1))
      throw argumentError('not-a-chance', [], this.#locale);
    return this.names ? NaN : quantileOf(this, p);
  }

  exactly(total: number | string): Chance {
    return this.chanceOf(this.indicesOf(total));
  }

  atLeast(total: number): Chance {
    return this.between(total, Infinity);
  }

  atMost(total: number): Chance {
    return this.between(-Infinity, total);
  }

  between(low: number, high: number): Chance {
    return this.chanceOf(this.indicesBetween(this.#checked(low), this.#checked(high)));
  }

  // The members below are not public API. They address outcomes by index, so that the page never
  // builds `outcomes` or `probabilities`.

  /** How many totals are possible. */
  get size(): number {
    return this.#record.size;
  }

  /** Every gap between totals is a multiple of this; 0 if they share no useful measure. */
  get step(): number {
    return this.#record.step;
  }

  /** Of any total; infinite if one has more digits than a double. */
  get largestDenominator(): number {
    return this.#record.largestDenominator;
  }

  /** Approximate chances below this are given as bounds; 0 when none is. */
  get resolution(): number {
    return this.#record.resolution;
  }

  /** Whether every total is written in digits alone, with no sign, point or slash. */
  get isNatural(): boolean {
    const { min, step, size } = this;
    return (
      min >= 0 && Number.isInteger(min) && (size === 1 || (step > 0 && Number.isInteger(step)))
    );
  }

  get modeRuns(): IndexRange[] {
    return this.#totals.modeRuns;
  }

  /** The index of the lowest of the likeliest outcomes. */
  get firstMode(): number {
    return this.#record.modeRuns[0] ?? 0;
  }

  /** How many equally likely rolls there are: in full when exact, and `-Infinity` when not known. */
  get allRolls(): { log10: number; count: bigint | undefined } {
    const { mantissa, exponent } = this.#record.allRolls;
    return { log10: toLog10(mantissa, exponent), count: this.#countSums()?.allRolls };
  }

  /** `exactMean` if its denominator is at most `most`. It never waits for a long one to be reduced. */
  shortMean(most: bigint): Fraction | undefined {
    const { moments } = this.#record;
    return moments && reducedIfShort(meanOf(moments), most);
  }

  /** Whether a stopped explosion could have ended between these totals. */
  isCutOffWithin(low: number, high: number): boolean {
    return Math.max(low, this.#record.truncatedLow) <= Math.min(high, this.#record.truncatedHigh);
  }

  outcomeAt(index: number): number {
    return this.#totals.at(index);
  }

  probabilityAt(index: number): number {
    const row = this.#rowOf(index);
    return toNumber(this.#record.mantissas[row] ?? 0, this.#record.exponents[row] ?? 0);
  }

  scaledChanceAt(index: number): ScaledNumber {
    const row = this.#rowOf(index);
    const { mantissas, exponents } = this.#record;
    return { mantissa: mantissas[row] ?? 0, exponent: exponents[row] ?? 0 };
  }

  /** The bare sum of a range's chances, with no regard to `cutoff` or `resolution`. */
  scaledChanceOf(indices: IndexRange): ScaledSum {
    return this.#sum(indices);
  }

  /** How many possible totals are below `total`. */
  countBelow(total: number): number {
    return this.#totals.countBelow(total);
  }

  /** How many possible totals are `total` or below. */
  countUpTo(total: number): number {
    return this.#totals.countUpTo(total);
  }

  indicesBetween(low: number, high: number): IndexRange {
    const from = this.countBelow(low);
    return { from, to: Math.max(from, this.countUpTo(high)), low, high };
  }

  /** The range that holds this one total or named outcome; empty if it is impossible. */
  indicesOf(outcome: number | string): IndexRange {
    if (typeof outcome !== 'string' || !this.names) {
      const total = this.#checked(outcome);
      return this.indicesBetween(total, total);
    }
    const wanted = foldedName(outcome);
    const index = this.names.findIndex((name) => foldedName(name) === wanted);
    return this.indicesBetween(index, index);
  }

  /** The index of a likeliest total within a range that is not empty. */
  likeliestIn({ from, to }: IndexRange): number {
    return this.#totals.likeliestIn(from, to);
  }

  /** The chance of a range, with its counts when the result is exact. */
  chanceOf(indices: IndexRange): Chance {
    const counts = this.#countSums();
    if (!counts) return this.roughChanceOf(indices);
    const total = counts.allRolls;
    if (indices.to - indices.from <= 1) {
      return {
        ...this.roughChanceOf(indices),
        ways: indices.to > indices.from ? counts.at(this.#rowOf(indices.from)) : 0n,
        total,
      };
    }
    const ways = this.#waysBefore(counts, indices.to) - this.#waysBefore(counts, indices.from);
    return {
      ...toChance(ratio(ways, total), this.#isCertain(indices)),
      ...this.#missBoundOf(indices),
      ways,
      total,
    };
  }

  /** The chance of a range in floating point alone, which is quick at any size. */
  roughChanceOf(indices: IndexRange): Chance {
    const { from, to, low = NaN, high = NaN } = indices;
    // No listed outcome is in the range, but a truncated explosion could reach it: give a bound,
    // not 0.
    if (from === to && this.isCutOffWithin(low, high)) return atMost(this.cutoff);
    const inside = this.#resolved(
      toChance(this.#sum(indices), this.#isCertain(indices)),
      from < to,
    );
    if (!isNearCertain(inside)) return inside;
    const miss = toChance(this.#sumOutside(indices), false).value;
    return { ...allBut(inside, miss), ...this.#missBoundOf(indices) };
  }

  roughChanceOutside(indices: IndexRange): Chance {
    const holdsEveryOutcome = indices.to - indices.from === this.size;
    if (holdsEveryOutcome && !this.#isCertain(indices)) return atMost(this.cutoff);
    return this.#resolved(
      toChance(this.#sumOutside(indices), this.roughChanceOf(indices).log10 === -Infinity),
      !holdsEveryOutcome,
    );
  }

  #checked(total: unknown): number {
    if (typeof total === 'number' && !Number.isNaN(total)) return total;
    throw argumentError('total-not-a-number', [], this.#locale);
  }

  #isCertain(indices: IndexRange): boolean {
    const { from, to, low = this.outcomeAt(0), high = this.outcomeAt(this.size - 1) } = indices;
    return (
      to > from &&
      to - from === this.size &&
      low <= this.#record.truncatedLow &&
      high >= this.#record.truncatedHigh
    );
  }

  #missBoundOf(indices: IndexRange): { missAtMost?: number } {
    return indices.to - indices.from === this.size && !this.#isCertain(indices)
      ? { missAtMost: this.cutoff }
      : {};
  }

  #resolved(chance: Chance, isPossible: boolean): Chance {
    return isPossible && chance.value < this.resolution ? atMost(this.resolution) : chance;
  }

  #sumOutside({ from, to }: IndexRange): ScaledNumber {
    return this.#sum({ from: 0, to: from }, { from: to, to: this.size });
  }

  #sum(...ranges: IndexRange[]): ScaledSum {
    const rows = this.#record.mantissas.length;
    const sum = new ScaledSum();
    for (const { from, to } of ranges) {
      this.#chances.addTo(sum, from, Math.min(to, rows));
      this.#chances.addTo(sum, this.size - to, this.size - Math.max(from, rows));
    }
    return sum;
  }

  #rowOf(index: number): number {
    return index < this.#record.mantissas.length ? index : this.size - 1 - index;
  }

  #countSums(): CountSums | undefined {
    const { counts } = this.#record;
    return (this.#counts ??= counts && new CountSums(counts));
  }

  #waysBefore(counts: CountSums, index: number): bigint {
    if (index === 0 || index === this.size) return index === 0 ? 0n : counts.allRolls;
    return index <= this.#record.mantissas.length
      ? counts.before(index)
      : counts.allRolls - counts.before(this.size - index);
  }

  #makeProbabilities(): Float64Array {
    const { mantissas, exponents, size, isMirrored } = this.#record;
    const probabilities = new Float64Array(size);
    for (let row = 0; row < mantissas.length; row++) {
      const value = toNumber(mantissas[row] ?? 0, exponents[row] ?? 0);
      // Most of a wide result underflows, and memory that is never written costs nothing.
      if (value > 0) probabilities[row] = probabilities[isMirrored ? size - 1 - row : row] = value;
    }
    return probabilities;
  }
}
