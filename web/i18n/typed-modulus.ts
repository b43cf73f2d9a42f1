import { toHalfWidth } from './typed-number.js';

const MOST_DIGITS = 100;

/**
 * A whole number from 2 up, of at most 100 digits, written as problems and programs write a modulus:
 * 1,000,000,007, 1e9+7, 10^9 + 7, 10⁹+7 or 2**61-1.
 */
export function readModulus(typed: string): bigint | undefined {
  const text = toHalfWidth(typed)
    .replace(/[⁰¹²³⁴-⁹]+/, (raised) => `^${raised.normalize('NFKC')}`)
    .trim();
  const isGrouped = /^[1-9]\d{0,2}([, '’_])\d{3}(\1\d{3})*$/.test(text);
  const [, base, operator = '^', exponent = '1', offset = '0'] =
    /^(\d{1,100})(?: *(e|\^|\*\*) *(\d{1,3}))?(?: *([+-] *\d{1,100}))?$/i.exec(
      isGrouped ? text.replace(/\D/g, '') : text,
    ) ?? [];
  if (base === undefined) return undefined;
  const start = /e/i.test(operator)
    ? BigInt(base) * 10n ** BigInt(exponent)
    : BigInt(base) ** BigInt(exponent);
  const modulus = start + BigInt(offset.replace(/[ +]/g, ''));
  return modulus >= 2n && modulus < 10n ** BigInt(MOST_DIGITS) ? modulus : undefined;
}
