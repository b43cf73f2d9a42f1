import { groupThousands } from './text.js';

/** The part of a chance that is needed to write it. */
export interface FormattableChance {
  value: number;
  log10: number;
  certain: boolean;
  upperBound?: boolean;
  missAtMost?: number;
}

const PERCENT_DIGITS = 4;
const MOST_PERCENT_DECIMALS = 6;
const LONGEST_WHOLE_COUNT = 21;
const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

const rounded = (value: number, digits: number): number => Number(value.toPrecision(digits));

// One chance reached by two routes can differ in its last bits, which at a tie such as 0.78125%
// would round it both ways. This lifts a tie clear of that noise, so that it always rounds up.
const PAST_TIES = 1 + 1e-12;

function superscript(whole: number): string {
  return String(whole)
    .replace('-', '⁻')
    .replace(/\d/g, (digit) => SUPERSCRIPTS.charAt(Number(digit)));
}

function splitPower(log10: number, digits: number): [mantissa: number, exponent: number] {
  const exponent = Math.floor(log10);
  const mantissa = rounded(PAST_TIES * 10 ** (log10 - exponent), digits);
  return mantissa === 10 ? [1, exponent + 1] : [mantissa, exponent];
}

/** 10^log10, for numbers too large or small for a double: "7.776×10³". */
export function scientific(log10: number, digits: number): string {
  const [mantissa, exponent] = splitPower(log10, digits);
  return `${mantissa === 1 ? '' : `${mantissa}×`}10${superscript(exponent)}`;
}

/** In full, with thousands marked and a true minus sign. */
export function formatNumber(value: number): string {
  const [whole = '', decimals] = String(Math.abs(value)).split('.');
  if (whole.includes('e') || decimals?.includes('e')) return String(value).replace(/^-/, '−');
  return `${value < 0 ? '−' : ''}${groupThousands(Number(whole))}${decimals ? `.${decimals}` : ''}`;
}

/** To three decimals, and marked when that, or the size of the number, has rounded it. */
export function formatFigure(value: number): string {
  const shown = Number(value.toFixed(3));
  const isExact = shown === value && Math.abs(value) < 2 ** 52;
  return `${isExact ? '' : '≈ '}${formatNumber(shown)}`;
}

// A mean's fraction is worth reading up to this denominator: 6^7, or 20^4, but not 6^8.
const MOST_MEAN_DENOMINATOR = 1_000_000n;

/** "(21/2)", to follow the mean's figure; nothing when the fraction is whole, long or not known. */
export function formatMeanFraction(result: {
  shortMean(most: bigint): { numerator: bigint; denominator: bigint } | undefined;
}): string {
  const { numerator = 0n, denominator = 1n } = result.shortMean(MOST_MEAN_DENOMINATOR) ?? {};
  return denominator === 1n ? '' : `(${groupThousands(numerator)}/${groupThousands(denominator)})`;
}

/** To two digits, and never below the truth. */
function roundedUp(bound: number): number {
  const exponent = Math.floor(Math.log10(bound)) - 1;
  return Number(`${Math.ceil(10 ** (Math.log10(bound) - exponent) - 1e-9)}e${exponent}`);
}

/** A lower bound on a chance, from an upper bound on missing. */
const leftBy = (missAtMost: number): number =>
  Math.max(0, rounded(1 - roundedUp(Math.max(missAtMost, 1e-13)), 15));

export function formatBound(bound: number): string {
  const value = roundedUp(bound);
  return formatPercent({ value, log10: Math.log10(value), certain: value >= 1 });
}

// Any double equals some fraction of about 16 digits, so only a much shorter one is worth showing.
const LONGEST_FRACTION = 1e12;

/** A total as a short decimal, or else the fraction that it is, or else its nearest double, marked. */
export function formatTotal(total: number): string {
  const isShort = Number.isInteger(total) || rounded(total, 14) === total;
  if (isShort && Number(total.toFixed(4)) === total) return formatNumber(total);
  // The convergents of its continued fraction.
  let [rest, bottom, previous] = [Math.abs(total), 1, 0];
  while (bottom * Math.max(1, Math.abs(total * bottom)) < LONGEST_FRACTION) {
    const top = Math.round(total * bottom);
    if (top / bottom === total) return `${formatNumber(top)}/${formatNumber(bottom)}`;
    rest = 1 / (rest % 1);
    [bottom, previous] = [Math.floor(rest) * bottom + previous, bottom];
  }
  return `${rounded(total, 12) === total ? '' : '≈ '}${formatNumber(total)}`;
}

export const markedUnless = (isSure: boolean, figure: string): string =>
  figure.replace(/^(?!≈)/, isSure ? '' : '≈ ');

/** Marked when approximate chances cannot rule out the next total. */
export const formatMedian = ({
  median,
  medianResolved,
}: {
  median: number;
  medianResolved: boolean;
}): string => markedUnless(medianResolved, formatTotal(median));

/** Every digit that tells a double from its neighbours, with no exponent. */
export const plainDecimal = (value: number): string =>
  value.toLocaleString('en', { useGrouping: false, maximumSignificantDigits: 17 });

/** A total for a field, from which it is read back as the same number. */
export function formatTyped(total: number): string {
  const shown = formatTotal(total);
  return /[≈e]/.test(shown) ? plainDecimal(total) : shown.replace(/,/g, '');
}

/** Four significant digits. Only the impossible reads 0%, and only the certain 100%. */
export function formatPercent({
  value,
  log10,
  certain,
  upperBound,
  missAtMost = 0,
}: FormattableChance): string {
  if (upperBound) return `≤ ${formatBound(value)}`;
  if (certain) return '100%';
  if (log10 === -Infinity) return '0%';
  if (missAtMost > 10 ** -(MOST_PERCENT_DECIMALS + 2))
    return `≥ ${rounded(100 * leftBy(missAtMost), 12)}%`;
  if (value * PAST_TIES < 1e-6) return `${scientific(log10 + 2, PERCENT_DIGITS)}%`;
  const percent = Math.min(100, 100 * value * PAST_TIES);
  if (percent < 99.9) return `${rounded(percent, PERCENT_DIGITS)}%`;
  // Enough nines to show two digits of what is missing.
  const decimals = 1 - Math.floor(Math.log10(100 - percent));
  if (decimals > MOST_PERCENT_DECIMALS + 1) return `>99.${'9'.repeat(MOST_PERCENT_DECIMALS)}%`;
  return `${Number(percent.toFixed(decimals))}%`;
}

/** A plain floating-point chance, or a sum of them, which a faulty program can take anywhere. */
export function formatShare(share: number): string {
  if (share > 0 && share < 0.999)
    return formatPercent({ value: share, log10: Math.log10(share), certain: false });
  // Twelve digits tell a true excess from the rounding of a sum that should be 1.
  const short = rounded(100 * share, 5);
  return `${formatNumber(short === 100 ? rounded(100 * share, 12) : short)}%`;
}

/** A chance from 0 to 1, for other programs to read. Only the impossible is 0, and the certain 1. */
export function formatDecimal(
  { value, log10, certain, upperBound, missAtMost }: FormattableChance,
  isExact: boolean,
): string {
  if (upperBound) return `<=${value}`;
  if (missAtMost) return `>=${leftBy(missAtMost)}`;
  if (certain) return '1';
  if (log10 === -Infinity) return '0';
  // A logarithm this large has nine good digits left for the mantissa.
  if (log10 < -300) return splitPower(log10, 9).join('e');
  const digits = isExact ? 15 : 9;
  const shown = rounded(value, digits);
  return shown < 1 ? String(shown) : `0.${'9'.repeat(digits)}`;
}

/** The n of "1 in n" to three digits. It counts as rounded unless it is a whole number, exactly. */
export function formatOneIn({ value, log10 }: FormattableChance): {
  n: string;
  isRounded: boolean;
} {
  if (log10 < -12) return { n: scientific(-log10, 3), isRounded: true };
  const n = rounded(PAST_TIES / value, 3);
  return { n: formatNumber(n), isRounded: !Number.isInteger(n) || 1 / n !== value };
}

/** Both ends of a long count, with how many digits the whole has. */
export function formatCount(count: bigint): { text: string; digits?: number } {
  const digits = count.toString();
  if (digits.length <= LONGEST_WHOLE_COUNT) return { text: groupThousands(count) };
  return { text: `${digits.slice(0, 8)}…${digits.slice(-4)}`, digits: digits.length };
}

/** The fraction in lowest terms, if it is short enough to read and is not in them already. */
export function formatReduced(ways: bigint, total: bigint): string | undefined {
  if (ways === 0n || ways === total || total >= 10n ** BigInt(LONGEST_WHOLE_COUNT))
    return undefined;
  let [divisor, rest] = [total, ways];
  while (rest > 0n) [divisor, rest] = [rest, divisor % rest];
  return divisor === 1n
    ? undefined
    : `${groupThousands(ways / divisor)}/${groupThousands(total / divisor)}`;
}

export function formatBytes(bytes: number): string {
  const [size, unit] =
    bytes >= 1e9 ? [bytes / 1e9, 'GB'] : bytes >= 1e6 ? [bytes / 1e6, 'MB'] : [bytes / 1e3, 'kB'];
  return `${rounded(size, 2)} ${unit}`;
}
