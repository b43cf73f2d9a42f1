import type { Fraction } from '../api/types.js';

// Doubles hold sums of two such numbers exactly, and round their quotients down correctly.
const LEADING_BITS = 48;
const SHORT = 1n << 64n;

const magnitude = (value: bigint): bigint => (value < 0n ? -value : value);

/**
 * By Lehmer's method (Knuth, Algorithm 4.5.2L): it takes many of Euclid's steps on the leading bits
 * alone, and then applies them at once. Requires: neither is negative.
 */
export function gcd(a: bigint, b: bigint): bigint {
  if (a < b) [a, b] = [b, a];
  let shift = b < SHORT ? 0 : 4 * a.toString(16).length;
  while (b >= SHORT) {
    let bits: number;
    do {
      bits = Number(a >> BigInt(shift)).toString(2).length;
      shift -= LEADING_BITS - bits;
    } while (bits < LEADING_BITS);
    let [x, y] = [Number(a >> BigInt(shift)), Number(b >> BigInt(shift))];
    let [p, q, r, s] = [1, 0, 0, 1];
    while (y + r !== 0 && y + s !== 0) {
      const quotient = Math.floor((x + p) / (y + r));
      if (quotient !== Math.floor((x + q) / (y + s))) break;
      [p, q, r, s] = [r, s, p - quotient * r, q - quotient * s];
      [x, y] = [y, x - quotient * y];
    }
    [a, b] = q === 0 ? [b, a % b] : [BigInt(p) * a + BigInt(q) * b, BigInt(r) * a + BigInt(s) * b];
  }
  while (b > 0n) [a, b] = [b, a % b];
  return a;
}

export function reduced({ numerator, denominator }: Fraction): Fraction {
  const divisor = gcd(magnitude(numerator), denominator);
  return { numerator: numerator / divisor, denominator: denominator / divisor };
}

/**
 * In lowest terms, if the denominator is then at most `most`. It is quick however long the parts
 * are, since it stops once a convergent of the continued fraction passes that.
 */
export function reducedIfShort(
  { numerator, denominator }: Fraction,
  most: bigint,
): Fraction | undefined {
  let [divisor, rest] = [denominator, magnitude(numerator) % denominator];
  let [bottom, previous] = [1n, 0n];
  while (rest > 0n) {
    if (divisor > rest * most) return undefined;
    [bottom, previous] = [(divisor / rest) * bottom + previous, bottom];
    if (bottom > most) return undefined;
    [divisor, rest] = [rest, divisor % rest];
  }
  return { numerator: numerator / divisor, denominator: bottom };
}

/**
 * The decimal that a number is written as: 0.9 is 9/10, though its double is a little more.
 * Requires: it is finite, and below 10^21.
 */
export function decimalOf(value: number): Fraction {
  const [digits = '', exponent = '0'] = String(value).split('e');
  const [whole = '', decimals = ''] = digits.split('.');
  return {
    numerator: BigInt(whole + decimals),
    denominator: 10n ** BigInt(decimals.length - Number(exponent)),
  };
}
