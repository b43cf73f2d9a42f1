import { CHAT_COMMAND } from '../../engine/words/chat-command.js';
import { FUNCTION_WORDS, type FunctionName } from '../../i18n/function-words.js';
import { toHalfWidth } from '../../i18n/typed-number.js';
import { maskQuotes } from '../quotes.js';

export { FUNCTION_WORDS };

const NAMES = Object.keys(FUNCTION_WORDS.en) as FunctionName[];

/** What is typed for a name: a function comes with its bracket. */
export const insertionOf = (name: FunctionName): string =>
  FUNCTION_WORDS.en[name].takes ? `${name}(` : name === 'step' ? 'step ' : name;

// One letter is more often a name, or the d of some dice.
const FEWEST_LETTERS = 2;

// Only this much before the caret is read, so that a huge text stays quick.
const LOOK_BACK = 2000;

// What an operand may follow. After anything else, letters are a modifier or a label.
const BEFORE_OPERAND =
  /(?:^|[-+*/%^=<>≤≥≠×÷(,;{#]|(?:^|[^a-z])(?:if|then|else|and|or|not|given|until))$/;
// A bracket that is still open, or a # that does not touch a count.
const IN_LABEL = /[[【][^\]】]*$|\s#/;
const AFTER_RANGE = /= *-?\d+ *\.\. *-?\d+ +$/;
const REPEAT = /\brepeat\b/;

/** The functions that the word at the caret could become, and where that word is. */
export interface Completion {
  start: number;
  end: number;
  names: FunctionName[];
}

// Only ASCII letters are lowered, since others can change in length.
const plain = (text: string): string =>
  toHalfWidth(text).replace(/[A-Z]/g, (letter) => letter.toLowerCase());

const textBefore = (text: string, caret: number): string =>
  plain(maskQuotes(text.slice(0, caret), true).slice(-LOOK_BACK));

// A closed text ends before the next character, and an open one would take it in.
const isInQuotes = (text: string, caret: number): boolean =>
  maskQuotes(`${text.slice(0, caret)} `, true).endsWith('"');

/** `isAsked` is for a list that the user opened, which need not wait for any letters. */
export function completionAt(text: string, caret: number, isAsked = false): Completion | undefined {
  if (isInQuotes(text, caret)) return undefined;
  const before = textBefore(text, caret);
  const typed = /[a-z]{0,12}$/.exec(before)?.[0] ?? '';
  const rest = /^[\p{L}\d_]*/u.exec(plain(text.slice(caret, caret + 12)))?.[0] ?? '';
  const lead = before.slice(0, before.length - typed.length);
  const isAfterRange = AFTER_RANGE.test(lead);
  if (!isAsked) {
    const isOwnName = new RegExp(`(?:^|[(,]|repeat )\\s*${typed}\\s*=`).test(lead);
    const isOperand =
      !/[a-z]$/.test(lead) && BEFORE_OPERAND.test(lead.replace(CHAT_COMMAND, '').trimEnd());
    const isCommand = lead.trim() === '/';
    if (
      typed.length < FEWEST_LETTERS ||
      rest ||
      isOwnName ||
      !(isOperand || isAfterRange) ||
      isCommand ||
      IN_LABEL.test(lead)
    )
      return undefined;
  }
  const fits = (name: FunctionName): boolean =>
    isAfterRange
      ? name === 'step'
      : name !== 'step' && (name !== 'turns' || (REPEAT.test(lead) && typed !== name));
  const names = NAMES.filter((name) => name.startsWith(typed) && fits(name));
  return names.length > 0
    ? { start: caret - typed.length, end: caret + rest.length, names }
    : undefined;
}

/** The innermost function whose brackets are open at the caret. */
export function functionAround(text: string, caret: number): FunctionName | undefined {
  const open: (FunctionName | undefined)[] = [];
  for (const [token, word] of textBefore(text, caret).matchAll(
    /([\p{L}\d_]+) *\(|[\p{L}\d_]+|[()]/gu,
  )) {
    if (token === ')') open.pop();
    else if (token.endsWith('(')) open.push(NAMES.find((name) => insertionOf(name) === `${word}(`));
  }
  return open.filter(Boolean).at(-1);
}
