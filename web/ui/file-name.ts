import Alea from 'alea';
import type { Component } from './component.js';

const LONGEST_STEM = 60;

/**
 * A file's name, without its extension. If characters had to be dropped, or any `details` are set,
 * a short hash is added so that different files get different names.
 */
export function fileStem(subjects: string[], ...details: (string | false | undefined)[]): string {
  const spelt = subjects.map((subject) => subject.replace(/[^\p{L}\p{N}+-]/gu, '')).join('_');
  const stem = spelt.slice(0, LONGEST_STEM).replace(/\p{Cs}$/u, '');
  if (stem === subjects.join('_') && !details.some(Boolean)) return `pipsum-${stem}`;
  return `pipsum-${stem}-${Alea(JSON.stringify([subjects, details]))
    .uint32()
    .toString(36)}`;
}

/**
 * `fileStem` details for an image's language and colour scheme, where they are not the defaults.
 */
export const appearanceOf = ({ words, look }: Component): (string | false)[] => [
  words.locale !== 'en' && words.locale,
  look.startsWith('dark') && 'dark',
];
