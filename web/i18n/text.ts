/** A whole number in full, with commas between thousands, as both languages write it. */
export function groupThousands(whole: number | bigint): string {
  return String(whole)
    .replace('-', '−')
    .replace(/\B(?=(\d{3})+$)/g, ',');
}

/** A number in full, or a name as it is. */
export const written = (count: number | string): string =>
  typeof count === 'number' ? groupThousands(count) : count;

/** Stands for a space in the user's own text, while those around Chinese words are removed. */
export const KEPT_SPACE = '\uFFFF';

const LONGEST_QUOTE = 32;

/** For a name that has room to wrap. */
export const LONGEST_NAME = 200;

export function shortened(text: string, longest = LONGEST_QUOTE): string {
  return text.length > longest ? `${text.slice(0, longest).replace(/\p{Cs}$/u, '')}…` : text;
}

/** The user's own text for a message: shortened, and named by its code where it cannot be seen. */
export function quoted(text: string): string {
  if (/^[\p{C}\p{M}]$/u.test(text)) {
    return `U+${(text.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
  }
  return `“${shortened(text)}”`;
}

const LONGEST_LIST = 12;

/** A list for a sentence, without its middle when it is long. */
export function abridged(items: (string | number | bigint)[], separator: string): string {
  return (
    items.length > LONGEST_LIST ? [...items.slice(0, 4), '…', ...items.slice(-2)] : items
  ).join(separator);
}

/** Joins sentences with spaces, except after Chinese punctuation. */
export const sentences = (...parts: string[]): string =>
  parts
    .filter(Boolean)
    .join(' ')
    .replace(/([。！？]) /g, '$1');
