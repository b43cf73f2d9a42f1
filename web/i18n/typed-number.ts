import { plainDecimal } from './numbers.js';

export type NumberProblem = 'empty' | 'exponent' | 'comma' | 'tooLong' | 'notANumber';

export type TypedNumber = { value: number } | { problem: NumberProblem };

/**
 * Full-width characters and minus signs as ASCII, one unit for one, so that positions hold.
 * Unlike NFKC it leaves superscripts alone: "2²" must not become 22.
 */
export function toHalfWidth(text: string): string {
  return text
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[−–]/g, '-')
    .replace(/。/g, '.')
    .replace(/[\s\u0085\u200B]/g, ' ');
}

/** A number as people type it into a field. It is never rounded or guessed at. */
export function readNumber(typed: string): TypedNumber {
  const text = toHalfWidth(typed).trim();
  if (text === '') return { problem: 'empty' };
  const [, top, bottom] = /^([+-]?\d{1,15}) *\/ *(0*[1-9]\d{0,14})$/.exec(text) ?? [];
  if (top && bottom) return { value: Number(top) / Number(bottom) };
  if (/^[+-]?[\d.]+e[+-]?\d+$/i.test(text)) return { problem: 'exponent' };
  // A separator is accepted only between groups of three digits, and must be the same throughout.
  const isGrouped = /^[+-]?[1-9]\d{0,2}([, '’_])\d{3}(\1\d{3})*(\.\d*)?$/.test(text);
  const plain = isGrouped ? text.replace(/[, '’_]/g, '') : text;
  if (/^[+-]?\d+(,\d*)+$/.test(plain)) return { problem: 'comma' };
  const [, whole, decimals = ''] = /^[+-]?(?=\.?\d)(\d*)(?:\.(\d*))?$/.exec(plain) ?? [];
  if (whole === undefined) return { problem: 'notANumber' };

  const value = Number(plain) + 0;
  const fraction = decimals.replace(/0+$/, '');
  const fits = fraction
    ? (whole.replace(/^0+/, '') + fraction).length <= 15 || plainDecimal(value) === plain
    : Number.isSafeInteger(value);
  return fits ? { value } : { problem: 'tooLong' };
}
