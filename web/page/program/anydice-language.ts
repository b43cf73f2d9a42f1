import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  snippetCompletion,
} from '@codemirror/autocomplete';
import {
  HighlightStyle,
  StreamLanguage,
  type StringStream,
  syntaxHighlighting,
  syntaxTree,
} from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { tags } from '@lezer/highlight';
import type { ProgramWords } from '../../i18n/program-words.js';

interface LexerState {
  /** What ends the comment or the string that is open. */
  closer: RegExp | undefined;
  blocks: number;
  calls: number;
}

const KEYWORD = /^(?:output|named|function|result|if|else|loop|over|set|to)$/;
const COMMENT_END = /^[^\\]*\\/;

function inside(stream: StringStream, state: LexerState, closer: RegExp): string {
  state.closer = stream.match(closer) ? undefined : closer;
  if (state.closer) stream.skipToEnd();
  return closer === COMMENT_END ? 'comment' : 'string';
}

function token(stream: StringStream, state: LexerState): string | null {
  if (state.closer) return inside(stream, state, state.closer);
  if (stream.eat('\\')) return inside(stream, state, COMMENT_END);
  if (stream.eat('"')) return inside(stream, state, /^[^"]*"/);
  if (stream.eat(/[“”„]/)) return inside(stream, state, /^[^"“”„]*["“”„]/);
  if (stream.match(/^\d+/)) return 'number';
  if (stream.match(/^[A-Z_]+/)) return 'variableName';
  if (stream.match(/^[a-z]+/)) {
    if (stream.current() === 'd') return 'number';
    return state.calls === 0 && KEYWORD.test(stream.current()) ? 'keyword' : 'propertyName';
  }
  const symbol = stream.next() ?? '';
  if ('{}'.includes(symbol)) state.blocks = Math.max(0, state.blocks + (symbol === '{' ? 1 : -1));
  if ('[]'.includes(symbol)) state.calls = Math.max(0, state.calls + (symbol === '[' ? 1 : -1));
  return '()[]{}'.includes(symbol) ? 'bracket' : null;
}

const anydice = StreamLanguage.define<LexerState>({
  name: 'anydice',
  startState: () => ({ closer: undefined, blocks: 0, calls: 0 }),
  token,
  indent: ({ closer, blocks }, after, { unit }) =>
    closer ? null : unit * Math.max(0, blocks - (after.startsWith('}') ? 1 : 0)),
  languageData: { commentTokens: { block: { open: '\\', close: '\\' } }, indentOnInput: /^\s*\}$/ },
});

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--code-keyword)', fontWeight: '600' },
  { tag: tags.propertyName, color: 'var(--accent)' },
  { tag: tags.number, color: 'var(--code-number)' },
  { tag: tags.string, color: 'var(--good)' },
  { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
]);

// The upper-case words in a call become the snippet's fields.
const completionOf = ([call, detail]: [string, string], position: number): Completion =>
  snippetCompletion(call.replace(/[A-Z]+/g, '${$&}'), { label: call, detail, boost: -position });

function completer({
  builtIns,
}: ProgramWords): (context: CompletionContext) => CompletionResult | null {
  const options = Object.entries(builtIns).map(completionOf);
  return (context) => {
    const typed = context.matchBefore(/\[\s*[a-z]*/);
    const isText = /comment|string/.test(
      syntaxTree(context.state).resolveInner(context.pos, -1).name,
    );
    if (isText || (!typed && !context.explicit)) return null;
    const from = typed?.from ?? context.matchBefore(/[a-z]*/)?.from ?? context.pos;
    const isClosed = typed && context.state.sliceDoc(context.pos, context.pos + 1) === ']';
    return { from, to: context.pos + (isClosed ? 1 : 0), options };
  };
}

/** Colouring, indenting and completion. What a program means is the engine's business alone. */
export const anydiceSupport = (words: ProgramWords): Extension => [
  anydice,
  syntaxHighlighting(colours),
  autocompletion({ override: [completer(words)], icons: false }),
];
