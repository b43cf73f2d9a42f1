import { min } from 'd3-array';
import { groupThousands } from '../../i18n/text.js';
import type { Decimal, PrintedNumber } from './printed-numbers.js';

/** An exact value. The bottom is positive. */
export type Fraction = [top: bigint, bottom: bigint];

/**
 * How a printed number matches the exact value: rounded to its digits, truncated (`cut`) to them,
 * or off only by floating-point error.
 */
export interface Agreement {
  rounded: boolean;
  cut: boolean;
  floating: boolean;
}

// Doubles hold 16 digits, of which a thousand dice can spoil three. Near 10⁻³²⁴ they hold fewer.
const FLOATING_DIGITS = 12;
const FLOATING_FLOOR = -318;

const powers = new Map<number, bigint>();

function tenTo(exponent: number): bigint {
  const power = powers.get(exponent) ?? 10n ** BigInt(exponent);
  if (exponent < 400) powers.set(exponent, power);
  return power;
}

const abs = (value: bigint): bigint => (value < 0n ? -value : value);

/** `fraction` × 10^`exponent`. */
const scaled = ([top, bottom]: Fraction, exponent: number): Fraction =>
  exponent >= 0 ? [top * tenTo(exponent), bottom] : [top, bottom * tenTo(-exponent)];

export function fractionOf(double: number): Fraction {
  const [digits = '', exponent] = double.toExponential(20).split('e');
  return scaled([BigInt(digits.replace('.', '')), 1n], Number(exponent) - 20);
}

/**
 * The exponent of the finest digit in a column, which sets the precision of its zeros. Undefined
 * means that a zero is exact.
 */
export function finestPlace(numbers: PrintedNumber[]): number | undefined {
  return min(numbers, ({ value, form, isPercent }) =>
    value?.digits && form !== 'fraction' ? value.exponent - (isPercent ? 2 : 0) : undefined,
  );
}

/**
 * The number and the precision that it was printed to, or nothing for an exact one. Python prints
 * 0.00000 as 0.0, so such a zero takes the precision of the numbers around it.
 */
function claimOf(number: PrintedNumber, finest: number | undefined): Decimal | undefined {
  const { value, form, isPercent } = number;
  if (!value || form === 'fraction') return undefined;
  const exponent = value.exponent - (isPercent ? 2 : 0);
  if (value.digits !== 0n) return { digits: value.digits, exponent };
  if (finest === undefined || form === 'exponent') return undefined;
  return { digits: 0n, exponent: value.exponent < -1 ? exponent : Math.min(finest, exponent) };
}

export function agreementOf(
  number: PrintedNumber,
  right: Fraction,
  finest: number | undefined,
): Agreement {
  const { value, denominator = { digits: 1n, exponent: 0 }, form } = number;
  if (!value) return { rounded: false, cut: false, floating: false };
  const claim = claimOf(number, finest);
  const { digits, exponent } = claim ?? value;
  // In units of the last digit, the printed number falls short by `shortfall` / `bottom`.
  const [top, bottom] = scaled(right, denominator.exponent - exponent);
  const shortfall = top * denominator.digits - digits * bottom;
  const leeway = claim ? bottom : 0n;
  const rounded = 2n * abs(shortfall) <= leeway;
  const cut = shortfall === 0n || (shortfall > 0n && shortfall < leeway);
  const isDouble = form !== 'fraction' && (form !== 'whole' || digits === 0n);
  if (rounded || !isDouble) return { rounded, cut, floating: false };
  const [floorTop, floorBottom] = scaled([bottom, 1n], FLOATING_FLOOR - exponent);
  const lost = abs(top) / tenTo(FLOATING_DIGITS) + floorTop / floorBottom;
  return { rounded, cut, floating: 2n * abs(shortfall) <= leeway + 2n * lost };
}

const USUAL_DIGITS = 5;

/** The right value, written as the printed number was: as a fraction, or to the same last digit. */
export function writtenLike(model: PrintedNumber, right: Fraction, isCount: boolean): string {
  if (right[0] === 0n) return '0';
  if (isCount) return groupThousands(right[0]);
  if (model.form === 'fraction') return right.join('/');
  const [top, bottom] = scaled(right, model.isPercent ? 2 : 0);
  const magnitude = String(top).length - String(bottom).length;
  const given = model.value?.digits && model.form !== 'exponent' ? model.value.exponent : undefined;
  const length = model.value?.digits ? String(abs(model.value.digits)).length : USUAL_DIGITS;
  const digitsDownTo = (place: number): string => {
    const [shifted, unit] = scaled([top, bottom], -place);
    return String((2n * shifted + unit) / (2n * unit));
  };
  // Never so few digits that a possible total reads 0.
  let place =
    given !== undefined && digitsDownTo(given) !== '0' ? Math.min(given, 0) : magnitude - length;
  if (given === undefined && digitsDownTo(place).length > length) place++;
  const digits = digitsDownTo(place);
  const sign = model.isPercent ? '%' : '';
  const exponent = place + digits.length - 1;
  if (model.form === 'exponent' || place > 0 || (given === undefined && exponent < -6))
    return `${digits.replace(/^\d(?=\d)/, '$&.')}e${exponent}${sign}`;
  const padded = digits.padStart(1 - place, '0');
  return `${place === 0 ? padded : `${padded.slice(0, place)}.${padded.slice(place)}`}${sign}`;
}
