import { CHAT_COMMAND } from './chat-command.js';
import { withThrowers } from './lex/throwers.js';
import type { Token } from './lex/token.js';
import { fold, tokenize } from './lex/tokens.js';

/** No question is longer, and the grammar tries several rules at each word. */
export const LONGEST_SENTENCE = 1000;

/** A text split into what may be rules, and what is marked as a label. */
export interface Sentence {
  text: string;
  /** The text folded, and with spaces in place of any chat command and marked labels. */
  rules: string;
  tokens: Token[];
  markedLabels: string[];
}

// Only dice may touch it, as in "/rd6".
const WHOLE_COMMAND = new RegExp(`${CHAT_COMMAND.source}(?![a-ce-z])`);
// First what only looks like a mark: chat's brackets, a die's copies, and the repeat of "6#4d6".
const MARKED_LABEL = /\[\[|\{[^}]*\}|^ *\d+ *#|\[([^[\]]*)\]|[#:](.*)/g;

const blank = (text: string): string => ' '.repeat(text.length);

export function sentenceOf(text: string): Sentence {
  const markedLabels: string[] = [];
  const rules = fold(text)
    .replace(WHOLE_COMMAND, blank)
    .replace(
      MARKED_LABEL,
      (found, bracketed: string | undefined, trailing: string | undefined, at: number) => {
        const label = bracketed ?? trailing;
        if (label?.trim()) markedLabels.push(text.slice(at + 1, at + 1 + label.length).trim());
        return label === undefined ? found : blank(found);
      },
    );
  return { text, rules, tokens: withThrowers(tokenize(rules)), markedLabels };
}
