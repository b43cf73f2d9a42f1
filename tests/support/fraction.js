import { gcd } from './oracles.js';

/** An exact number, in lowest terms. */
export class Fraction {
  constructor(numerator, denominator = 1n) {
    const common = denominator === 1n ? 1n : gcd(numerator, denominator);
    const divisor = denominator / common < 0n ? -common : common;
    this.numerator = numerator / divisor;
    this.denominator = denominator / divisor;
  }

  static of(whole) {
    return new Fraction(BigInt(whole));
  }

  plus({ numerator, denominator }) {
    return new Fraction(
      this.numerator * denominator + numerator * this.denominator,
      this.denominator * denominator,
    );
  }

  minus(other) {
    return this.plus(other.negated());
  }

  times({ numerator, denominator }) {
    return new Fraction(this.numerator * numerator, this.denominator * denominator);
  }

  over({ numerator, denominator }) {
    return new Fraction(this.numerator * denominator, this.denominator * numerator);
  }

  negated() {
    return new Fraction(-this.numerator, this.denominator);
  }

  floor() {
    const towardsZero = this.numerator / this.denominator;
    return new Fraction(this.numerator < 0n && !this.isWhole ? towardsZero - 1n : towardsZero);
  }

  /** Negative, 0 or positive, as for `sort`. */
  compare({ numerator, denominator }) {
    return Number(this.numerator * denominator - numerator * this.denominator);
  }

  get isWhole() {
    return this.denominator === 1n;
  }

  get isZero() {
    return this.numerator === 0n;
  }

  toNumber() {
    // Without their last bits, terms that are too long for a double fit in one.
    const excess = BigInt(Math.max(0, 4 * this.denominator.toString(16).length - 900));
    return Number(this.numerator >> excess) / Number(this.denominator >> excess);
  }

  toString() {
    return (this.text ??= this.isWhole
      ? String(this.numerator)
      : `${this.numerator}/${this.denominator}`);
  }
}

export const ZERO = Fraction.of(0);
export const ONE = Fraction.of(1);
export const sumOf = (fractions) => fractions.reduce((sum, more) => sum.plus(more), ZERO);
