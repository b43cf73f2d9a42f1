import { explain, type Explanation } from './phrases.js';
import { readNumber } from './typed-number.js';
import type { Words } from './words.js';

/** Parses a typed number of dice or of faces, or explains what is wrong with it. */
export function readCount(
  text: string,
  words: Words,
  of: 'count' | 'faces' = 'count',
): number | Explanation {
  const typed = readNumber(text);
  if ('problem' in typed) return words.numberProblems[typed.problem];
  const because = (key: string): Explanation => explain({ key, arguments: [] }, words.locale);
  if (typed.value < 0) return because(`negative-${of}`);
  // "1.000" is a thousand in much of the world, so a point is never read as a whole number.
  if (/[.．。/／]/.test(text)) return because(`fractional-${of}`);
  return of === 'faces' && typed.value === 0 ? because('zero-faces') : typed.value;
}
