// Where the fuzzers start, and the words that they may splice in.
import { CASES } from '../anydice/cases.js';
import { seeded } from '../support/oracles.js';
import { programOf, twinOf } from '../support/twins.js';

export const SEED_ROLLS = [
  '3d6+2 fire',
  '/roll 2d20kl1 - d% # label',
  '4dF+d{-1,0:3,2..4}*2',
  'd20adv + 5 >= d20dis',
  '6d10cs>=8f1',
  '5d6!kh3',
  '3d6!!>4cs>8',
  '2d4!p',
  '4d6ro<2dl1',
  '3d8r1min3max7',
  '2d6xo',
  '{2d6+3d8}kh2',
  '{d6, 2d4, d8!}dh1',
  '3#(d4*d4)',
  '(d4)d(d6)',
  'floor(d20/d6) + ceil(2d4/3) + round(d6/4)',
  'max(d6, d8, 4) - min(2d4, 5) ^ 2',
  'abs(d6-d6) % 3',
  '5 <= 2d6 <= 9',
  '2d{1,1000000000}kh1',
  '9007199254740990+d2',
  '[[1d6[fire]]] + 1.5',
  '3d0',
];

// Rolls that once ignored the clock or ran out of memory.
const PAST_FAULTS = [
  '33333333d1d0<0f1',
  '999999999d1dl4',
  '199999d{1:2}kl999999999',
  '5000000d6min65536',
  '9999dF!!!!=2max1',
];

const random = seeded(1);
const twins = Array.from({ length: 30 }, () => twinOf(random, 1));

const EXTREMES = '0 1 -1 99 1000 65536 2147483647 4294967296 9007199254740991 9223372036854775807';

export const SEEDS = {
  roll: {
    texts: [...SEED_ROLLS, ...PAST_FAULTS, ...twins.map(({ roll }) => roll)],
    words:
      `${EXTREMES} kh kl dh dl cs cf ro rr xo !! !p min max adv dis dF d% d{ .. >= <= != floor( ceil( round( abs( max( min(`.split(
        ' ',
      ),
  },
  program: {
    texts: [
      ...CASES.map(({ program }) => program.replace(/\\[^\\]*\\/g, '')),
      ...twins.map(programOf),
    ],
    words: [
      ...`${EXTREMES} output named function: result: if else loop over set to :n :s :d d{} 9d9 .. >= <= != 1@ [absolute contains [count in [highest [lowest [middle of and [maximum [reverse [sort [explode`.split(
        ' ',
      ),
      'set "position order" to "lowest first"',
      'set "maximum function depth" to ',
      'set "explode depth" to ',
    ],
  },
};
