import { rollup, sum } from 'd3-array';
import { shortened } from '../../i18n/text.js';

/** The longest label, in Latin letters, for a name that has a line to itself. */
export const LABEL_WIDTH = 32;

/** About what a letter of a chart's text takes. */
export const LETTER_PIXELS = 7;

// A number, a word, or any other one character; each with the spaces after it.
const PIECE = /(?:\d{1,8}|(?:(?!\p{sc=Han})\p{L}){1,12}|\S)\s*/gu;

// Of a longer name, only this much of each end is looked at.
const LONGEST_END = 200;

/** In Latin letters. */
export const widthOf = (text: string): number =>
  text.length + (text.match(/\p{sc=Han}/gu)?.length ?? 0);

function piecesOf(name: string): string[] {
  const ends =
    name.length > 2 * LONGEST_END
      ? `${name.slice(0, LONGEST_END)}…${name.slice(-LONGEST_END)}`
      : name;
  return ends.replace(/\s+/g, ' ').match(PIECE) ?? [];
}

const joinKept = (pieces: string[], kept: Set<number>): string =>
  pieces
    .map((piece, i) => (kept.has(i) ? piece : '…'))
    .join('')
    .replace(/\s*…+/g, '…')
    .trim();

/** Keeps the pieces that the fewest names share, and then those next to the rarest. */
function abbreviate(pieces: string[], sharers: Map<string, number>, width: number): string {
  if (sum(pieces, widthOf) <= width) return pieces.join('').trim();
  const shares = pieces.map((piece) => sharers.get(piece.trim()) ?? 0);
  const rarest = shares.indexOf(Math.min(...shares));
  const commonest = Math.max(...shares);
  const order = [...pieces.keys()].sort(
    (a, b) => (shares[a] ?? 0) - (shares[b] ?? 0) || Math.abs(a - rarest) - Math.abs(b - rarest),
  );
  const kept = new Set([rarest]);
  for (const i of order) {
    const isLoose = shares[i] === commonest && !kept.has(i - 1) && !kept.has(i + 1);
    if (!isLoose && widthOf(joinKept(pieces, new Set([...kept, i]))) <= width) kept.add(i);
  }
  return joinKept(pieces, kept);
}

/**
 * Names cut to about `width` letters, keeping what tells them apart: "attack against armour 12" among
 * others of its loop becomes "…armour 12". Any that still look alike get their number.
 */
export function distinctLabels(named: { name: string; index?: number }[], width: number): string[] {
  const pieces = named.map(({ name }) => piecesOf(name));
  const tally = (items: string[]) =>
    rollup(
      items,
      ({ length }) => length,
      (item) => item,
    );
  const sharers = tally(pieces.flatMap((own) => [...new Set(own.map((piece) => piece.trim()))]));
  const labels = pieces.map((own) => abbreviate(own, sharers, width));
  const uses = tally(labels);
  return labels.map((label, position) =>
    label && uses.get(label) === 1
      ? label
      : `#${(named[position]?.index ?? position) + 1} ${label}`.trim(),
  );
}

/** Names cut to about `width` letters. Their starts read best, unless two are the same. */
export function readableLabels(names: string[], width: number): string[] {
  const starts = names.map((name) => {
    const line = name.replace(/\s+/g, ' ');
    return shortened(line, Math.floor((width * line.length) / widthOf(line)));
  });
  return new Set(starts).size === names.length
    ? starts
    : distinctLabels(
        names.map((name) => ({ name })),
        width,
      );
}
