/**
 * mantissa × 2^exponent, for chances far below the smallest double. The mantissa is 0 or lies
 * within 2^±400, and is not normalised.
 */
export interface ScaledNumber {
  mantissa: number;
  exponent: number;
}

const LOG10_OF_2 = Math.log10(2);
const SMALLEST_NORMAL = 2 ** -1022;

// `2 ** n` calls the general power function, which took most of the time on a million dice.
const LEAST_EXPONENT = -1075;
const POWERS_OF_TWO = Float64Array.from(
  { length: 1025 - LEAST_EXPONENT },
  (_, n) => 2 ** (n + LEAST_EXPONENT),
);

export const powerOfTwo = (exponent: number): number =>
  POWERS_OF_TWO[Math.min(Math.max(exponent, LEAST_EXPONENT), 1024) - LEAST_EXPONENT] ?? 0;

export function toNumber(mantissa: number, exponent: number): number {
  // In two steps, because the power alone can underflow where the product does not.
  const half = exponent >> 1;
  return mantissa * powerOfTwo(half) * powerOfTwo(exponent - half);
}

export function toLog10(mantissa: number, exponent: number): number {
  const value = toNumber(mantissa, exponent);
  return value >= SMALLEST_NORMAL && value < Infinity
    ? Math.log10(value)
    : Math.log10(mantissa) + exponent * LOG10_OF_2;
}

/** A running total of numbers that are not negative. */
export class ScaledSum implements ScaledNumber {
  mantissa = 0;
  exponent = 0;

  add(mantissa: number, exponent: number): void {
    if (mantissa === 0) return;
    if (this.mantissa === 0 || exponent > this.exponent) {
      this.mantissa =
        mantissa + (this.mantissa && this.mantissa * powerOfTwo(this.exponent - exponent));
      this.exponent = exponent;
    } else {
      this.mantissa += mantissa * powerOfTwo(exponent - this.exponent);
    }
  }
}

function leadingBits(value: bigint): ScaledNumber {
  const exponent = Math.max(0, value.toString(16).length * 4 - 128);
  return { mantissa: Number(value >> BigInt(exponent)), exponent };
}

/** Correctly rounded when both are below 2^53, and otherwise within two units in the last place. */
export function ratio(numerator: bigint, denominator: bigint): ScaledNumber {
  const [top, bottom] = [leadingBits(numerator), leadingBits(denominator)];
  return { mantissa: top.mantissa / bottom.mantissa, exponent: top.exponent - bottom.exponent };
}
