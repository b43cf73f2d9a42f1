import type { LiveRoll } from '../../engine/workers/live-answer.js';
import { toHalfWidth } from '../../i18n/typed-number.js';
import { IN_NAME, type Knob, knobsIn, NAME, withNumeral } from '../../ui/knobs/definitions.js';
import { maskQuotes } from '../../ui/quotes.js';

/**
 * The first dice term in a roll's text. A regular expression finds it, so that an invalid roll has
 * one too.
 */
export interface DiceTerm {
  text: string;
  /** As written, or the number of the knob that it names; `1` where the text has none. */
  count: string;
  faces: string;
  isOnlyTerm: boolean;
  /** Any count but 1 would be an error: the die is a deck, or has advantage. */
  isSingle: boolean;
  /** The whole roll, with these dice changed, or the knobs that give their count and faces. */
  rewrite(change: { count: string; faces?: never } | { count?: never; faces: string }): string;
}

// Every repetition is bounded, or a long run of digits or spaces would take quadratic time. A comma
// is in a number only before a group of three digits: in `n=3,2d6` it ends a definition.
const COUNT = String.raw`\d(?:[\d.e]|,(?=\d{3})){0,40}`;
const FACES = String.raw`\d(?:\d|\.\d|,\d{3})*|%|f|\{[^}]{0,400}\}|\([^)]{0,400}\)`;
// A name such as `n_d4` has none.
const NO_DICE = String.raw`(?:_[dw](?=\d)|(?![dw][\d%{(])[^()])`;
const BRACKETED_COUNT = String.raw`\((?:${NO_DICE}|\((?:${NO_DICE}){1,40}\)){1,40}\)(?=[dw])`;
const DEFINITION = new RegExp(String.raw`(${NAME})( {0,8}=)?`, 'giu');
const BEFORE_DECK = /\bdraw\s{0,8}\((?:[^(),]|\([^()]*\))*,\s*$/i;
const ADVANTAGE = /^ {0,8}(?:(?:dis)?adv(?:antage)?(?![a-z])|dis(?![a-z])|[优優劣][势勢])/i;
const LOOK_BACK = 200;

// Caps the search, so that a huge text with many names stays quick.
const MOST_NAMES = 20;

/** Any other word is matched whole, so that no dice are found in "red" or "draw(…)". */
function diceOrWordIn(roll: string): RegExp {
  const names = [...roll.matchAll(DEFINITION)]
    .flatMap(([, name = '', sign]) =>
      sign && name.length < 40 && !/[dw]\d|^df|df$|^[dw]$/i.test(name) ? name : [],
    )
    .slice(0, MOST_NAMES);
  const name = `(?:${names.join('|') || '(?!)'})`;
  const counts = `${COUNT}|${BRACKETED_COUNT}|${name}(?=[dw](?:${FACES}))`;
  const dice = `(?:(${counts}) {0,8})?[dw](?: {0,8}(${FACES})|(?![a-z]))`;
  return new RegExp(`(${name}(?!${IN_NAME}))|${dice}|([a-z]+(?:_\\w*)?)`, 'giu');
}

/** The knob that `written` names, with or without brackets, unless it is a range. */
function knobNamed(roll: string, written: string): Knob | undefined {
  const wanted = written.replace(/[() ]/g, '').toLowerCase();
  return knobsIn(roll).find(
    ({ name, high }) => !high && toHalfWidth(name).toLowerCase() === wanted,
  );
}

export function firstDiceIn(roll: string): DiceTerm {
  const plain = toHalfWidth(maskQuotes(roll));
  const [match, another] = [...plain.matchAll(diceOrWordIn(plain))].filter(
    ({ 1: name, 4: word }) => !name && !word,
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
      isSingle: false,
      rewrite: ({ count = lone ?? '1', faces = '6' }) => `${count}d${faces}${rest}`,
    };
  }
  const [found, , written = '1', masked = ''] = match;
  const end = match.index + found.length;
  const [before, after] = [roll.slice(0, match.index), roll.slice(end)];
  const sides = masked.includes('"') ? roll.slice(end - masked.length, end) : masked;
  const text = found.slice(0, found.length - sides.length) + sides;
  const [countKnob, facesKnob] = [written, sides].map((part) => knobNamed(roll, part)?.value);
  return {
    text,
    count: countKnob?.text ?? written,
    faces: facesKnob?.text ?? (sides === '%' ? '100' : sides),
    isOnlyTerm: another === undefined,
    isSingle:
      written === '1' &&
      (BEFORE_DECK.test(plain.slice(0, match.index).slice(-LOOK_BACK)) ||
        ADVANTAGE.test(plain.slice(end))),
    rewrite: ({ count, faces }) => {
      if (countKnob && count !== undefined) return withNumeral(roll, countKnob, count);
      if (facesKnob && faces !== undefined) return withNumeral(roll, facesKnob, faces);
      return `${before}${count ?? written}d${faces ?? (sides || '6')}${after}`;
    },
  };
}

/**
 * What the dice picker shows and edits: the notation, for a roll in words. The last answer's stands in
 * while the next is imminent, or the picker would go blank at each keystroke of "3 dice…".
 */
export function textForPicker({ text, answer, isOutOfDate }: LiveRoll): string {
  const applies = answer?.text === text || (!isOutOfDate && firstDiceIn(text).text === '');
  return (applies ? answer?.result.notation : undefined) ?? text;
}
