export const listing = {
  language: 'Language of the code',
  form: 'Form of the code',
  forms: { method: 'Method', judge: 'For a judge' },
  code: 'Code',
  variables: 'Variables',
  copy: { method: 'Copy program', judge: 'Copy for a judge' },
  judges: {
    chances:
      'As LeetCode LCR 185 calls it: n six-sided dice in, the chances out, lowest total first.',
    slow: 'For 11 dice, a judge will find this method too slow.',
    modulo: 'As LeetCode 1155 calls it, modulo 1,000,000,007.',
    mixed: 'The faces of each die in, the chances out, lowest total first.',
  },
  willRefuse:
    'These dice have more rolls than a 64-bit integer can count, so the copied program will say so and stop. The Python program has no such limit.',
};

/** The comments and messages in wasm/lesson, letter for letter. */
export const comments = {
  kept: 'Kept between calls, for one kind of die.',
  javaCast: "What Java's (int) Math.pow gives.",
  x86Cast: 'What (int) pow gives on an x86 processor.',
  badSize: 'Give 0 or more dice, of 1 or more faces.',
  badTarget: 'Give a target of 0 or more.',
  badSides: 'Give each die 1 or more faces.',
  overflows: 'These dice have more rolls than a 64-bit integer can count.',
  usePython: 'Use fewer dice, or the Python program, whose integers have no limit.',
};
