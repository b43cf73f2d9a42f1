import { formatFigure, markedUnless } from '../../i18n/numbers.js';
import { toHalfWidth } from '../../i18n/typed-number.js';
import type { Words } from '../../i18n/words.js';
import { maskQuotes } from '../../ui/quotes.js';
import type { Series } from './settings.js';

const LONGEST_SIDE = 24;

/** Always marked, since it is a floating-point sum even where it comes out round. */
export const formatCorrelation = (correlation: number): string =>
  markedUnless(false, formatFigure(correlation));

/** What to call the two values of `joint`: their own text, if it is short and can be found for sure. */
export function sidesOf(roll: string, { joint }: Words): [string, string] {
  const code = toHalfWidth(maskQuotes(roll));
  const [call, another] = code.matchAll(/\bjoint *\(/gi);
  const sides: string[] = [];
  if (call && !another) {
    const start = call.index + call[0].length;
    let [from, depth] = [start, 0];
    for (const { 0: mark, index } of code.slice(start).matchAll(/[,([{)\]}]/g)) {
      if (depth === 0 && ',)'.includes(mark)) {
        sides.push(
          roll
            .slice(from, start + index)
            .replace(/\s+/g, ' ')
            .trim(),
        );
        from = start + index + 1;
      }
      if (mark !== ',') depth += '([{'.includes(mark) ? 1 : -1;
      if (depth < 0) break;
    }
  }
  const [first = '', second = ''] = sides.length === 2 && sides[0] !== sides[1] ? sides : [];
  const fits = (side: string): boolean => side !== '' && side.length <= LONGEST_SIDE;
  return [fits(first) ? first : joint.first, fits(second) ? second : joint.second];
}

/** For a question or a sweep, which takes only the first value of a pair; nothing for other rolls. */
export function remarksOnPair(
  { name, result }: Pick<Series, 'name' | 'result'>,
  words: Words,
): string[] {
  if (!result.joint) return [];
  const [side] = sidesOf(name, words);
  return [words.joint.onlyFirst(side === words.joint.first ? undefined : side)];
}
