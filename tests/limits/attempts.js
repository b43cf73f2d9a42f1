// Each limit from both sides. An attempt ends in the error `refused`, or gives a result with `mean`.
// The error's `code` is `limit`, unless another is given.
const times = (count, text, between = '') => Array(count).fill(text).join(between);
const padded = (text, length) => text + ' '.repeat(length - text.length);
const nested = (depth, open, middle, close) => times(depth, open) + middle + times(depth, close);
const DEEP = 'set "maximum function depth" to 99999999';
const countdown = (from) =>
  `${DEEP} function: f N:n { if N = 0 { result: 0 } result: 1 + [f N - 1] } output [f ${from}]`;
const MIXED_TERMS = ['d6', '2d6kh1', 'd{1,1,4}', '3', '(d4*2)'];
const names = (count) => Array.from({ length: count }, (_, i) => `v${i}`);
const defined = (count, roll) =>
  names(count)
    .map((name) => `${name} = ${roll}, `)
    .join('');
const TOO_HARD = /time-limit|too-much-work|too-many-totals/;
const ENDLESS = /too-many-rounds|too-many-states/;

// None of these may wait for the clock.
export const REFUSALS = {
  'play that never ends': {
    roll: () => 'repeat r = 3d6 until r = 19, turns',
    code: 'invalid',
    refused: 'endless-repeat',
  },
  'play that can be trapped far from its start': {
    roll: () => 'x = 0, repeat x = min(x + d6, 2000) until x = 1999, turns',
    code: 'invalid',
    refused: 'endless-repeat',
  },
  'play that wanders without end': {
    roll: () => 'x = 1, repeat x = x + d{-1,1} until x = 0, turns',
    refused: ENDLESS,
  },
  'play that may wander off for good': {
    roll: () => 'x = 1, repeat x = x + d{-1,1,1} until x = 0, x',
    refused: ENDLESS,
  },
  'play that wanders in three directions': {
    roll: () =>
      'a = 1, b = 1, c = 1, repeat a = a + dF, b = b + dF, c = c + dF until a = 0 and b = 0 and c = 0, turns',
    refused: ENDLESS,
  },
  'play of millions of rounds': {
    roll: () => 'repeat r = d1000000 until r = 1, turns',
    refused: 'too-many-rounds',
  },
  'play of 100,001 rounds': {
    roll: () => 'repeat x = 1 until turns = 100001, turns',
    refused: 'too-many-rounds',
  },
  'a sweep of 10,001 results': { sweep: () => 'n = 0..10000, d6 + n', refused: 'too-many-members' },
  'a sweep of 10 billion totals': {
    sweep: () => 'n = 1..10000, d1000000 + n',
    refused: 'sweep-too-large',
  },
  'a sweep of a trillion results': {
    sweep: () => 'a = 1..1000000, b = 1..1000000, (a)d(b)',
    refused: 'too-many-members',
  },
};

export const ATTEMPTS = {
  '10 million totals': { roll: () => 'd10000000', mean: 5_000_000.5 },
  'one total more': { roll: () => 'd10000001', refused: 'too-many-totals' },
  '10 million totals of a program': { program: () => 'output d10000000', mean: 5_000_000.5 },
  'one total more of a program': {
    program: () => 'output d10000000 + d2',
    refused: 'too-many-totals',
  },
  'keeping half of a million dice': {
    roll: () => '1000000d1000kh500000',
    refused: 'too-many-totals',
  },
  'the same in a program': {
    program: () => 'output [highest 500000 of 1000000d1000]',
    refused: 'too-many-totals',
  },
  'a huge range of faces': { roll: () => 'd{1..99999999999}', refused: 'too-many-totals' },
  'a huge range in a program': {
    program: () => 'output d{1..99999999999}',
    refused: 'sequence-too-long',
  },
  'totals far apart': { roll: () => '3d{1,1000000000}', mean: 1_500_000_001.5 },

  'dropping from a billion dice with one face': {
    roll: () => '999999999d1dl4',
    mean: 999_999_995,
  },
  'the middle of them': {
    program: () => 'output [middle 65536 of 999999999d1]',
    mean: 65_536,
  },
  'failures among 33 million of them': { roll: () => '33333333d1d0<0f1', mean: -33_333_333 },
  'keeping more dice than there are': { roll: () => '199999d{1:2}kl999999999', mean: 199_999 },

  'the largest total': { roll: () => '-9007199254740990-1', mean: 1 - 2 ** 53 },
  'a total past it': { roll: () => '-9007199254740990-d2', refused: 'number-too-large' },
  'the largest output': { program: () => 'output 2^53 - 1', mean: 2 ** 53 - 1 },
  'an output past it': { program: () => 'output 2^53 - 2 + d2', refused: 'number-too-large' },

  'the longest roll': { roll: () => padded('d4', 2 ** 20), mean: 2.5 },
  'one character more': { roll: () => padded('d4', 2 ** 20 + 1), refused: 'text-too-long' },
  'a roll of 3 MB': { roll: () => times(1e6, 'd6', '+'), refused: 'text-too-long' },
  'the longest program': {
    program: () => padded(`output ${times(5e5, '1', '+')}`, 2 ** 20),
    mean: 5e5,
  },
  'one character more of a program': {
    program: () => padded('output 1', 2 ** 20 + 1),
    refused: 'text-too-long',
  },
  'a flat sum of 5,000 terms': { roll: () => times(5000, 'd6', '+'), mean: 17_500 },
  'the same, of mixed terms': {
    roll: () => times(1000, MIXED_TERMS.join('+'), '+'),
    mean: 1000 * (13.5 + 161 / 36),
  },
  'the same in a program of custom dice': {
    program: () => `output ${times(2500, 'd{1,1,4}+d6', '+')}`,
    mean: 13_750,
  },

  'the longest sum, 199 brackets deep': {
    roll: () => nested(199, 'abs(', times(5e5, '1', '+'), ')'),
    mean: 5e5,
  },
  'half a million drops': { roll: () => `2d6${times(5e5, 'd0')}`, mean: 7 },
  'the longest sum, with many notes': {
    roll: () => times(25, 'd6r1+') + times(5e5, '1', '+'),
    refused: 'time-limit',
  },

  // Each ends in a mistake, which only a parser that keeps no time would reach.
  'reading the longest sum': { roll: () => `${times(349_000, 'd6+')}?`, refused: 'time-limit' },
  'reading as many modifiers': { roll: () => `d6${times(3e5, 'kh1')}+?`, refused: 'time-limit' },
  'reading as many faces': { roll: () => `d{${times(5e5, '1,')}?}`, refused: 'time-limit' },
  'reading the longest program': {
    program: () => `output ${times(349_000, 'd6+')}?`,
    refused: 'time-limit',
  },

  '200 brackets': { roll: () => nested(200, 'max(1,', 'd4', ')'), mean: 2.5 },
  '201 brackets': { roll: () => nested(201, '(', 'd4', ')'), refused: 'nested-too-deeply' },
  '100,000 brackets': { roll: () => nested(1e5, '(', '1', ')'), refused: 'nested-too-deeply' },
  '100,000 signs': { roll: () => `${times(1e5, '-')}1`, refused: 'nested-too-deeply' },
  '200 brackets and blocks': {
    program: () => nested(100, 'if 1 {', `output ${nested(100, '[absolute -', 'd4', ']')}`, '}'),
    mean: 2.5,
  },
  '201 blocks': { program: () => nested(201, 'if 1 {', '', '}'), refused: 'nested-too-deeply' },
  '100,000 brackets in a program': {
    program: () => `output ${nested(1e5, '{', '1', '}')}`,
    refused: 'nested-too-deeply',
  },
  '100,000 signs in a program': {
    program: () => `output ${times(1e5, '-')}1`,
    refused: 'nested-too-deeply',
  },

  'the longest sequence': { program: () => 'output #{1..10000000}', mean: 1e7 },
  'one element more': { program: () => 'output #{1..10000000, 0}', refused: 'sequence-too-long' },
  'a sequence doubled 99 times': {
    program: () => 'S: {1} loop N over {1..99} { S: {S, S} }',
    refused: 'sequence-too-long',
  },
  '100,000 calls deep': { program: () => countdown(99_999), mean: 99_999 },
  'one call deeper': { program: () => countdown(100_000), refused: 'calls-too-deep' },
  'recursion without end': {
    program: () => `${DEEP} function: f { result: 1 + [f] } output [f]`,
    refused: 'calls-too-deep',
  },
  '100,000 outputs': { program: () => 'loop N over {1..100000} { output N }', mean: 1e5 },
  'one output more': {
    program: () => 'loop N over {0..100000} { output N }',
    refused: 'too-many-outputs',
  },
  'outputs that fill memory': {
    program: () => 'loop N over {1..99} { output d1000000 }',
    refused: 'outputs-too-large',
  },

  '720 MB of sequences': {
    program: () => `${[...'ABCDEFGHI'].map((name) => `${name}: {1:10000000}`).join(' ')} output 1`,
    mean: 1,
  },
  '1.1 GB of sequences': {
    program: () => [...'ABCDEFGHIJKLMN'].map((name) => `${name}: {1:10000000}`).join(' '),
    refused: 'out-of-memory',
  },
  'exact counts of over 1 GB': {
    roll: () => '40000d6',
    options: { precision: 'exact' },
    refused: 'too-large-for-exact',
  },

  'an endless loop': {
    program: () => 'loop A over {1..9999999} { loop B over {1..9999999} { } }',
    refused: 'time-limit',
  },
  'an endless explosion': {
    program: () => `${DEEP} function: f N:n { result: N + [f d1000] } output [f 1]`,
    refused: /time-limit|calls-too-deep/,
  },
  'sorting without end': {
    program: () => 'S: {1..9999999} loop N over {1..999} { X: [sort S] }',
    refused: 'time-limit',
  },
  'a long roll of slow terms': {
    roll: () => times(5000, '(d3000*d3000)', '+'),
    refused: /time-limit|too-many-totals/,
  },
  'one count of millions of digits': {
    roll: () => '5000000d6min65536',
    options: { precision: 'exact' },
    refused: 'time-limit',
  },
  'dividing such counts': {
    roll: () => '9999dF!!!!=2max1',
    options: { precision: 'exact' },
    refused: 'time-limit',
  },
  'a rolled die with long counts': {
    roll: () => '999d(d20)',
    options: { precision: 'exact' },
    refused: 'time-limit',
  },
  'the best of many kinds of dice': {
    roll: () => `max(${Array.from({ length: 3000 }, (_, i) => `d${i + 2}`)})`,
    refused: /time-limit|too-much-work/,
  },
  'dropping none of millions of dice': { roll: () => '333333331d3333d0', refused: 'too-much-work' },

  'a score for each face of a huge pool': {
    roll: () => 'byface(100000d100000, face*copies*copies)',
    refused: TOO_HARD,
  },
  'the sets among a million dice': { roll: () => 'sets(1000000d100000, 10)', refused: TOO_HARD },
  'the longest run of a huge pool': { roll: () => 'straight(500000d100000)', refused: TOO_HARD },
  'two armies paired off': { roll: () => 'wins(100000d1000, 100000d1000)', refused: TOO_HARD },
  'one army cancelling another': {
    roll: () => 'cancel(50000d1000, 50000d1000)',
    refused: TOO_HARD,
  },
  'half of a huge deck': { roll: () => 'draw(500000, d1000000)', refused: TOO_HARD },
  'a deck of too many faces': { roll: () => 'draw(2, d{1..99999999999})', refused: TOO_HARD },
  'every function of one large pool': {
    roll: () =>
      'p = 300d300, (p * match(p) + sets(p) * straight(p)) % (distinct(p) + lowest(p, 99))',
    refused: TOO_HARD,
  },
  'thirty names that all depend on each other': {
    roll: () =>
      defined(30, 'd100') +
      names(30)
        .flatMap((a, i) => names(i).map((b) => `${a} * ${b} % 7`))
        .join(' + '),
    refused: TOO_HARD,
  },
  'a large pool inside each die of another': {
    roll: () => 'each(1000d1000, straight((face)d1000) * face)',
    refused: TOO_HARD,
  },
  'a game of a billion states': {
    roll: () =>
      'a = 0, b = 0, c = 0, repeat a = (a + d20) % 1000, b = (b * a + d20) % 1000, ' +
      'c = (c * b + d20) % 1000 until a + b + c = 7, a',
    refused: TOO_HARD,
  },
  'a name squared again and again': {
    roll: () =>
      `v0 = d6, ${names(9)
        .map((name, i) => `v${i + 1} = ${name} * ${name}, `)
        .join('')}v9`,
    refused: 'number-too-large',
  },
  ...REFUSALS,
  'play of 100,000 rounds': { roll: () => 'repeat x = 1 until turns = 100000, turns', mean: 1e5 },
  'a sweep of 10,000 results': { sweep: () => 'n = 1..10000, d6 + n', mean: 10_003.5 },
  'a sweep whose results fill memory': {
    sweep: () => 'n = 1..10000, d(1000000 + n)',
    refused: 'sweep-too-large',
  },
  'a sweep of slow results': {
    sweep: () => 'n = 1..100, s = 1..100, straight((n + 100)d(s + 100))',
    refused: TOO_HARD,
  },
  '50,000 loops inside each other': {
    roll: () => `${nested(5e4, 'repeat ', 'r = d6', ' until 1')}, r`,
    refused: 'nested-too-deeply',
  },
  '100,000 conditions inside each other': {
    roll: () => `${times(1e5, 'if 1 then ')}1`,
    refused: 'nested-too-deeply',
  },
  '100,000 times not': { roll: () => `${times(1e5, 'not ')}1`, refused: 'nested-too-deeply' },
};
