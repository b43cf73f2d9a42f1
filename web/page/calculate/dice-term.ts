import { toHalfWidth } from '../../i18n/typed-number.js';
import { maskQuotes } from '../../ui/quotes.js';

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

// Every repetition is bounded, or a long run of digits or spaces would take quadratic time. A comma
// is in a number only before a group of three digits: in `n=3,2d6` it ends a definition.
const COUNT = String.raw`\d(?:[\d.e]|,(?=\d{3})){0,40}`;
const FACES = String.raw`\d(?:\d|\.\d|,\d{3})*|%|f|\{[^}]{0,400}\}|\([^)]{0,400}\)`;
const DEFINITION = /(?:^|[(,]) {0,8}([a-z]\w{0,30}) {0,8}=/gi;

// Caps the search, so that a huge text with many names stays quick.
const MOST_NAMES = 20;

/** Any other word is matched whole, so that no dice are found in "red" or "draw(…)". */
function diceOrWordIn(roll: string): RegExp {
  const names = [...roll.matchAll(DEFINITION)].slice(0, MOST_NAMES);
  const counts = [COUNT, ...names.map(([, name = '']) => `${name}(?=[dw](?:${FACES}))`)].join('|');
  return new RegExp(`(?:(${counts}) {0,8})?[dw](?: {0,8}(${FACES})|(?![a-z]))|([a-z]+)`, 'gi');
}

export function firstDiceIn(roll: string): DiceTerm {
  const plain = toHalfWidth(maskQuotes(roll));
  const [match, another] = [...plain.matchAll(diceOrWordIn(plain))].filter(({ 3: word }) => !word);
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
  const [found, written = '1', masked = ''] = match;
  const end = match.index + found.length;
  const [before, after] = [roll.slice(0, match.index), roll.slice(end)];
  const sides = masked.includes('"') ? roll.slice(end - masked.length, end) : masked;
  const text = found.slice(0, found.length - sides.length) + sides;
  return {
    text,
    count: written,
    faces: sides === '%' ? '100' : sides,
    isOnlyTerm: another === undefined,
    rewrite: ({ count = written, faces = sides || '6' }) => `${before}${count}d${faces}${after}`,
  };
}
