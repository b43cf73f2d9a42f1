import { toHalfWidth } from '../../i18n/typed-number.js';

const STATEMENT =
  /(?:^|[\s\\}])(?:output\s*(?:d\s*)?[-+!#\d([{A-Z_]|function\s*:|loop\s+[A-Z_]+\s+over|set\s*["“])/;
const CALL = /\[\s*(?:highest|lowest|middle|explode|count|absolute|maximum of)\s.*[\d}\]]/;

const withoutSpaces = (text: string): string => text.replace(/\s/g, '');

/**
 * The AnyDice program that a roll's text looks like, if any. `pasted` is the last text pasted into
 * the field, with the line ends that a one-line field removes.
 */
export function detectProgram(roll: string, pasted: string): string | undefined {
  const plain = toHalfWidth(roll);
  if (STATEMENT.test(plain)) return withoutSpaces(pasted) === withoutSpaces(roll) ? pasted : roll;
  return /\dd|d[\d{]/.test(plain) && CALL.test(plain.slice(0, 1000))
    ? `output ${roll.trim()}`
    : undefined;
}
