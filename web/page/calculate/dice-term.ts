import { toHalfWidth } from '../../i18n/typed-number.js';

/**
 * The first dice term in a roll's text. A regular expression finds it, so that an invalid roll has
 * one too.
 */
export interface DiceTerm {
  text: string;
  /** As written; `1` where the text has none. */
  count: string;
  faces: string;
  isOnlyTerm: boolean;
  /** The whole roll, with these dice changed. */
  rewrite(change: { count?: string; faces?: string }): string;
}

// Every repetition is bounded, or a long run of digits or spaces would take quadratic time.
const DICE =
  /(?:(\d[\d.,e]{0,40}) {0,8})?[dw](?: {0,8}(\d[\d.,]*\d|\d|%|f|\{[^}]{0,400}\}|\([^)]{0,400}\))|(?![a-z]))/gi;

export function firstDiceIn(roll: string): DiceTerm {
  const plain = toHalfWidth(roll);
  // Not the last letter of a word, as in "red".
  const [match, another] = [...plain.matchAll(DICE)].filter(
    ({ 1: count, index }) => count || !/[a-z]/i.test(plain.charAt(index - 1)),
  );
  if (!match) {
    // A lone number was probably meant as a count; other text is kept, after the new dice.
    const lone = /^\d+$/.exec(plain.trim())?.[0];
    const rest = lone !== undefined || plain.trim() === '' ? '' : `+${roll}`;
    return {
      text: '',
      count: lone ?? '',
      faces: '',
      isOnlyTerm: true,
      rewrite: ({ count = lone ?? '1', faces = '6' }) => `${count}d${faces}${rest}`,
    };
  }
  const [text, written = '1', sides = ''] = match;
  const [before, after] = [roll.slice(0, match.index), roll.slice(match.index + text.length)];
  return {
    text,
    count: written,
    faces: sides === '%' ? '100' : sides,
    isOnlyTerm: another === undefined,
    rewrite: ({ count = written, faces = sides || '6' }) => `${before}${count}d${faces}${after}`,
  };
}
