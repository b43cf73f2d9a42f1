import { groups } from 'd3-array';
import type { Words } from '../../i18n/words.js';
import type { Series } from '../data/settings.js';
import { figureOf } from '../data/sweep-figure.js';
import { jointPicture } from './joint-picture.js';
import { namedPicture } from './named-picture.js';
import type { Picture } from './picture.js';
import { sweepPicture } from './sweep-picture.js';

/** Equal for rolls that go in one picture. */
function keyOf(series: Series, words: Words): string | number {
  const { sweep, result, slot } = series;
  if (!sweep) return result.joint ? slot : 'named';
  const [range, another] = sweep.ranges;
  if (!range || another || sweep.names) return slot;
  const { name, first, step, count } = range;
  return [name.toLowerCase(), first, step, count, figureOf(series, words).title].join();
}

/** The pictures of some rolls, each of which is named, a pair or a sweep. */
export function picturesOf(all: Series[], words: Words): Picture[] {
  return groups(all, (one) => keyOf(one, words)).flatMap(([, series]) => {
    const [first] = series;
    if (!first) return [];
    if (first.sweep) return sweepPicture(series, first, first.sweep, words);
    const { joint } = first.result;
    return joint ? jointPicture(first, joint, words) : namedPicture(series, words);
  });
}
