import type { Method, Mistake } from '../engine/lesson-jobs.js';
import type { CodeLanguage, Size } from './state.js';

export interface Line {
  /** Its text in pieces, each with the kind of syntax that it is. */
  tokens: [text: string, kind?: string][];
  /** The step that it belongs to, or the setting that it holds. */
  mark?: string;
}

export type Listings = Record<CodeLanguage, Record<Method | 'main' | 'forward-main', Line[]>>;

export interface Choices extends Size {
  method: Method;
  language: CodeLanguage;
  mistakes: Mistake[];
}

const textOf = ({ tokens }: Line): string => tokens.map(([text]) => text).join('');

/** A method's lines, with the reader's mistakes switched on. */
export function listingOf(
  listings: Listings,
  { method, language, mistakes }: Omit<Choices, keyof Size>,
): Line[] {
  const switchOn = (text: string): string => text.replace('false', 'true').replace('False', 'True');
  return listings[language][method].map((line) =>
    mistakes.includes(line.mark as Mistake)
      ? { ...line, tokens: line.tokens.map(([text, kind]) => [switchOn(text), kind]) }
      : line,
  );
}

function partsOf(method: Method): Method[] {
  if (method === 'forward' || method === 'mistaken') return [method];
  return [method === 'chances' ? 'table' : method, 'chances'];
}

/** A whole program that prints the table for the reader's dice, or for those on its command line. */
export function programOf(listings: Listings, choices: Choices): string {
  const { method, language } = choices;
  const listing = partsOf(method)
    .map((part) =>
      listingOf(listings, { ...choices, method: part })
        .map(textOf)
        .join('\n'),
    )
    .join(language === 'python' ? '\n\n\n' : '\n\n');
  const lines = listings[language][method === 'forward' ? 'forward-main' : 'main'].map((line) => {
    const { mark } = line;
    if (mark === 'dice' || mark === 'faces')
      return textOf(line).replace(/\d+(?=;?$)/, String(choices[mark]));
    return mark === 'listing' ? listing : textOf(line);
  });
  return `${lines.join('\n')}\n`;
}
