import { toHalfWidth } from '../../i18n/typed-number.js';
import { maskQuotes } from '../../ui/quotes.js';

const STATEMENT =
  /(?:^|[\s\\}])(?:output\s*(?:d\s*)?[-+!#\d([{A-Z_]|function\s*:|loop\s+[A-Z_]+\s+over|set\s*["“])/;
const CALL = /\[\s*(?:highest|lowest|middle|explode|count|absolute|maximum of)\s.*[\d}\]]/;

// No program starts by defining a name with `=`, or has a `then` outside its comments and strings.
const DEFINITION = /^[\s(]*(?:repeat\s+)?\p{L}[\p{L}\d_]*\s*=/iu;
const BRANCH = /^[^\\"“]*\bthen\b/i;

/** The AnyDice program that a roll's text looks like, if any. */
export function detectProgram(roll: string): string | undefined {
  const plain = toHalfWidth(maskQuotes(roll));
  if (DEFINITION.test(plain) || BRANCH.test(plain)) return undefined;
  if (STATEMENT.test(plain)) return roll;
  return /\dd|d[\d{]/.test(plain) && CALL.test(plain.slice(0, 1000))
    ? `output ${roll.trim()}`
    : undefined;
}
