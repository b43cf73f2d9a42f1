import {
  type Method,
  type MethodSwitch,
  MISTAKES_BY_PART,
} from '../../engine/api/lesson-requests.js';
import { LESSON_WORDS, type LessonWords } from '../../i18n/lesson-words.js';
import type { CodeLanguage, Setup } from '../chapter/state.js';

export interface CodeLine {
  /** Its text in pieces, each with the kind of syntax that it is. */
  tokens: [text: string, kind?: string][];
  /** The step that it belongs to, the mistake that it makes, or the setting that it holds. */
  mark?: string;
}

/** The code around a method: a program's `main`, or the function that an online judge calls. */
export type Wrapper = `${'' | 'forward-' | 'modulo-' | 'mixed-'}${'main' | 'judge'}`;

export type Listings = Record<CodeLanguage, Record<Method | Wrapper, CodeLine[]>>;

export interface ListingOptions extends Setup {
  method: Method;
  language: CodeLanguage;
  mistakes: MethodSwitch[];
  comments: LessonWords['comments'];
}

const { loops, list, division } = MISTAKES_BY_PART;
const LISTED_ONLY_WHEN_ON: unknown[] = [...loops, ...list, ...division, 'late'];

const SETTINGS = ['dice', 'faces', 'target', 'modulus', 'sides'] as const;

export const textOf = (lines: CodeLine[]): string =>
  lines.map(({ tokens }) => `${tokens.map(([text]) => text).join('')}\n`).join('');

const rewritten = (line: CodeLine, rewrite: (text: string) => string): CodeLine => ({
  ...line,
  tokens: line.tokens.map(([text, kind]) => [rewrite(text), kind]),
});

/** The source files are in English, and their comments and messages are looked up by that text. */
function translated(lines: CodeLine[], comments: ListingOptions['comments']): CodeLine[] {
  const english = LESSON_WORDS.en.comments;
  const keys = Object.keys(english) as (keyof typeof english)[];
  return lines.map((line) =>
    rewritten(line, (text) =>
      keys.reduce((all, key) => all.replace(english[key], comments[key]), text),
    ),
  );
}

/** A method's lines, with the reader's mistakes switched on. */
export function listingOf(listings: Listings, choices: ListingOptions): CodeLine[] {
  const { method, language, mistakes, comments } = choices;
  const isOn = ({ mark }: CodeLine): boolean => mistakes.some((mistake) => mistake === mark);
  const switchOn = (text: string): string => text.replace('false', 'true').replace('False', 'True');
  const lines = listings[language][method]
    .filter((line) => isOn(line) || !LISTED_ONLY_WHEN_ON.includes(line.mark))
    .map((line) => (isOn(line) ? rewritten(line, switchOn) : line));
  return translated(lines.slice(lines.findIndex(({ tokens }) => tokens.length > 0)), comments);
}

const standsAlone = (method: Method): method is 'forward' | 'modulo' | 'mixed' =>
  ['forward', 'modulo', 'mixed'].includes(method);

function partsOf(method: Method): Method[] {
  if (standsAlone(method) || method === 'mistaken') return [method];
  return [method === 'chances' ? 'table' : method, 'chances'];
}

/** The method, and whatever else it needs, in the place that the wrapper marks. */
function inWrapper(
  listings: Listings,
  choices: ListingOptions,
  wrapper: 'main' | 'judge',
): CodeLine[] {
  const { method, language, comments } = choices;
  const gap = Array<CodeLine>(language === 'python' ? 2 : 1).fill({ tokens: [] });
  let body = partsOf(method).flatMap((part, position) => [
    ...(position > 0 ? gap : []),
    // Only the chapter’s own method has a current line.
    ...listingOf(listings, { ...choices, method: part }).map((line) =>
      part === method ? line : { tokens: line.tokens },
    ),
  ]);
  // A judge wants one class: C++'s functions go into it, and Java's leave their own classes.
  if (wrapper === 'judge' && language === 'cpp')
    body = body.map((line) =>
      line.tokens[0] ? { ...line, tokens: [['  '], ...line.tokens] } : line,
    );
  if (wrapper === 'judge' && language === 'java')
    body = body.filter((line) => !/^(class |})/.test(textOf([line])));
  const around =
    listings[language][standsAlone(method) ? (`${method}-${wrapper}` as const) : wrapper];
  return translated(around, comments).flatMap((line) => (line.mark === 'listing' ? body : line));
}

/** The class that an online judge expects, ready to paste. */
export const judgeListingOf = (listings: Listings, choices: ListingOptions): CodeLine[] =>
  inWrapper(listings, choices, 'judge');

/** A whole program that prints the answer for the reader's dice, or those on its command line. */
export function programOf(listings: Listings, choices: ListingOptions): string {
  const lines = inWrapper(listings, choices, 'main').map((line) => {
    const setting = SETTINGS.find((name) => name === line.mark);
    if (!setting) return textOf([line]);
    return textOf([line]).replace(/\d+(, \d+)*(?=\D*$)/, [choices[setting]].flat().join(', '));
  });
  return lines.join('');
}
