import { plainDecimal } from './numbers.js';
import { type NumberProblem, readNumber, toHalfWidth } from './typed-number.js';

export type TypedPercent =
  { numerator: bigint; denominator: bigint } | { problem: NumberProblem | 'notAPercent' };

/** A percentage above 0 and up to 100, with or without its sign, as an exact share of 1. */
export function readPercent(typed: string): TypedPercent {
  const text = toHalfWidth(typed).trim().replace(/%$/, '');
  const read = readNumber(text);
  if ('problem' in read) return read;
  if (read.value <= 0 || read.value > 100) return { problem: 'notAPercent' };
  const [top = '', bottom] = text.split('/');
  if (bottom !== undefined) return { numerator: BigInt(top), denominator: 100n * BigInt(bottom) };
  const [whole = '', decimals = ''] = plainDecimal(read.value).split('.');
  return { numerator: BigInt(whole + decimals), denominator: 10n ** BigInt(decimals.length + 2) };
}
