import type { Locale } from '../i18n/locale.js';
import { ChanceSums } from './chance-sums.js';
import { CountSums } from './count-sums.js';
import { argumentError } from './dice-error.js';
import type { DistributionRecord } from './record.js';
import { ratio, type Scaled, ScaledSum, toLog10, toNumber } from './scaled.js';
import type { Chance, Distribution } from './types.js';

/** Consecutive outcomes, by position: from `from` up to but not including `to`. */
export interface Run {
  from: number;
  to: number;
}

function toChance({ mantissa, exponent }: Scaled, certain: boolean): Chance {
  if (certain) return { value: 1, log10: 0, certain, upperBound: false };
  const [value, log10] = [toNumber(mantissa, exponent), toLog10(mantissa, exponent)];
  return { value: Math.min(value, 1), log10: Math.min(log10, 0), certain, upperBound: false };
}

/** Answers queries on a record, in whichever thread holds it. */
export class Result implements Distribution {
  readonly exact: boolean;
  readonly cutoff = 0;
  readonly min: number;
  readonly max: number;
  readonly mean: number;
  readonly variance: number;
  readonly standardDeviation: number;
  readonly median: number;

  readonly #record: DistributionRecord;
  readonly #locale: Locale;
  readonly #chances: ChanceSums;
  #counts: CountSums | undefined;
  #outcomes: Float64Array | undefined;
  #probabilities: Float64Array | undefined;
  #modes: number[] | undefined;

  constructor(record: DistributionRecord, locale: Locale) {
    this.#record = record;
    this.#locale = locale;
    this.#chances = new ChanceSums(record.mantissas, record.exponents);
    this.exact = record.counts !== undefined;
    this.min = record.lowest;
    this.max = this.outcomeAt(record.size - 1);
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
    return (this.#modes ??= Array.from({ length: this.modeCount }, (_, nth) => this.modeAt(nth)));
  }

  exactly(total: number): Chance {
    return this.between(total, total);
  }

  atLeast(total: number): Chance {
    return this.between(total, Infinity);
  }

  atMost(total: number): Chance {
    return this.between(-Infinity, total);
  }

  between(low: number, high: number): Chance {
    if ([low, high].some((total) => typeof total !== 'number' || Number.isNaN(total))) {
      throw argumentError('total-not-a-number', [], this.#locale);
    }
    return this.chanceOf(this.runBetween(low, high));
  }

  // The rest is for the page, which works by position so that it never needs the large arrays.

  /** How many totals are possible. */
  get size(): number {
    return this.#record.size;
  }

  get modeCount(): number {
    return this.#record.highestMode - this.#record.lowestMode + 1;
  }

  /** How many equally likely rolls there are, in full when the result is exact. */
  get allRolls(): { log10: number; count: bigint | undefined } {
    const { mantissa, exponent } = this.#record.allRolls;
    return { log10: toLog10(mantissa, exponent), count: this.#countSums()?.allRolls };
  }

  modeAt(nth: number): number {
    return this.#record.lowestMode + nth;
  }

  outcomeAt(index: number): number {
    return this.#record.lowest + index;
  }

  /** How many possible totals are below `total`. */
  countBelow(total: number): number {
    return Math.min(Math.max(Math.ceil(total) - this.min, 0), this.size);
  }

  /** How many possible totals are `total` or below. */
  countUpTo(total: number): number {
    return Math.min(Math.max(Math.floor(total) - this.min + 1, 0), this.size);
  }

  runBetween(low: number, high: number): Run {
    const from = this.countBelow(low);
    return { from, to: Math.max(from, this.countUpTo(high)) };
  }

  /** The position of a likeliest total within a run that is not empty. */
  likeliestIn({ from, to }: Run): number {
    return Math.min(Math.max(this.#record.lowestMode - this.min, from), to - 1);
  }

  /** The chance of a run, with its counts when the result is exact. */
  chanceOf(run: Run): Chance {
    const counts = this.#countSums();
    if (!counts) return this.roughChanceOf(run);
    const total = counts.allRolls;
    if (run.to - run.from === 1) {
      return { ...this.roughChanceOf(run), ways: counts.at(this.#rowOf(run.from)), total };
    }
    const ways = this.#waysBefore(counts, run.to) - this.#waysBefore(counts, run.from);
    return { ...toChance(ratio(ways, total), ways === total), ways, total };
  }

  /** The chance of a run in floating point alone, which is quick at any size. */
  roughChanceOf({ from, to }: Run): Chance {
    const inside = toChance(this.#sum({ from, to }), to - from === this.size);
    if (inside.value < 0.75 || inside.certain) return inside;
    // Near 1, the digits that matter are those of the chance of missing.
    const miss = this.roughChanceOutside({ from, to }).value;
    return { ...inside, value: 1 - miss, log10: Math.log1p(-miss) / Math.LN10 };
  }

  roughChanceOutside({ from, to }: Run): Chance {
    return toChance(this.#sum({ from: 0, to: from }, { from: to, to: this.size }), from === to);
  }

  #sum(...runs: Run[]): Scaled {
    const rows = this.#record.mantissas.length;
    const sum = new ScaledSum();
    for (const { from, to } of runs) {
      this.#chances.addTo(sum, from, Math.min(to, rows));
      this.#chances.addTo(sum, this.size - to, this.size - Math.max(from, rows));
    }
    return sum;
  }

  #rowOf(index: number): number {
    return Math.min(index, this.size - 1 - index);
  }

  #countSums(): CountSums | undefined {
    const { counts } = this.#record;
    return (this.#counts ??= counts && new CountSums(counts));
  }

  #waysBefore(counts: CountSums, index: number): bigint {
    if (index === 0 || index === this.size) return index === 0 ? 0n : counts.allRolls;
    const after = this.size - index;
    return index <= after ? counts.before(index) : counts.allRolls - counts.before(after);
  }

  #makeProbabilities(): Float64Array {
    const { mantissas, exponents, size } = this.#record;
    const probabilities = new Float64Array(size);
    for (let row = 0; row < mantissas.length; row++) {
      const value = toNumber(mantissas[row] ?? 0, exponents[row] ?? 0);
      // Most of a wide result underflows, and memory that is never written costs nothing.
      if (value > 0) probabilities[row] = probabilities[size - 1 - row] = value;
    }
    return probabilities;
  }
}
