import { CHAT_COMMAND } from '../../engine/words/chat-command.js';
import { toHalfWidth } from '../../i18n/typed-number.js';
import { QUOTED } from '../quotes.js';

/** A number in a roll: its place, and its digits in ASCII. */
export interface Numeral {
  start: number;
  end: number;
  text: string;
}

/** A name that the top of a roll defines as a number, or as a range of them. */
export interface Knob {
  name: string;
  /** The number, or the low end of the range. */
  value: Numeral;
  high?: Numeral;
  step?: Numeral;
}

// As in wasm/core/limits.h and wasm/notation/parse/.
const MOST_NAMES = 1000;
const LETTERS = String.raw`a-z\xc0-\xd6\xd8-\xf6\xf8-\u1fff\u2600-\u27bf\u3040-\ud7af\uf900-\ufaff\u{10000}-\u{10ffff}`;
const PREAMBLE = new RegExp(String.raw`^(?:${CHAT_COMMAND.source})? *(?:\[\[)?`, 'i');

/** A pattern, for the flags `iu`, of what may follow the first letter of a name. */
export const IN_NAME = String.raw`[${LETTERS}\d_々]`;
export const NAME = `[${LETTERS}]${IN_NAME}*`;

const DEFINED = new RegExp(`^ *(${NAME}) *=(?![=<>])`, 'iu');
const MARKS = new RegExp(String.raw`[,(){}]|\[\[|\]\]|${NAME}`, 'giu');
const LABEL_OR_QUOTED = new RegExp(String.raw`\[\[|\[[^\]]*\]?|${QUOTED.source}`, 'g');
const NUMBER = String.raw`(?:[+-] *)?(?:\d{1,40}(?:\.\d{1,40})?|\.\d{1,40})`;
const VALUE = new RegExp(
  String.raw`^ *(${NUMBER})(?: *(?:\.{2,3}|…{1,2}) *(${NUMBER})(?: *step *(${NUMBER}))?)? *$`,
  'i',
);

/** The roll in ASCII marks, with its labels blank and its quoted texts hidden. Positions hold. */
function codeOf(roll: string): string {
  return toHalfWidth(roll)
    .replace(/、/g, ',')
    .replace(LABEL_OR_QUOTED, (text) =>
      text === '[[' ? text : (text.startsWith('[') ? ' ' : '"').repeat(text.length),
    );
}

/** Each stretch that ends in a comma outside all brackets, and whether a `repeat` has part in it. */
function* itemsOf(code: string): Generator<{ start: number; end: number; repeats: boolean }> {
  let start = PREAMBLE.exec(code)?.[0].length ?? 0;
  const offset = start;
  let [depth, loops, repeats] = [0, 0, false];
  for (const { 0: found, index } of code.slice(offset).matchAll(MARKS)) {
    const mark = found.toLowerCase();
    if (['(', '{', '[['].includes(mark)) depth++;
    else if ([')', '}', ']]'].includes(mark) && --depth < 0) return;
    if (depth > 0) continue;
    if (mark === 'repeat') [loops, repeats] = [loops + 1, true];
    else if (mark === 'until') loops--;
    else if (mark === ',') {
      yield { start, end: offset + index, repeats };
      start = offset + index + 1;
      repeats = loops > 0;
    }
  }
}

function numeralsIn(code: string, start: number, end: number): Numeral[] {
  const written: (string | undefined)[] = VALUE.exec(code.slice(start, end))?.slice(1) ?? [];
  let after = start;
  return written.flatMap((digits) => {
    if (digits === undefined) return [];
    const at = code.indexOf(digits, after);
    after = at + digits.length;
    return { start: at, end: after, text: digits.replace(/[+ ]/g, '') };
  });
}

/**
 * The knobs of a roll, in order. They are read from the text and not from the engine's answer, so
 * that they stay while the roll is an error or is being calculated.
 */
export function knobsIn(roll: string): Knob[] {
  if (!/[=＝]/.test(roll)) return [];
  const code = codeOf(roll);
  const knobs: Knob[] = [];
  const known = new Set<string>();
  for (const { start, end, repeats } of itemsOf(code)) {
    if (repeats) continue;
    const [head, name] = DEFINED.exec(code.slice(start, end)) ?? [];
    if (head === undefined || name === undefined || known.size === MOST_NAMES) break;
    // These compare, as in `d6 = 3`, so the result has begun.
    const key = name.toLowerCase();
    const count = /^(.*?)(?:[dw]\d|df$)/.exec(key)?.[1];
    if (known.has(key) || count === '' || (count !== undefined && known.has(count))) break;
    known.add(key);
    const [value, high, step] = numeralsIn(code, start + head.length, end);
    const nameStart = start + head.indexOf(name);
    if (value)
      knobs.push({ name: roll.slice(nameStart, nameStart + name.length), value, high, step });
  }
  return knobs;
}

export const withNumeral = (roll: string, { start, end }: Numeral, text: string): string =>
  roll.slice(0, start) + text + roll.slice(end);

/** The roll with `text` in place of the knob's number, or of its whole range. */
export const withValue = (roll: string, { value, high, step }: Knob, text: string): string =>
  withNumeral(roll, { ...value, end: (step ?? high ?? value).end }, text);

export const placesOf = (number: string): number => number.split('.')[1]?.length ?? 0;

/** Adds in the last decimal place, and keeps the places: 0.9 goes up to 1.0, and then to 1.1. */
export function stepped(number: string, by: number): string {
  const places = placesOf(number);
  const units = BigInt(number.replace('.', '')) + BigInt(by);
  const digits = String(units < 0 ? -units : units).padStart(places + 1, '0');
  const point = digits.length - places;
  return (
    (units < 0 ? '-' : '') + digits.slice(0, point) + (places ? '.' : '') + digits.slice(point)
  );
}
