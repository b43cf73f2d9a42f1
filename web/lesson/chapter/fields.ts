import { LESSON_WORDS } from '../../i18n/lesson-words.js';
import { explain, type Explanation } from '../../i18n/phrases.js';
import { readCount } from '../../i18n/typed-count.js';
import { readModulus } from '../../i18n/typed-modulus.js';
import { toHalfWidth } from '../../i18n/typed-number.js';
import type { Words } from '../../i18n/words.js';
import { type LessonState, MOST_DICE, MOST_FACES, type Setup } from './state.js';

export type SetupField = 'dice' | 'faces' | 'target' | 'modulus' | 'sides';

/** A field's value, or what is wrong with it. */
export type FieldValue<Value> = { value: Value } | { problem: Explanation };

export const BOUNDS = {
  dice: [0, MOST_DICE],
  faces: [1, MOST_FACES],
  target: [0, MOST_DICE * MOST_FACES],
} as const;

// A hundred remainders then add up within 64 bits, and a double holds each.
const LARGEST_MODULUS = 10 ** 15;

const beyondLesson = ({ locale }: Words): FieldValue<never> => ({
  problem: explain({ key: 'beyond-lesson', arguments: [MOST_DICE, MOST_FACES] }, locale),
});

export function readBounded(
  field: keyof typeof BOUNDS,
  text: string,
  words: Words,
): FieldValue<number> {
  const value = readCount(text, words, field === 'faces' ? 'faces' : 'count');
  const most = BOUNDS[field][1];
  if (typeof value === 'number' && value <= most) return { value };
  if (field === 'target') return { problem: LESSON_WORDS[words.locale].choices.badTarget(most) };
  return typeof value === 'number' ? beyondLesson(words) : { problem: value };
}

function readLessonModulus(text: string, words: Words): FieldValue<number> {
  const modulus = readModulus(text);
  if (modulus === undefined) return { problem: words.modulo.notAModulus };
  if (modulus <= LARGEST_MODULUS) return { value: Number(modulus) };
  return { problem: LESSON_WORDS[words.locale].choices.largeModulus };
}

/** "4, 6, 8", "[4 6 8]" or "d4 + 2d6". */
function readSides(text: string, words: Words): FieldValue<number[]> {
  const terms = toHalfWidth(text)
    .split(/[\s,;+、[\]{}()]+/)
    .filter(Boolean);
  const kinds = terms.map((term) => /^(?:(\d+)?d)?(0*[1-9]\d*)$/i.exec(term));
  const sides: number[] = [];
  for (const kind of kinds) {
    const [count, faces] = [Number(kind?.[1] ?? 1), Number(kind?.[2])];
    if (faces > MOST_FACES || sides.length + count > MOST_DICE) return beyondLesson(words);
    sides.push(...Array<number>(count).fill(faces));
  }
  if (sides.length > 0 && kinds.every(Boolean)) return { value: sides };
  return { problem: LESSON_WORDS[words.locale].choices.badSides };
}

export function readField(
  field: SetupField,
  text: string,
  words: Words,
): FieldValue<number | number[]> {
  if (field === 'sides') return readSides(text, words);
  return field === 'modulus' ? readLessonModulus(text, words) : readBounded(field, text, words);
}

export function setupFields({ chapter, variant }: LessonState): SetupField[] {
  if (chapter === 'check') return [];
  if (chapter !== 'variants') return ['dice', 'faces'];
  return variant === 'mixed' ? ['sides'] : ['dice', 'faces', 'target', 'modulus'];
}

/** What a chapter's fields say, or the first of them that is at fault. */
export function setupOf(state: LessonState, words: Words): Setup | SetupField {
  const setup: Setup = { dice: 0, faces: 1 };
  for (const field of setupFields(state)) {
    const typed = readField(field, state[field], words);
    if ('problem' in typed) return field;
    Object.assign(setup, { [field]: typed.value });
  }
  const { sides } = setup;
  return sides ? { sides, dice: sides.length, faces: Math.max(...sides) } : setup;
}
