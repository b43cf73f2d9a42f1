import type { Fragment, Pair } from '../links/fragment.js';

/** A link's state as an element. The two share their keys, but for these. */
export interface ElementSpec {
  tag: 'pipsum-chart' | 'pipsum-lesson';
  attributes: Pair[];
}

const SHARED_KEYS = {
  'pipsum-chart': ['view', 'scale', 'curve', 'zoom', 'controls', 'lang', 'theme'],
  'pipsum-lesson': ['dice', 'faces', 'step', 'habit', 'mistakes', 'code', 'lang', 'theme'],
};

export function specOf(pairs: Pair[]): ElementSpec {
  const valuesOf = (wanted: string): string[] =>
    pairs.flatMap(([key, value]) => (key === wanted ? value : []));
  const chapter = valuesOf('learn').at(-1);
  const tag = chapter === undefined ? 'pipsum-chart' : 'pipsum-lesson';
  const own: Pair =
    chapter === undefined ? ['roll', valuesOf('roll').join('; ')] : ['method', chapter];
  return {
    tag,
    attributes: [
      ...(own[1] ? [own] : []),
      ...pairs.filter(([key]) => SHARED_KEYS[tag].includes(key)),
    ],
  };
}

export function pairsIn(fragment: Fragment): Pair[] {
  const keys = new Set(fragment.fields.map(({ key }) => key));
  return [...keys].flatMap((key) => fragment.all(key).map(({ value }): Pair => [key, value]));
}

export function elementOf({ tag, attributes }: ElementSpec): HTMLElement {
  const element = document.createElement(tag);
  for (const [name, value] of attributes) element.setAttribute(name, value);
  return element;
}

/** As the elements' own styles have it. A snippet states it, to hold the room until the script loads. */
export function heightOf({ tag, attributes }: ElementSpec): number {
  if (tag === 'pipsum-lesson') return 720;
  return attributes.some(([name]) => name === 'controls') ? 500 : 360;
}
