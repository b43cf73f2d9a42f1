import { rollup } from 'd3-array';
import { accuracyOf } from '../../chart/data/kinds.js';
import type { PageWords } from '../../i18n/page-words.js';
import type { NamedDistribution } from './format.js';

/** Gives each roll's heading. An output that its name does not single out has its number too. */
export function titler(
  rolls: NamedDistribution[],
  words: PageWords,
): (roll: NamedDistribution) => string {
  const { common } = words;
  const uses = rollup(
    rolls,
    ({ length }) => length,
    ({ name }) => name,
  );
  return (roll) => {
    const { name, index, outOfDate } = roll;
    const remarks = [
      index !== undefined &&
        (uses.get(name) !== 1 || name.trim() === '') &&
        `${words.export.output} ${index + 1}`,
      !accuracyOf([roll], words).exact && common.approximate,
      outOfDate && common.outOfDate,
    ].filter(Boolean);
    return name.replace(/\s+/g, ' ') + (remarks.length > 0 ? ` (${remarks.join(', ')})` : '');
  };
}
