// Where the fuzzers start, and the words that they may splice in.
import { CASES } from '../anydice/cases.js';
import { seeded } from '../support/oracles.js';
import { programOf, twinOf } from '../support/twins.js';

export const SEED_ROLLS = [
  '3d6+2 fire',
  '333333331d3333d0',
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
  'r = d20 [to hit], if r = 20 then 2d8+4 else if r+7 >= 15 then d8+4 # sword',
  'a = d6, b = a + d4, a * b given b is not prime or a in {1, 3..4}',
  '2#(r = d4-1, r != 0 and not 6/r < 3)',
  'n = d3, nd4kh(n) + (n+1)d(n) - (n)#d2',
  't = d3+1, 2d4ro<(t)!>=(t)min(t)',
  '4d6ro{2..3}cs{1,6} + 3d4cs1cs4',
  'a = d4, a + (b = d4, b given b not in {a})',
  'p = 5d6, match(p) = 3 and sets(p, 2) = 2',
  'p = 4d6kh3, count(p, highest(p)) + count(p, >= d6) + count(p, {1,6})',
  'p = 2d4+2d6, straight(lowest(p, 3)) * distinct(p) given p is even',
  'size(cancel(3d4!, {1,2,d4})) + wins(3d6, 2d6)',
  'each(3d6, if face >= 4 then d4) - highest(byface(4d4, face*copies))',
  'a = draw(2, d{1..5:2}), b = draw(3, d{1..5:2}, a), wins(a, b) is odd',
  'match(if d2 = 1 then (d3)d4 else {3#2d2})',
  'x = 2, repeat r = d4, x = x + r - 2 until x <= 0 or x >= 5, x + r',
  '命中 = d20, if 命中 > 10 then d6',
  'r = d6, r given r > 6',
  't = d{"a":2, "B", ""}, t = "b" or t not in {"A", 1}',
  'p = 3d{1, "s", "s s", "s a", ""}, count(p, {"s", 1}) - count(p, != "a") + match(p)',
  'distinct(cancel(draw(3, d{"x":3, "y":2}), each(2d2, if face = 1 then "x" else "z")))',
  'hp = 12, repeat hp = hp - (d4+1) until hp <= 0, turns',
  'run = 0, repeat run = if d6 > 1 then run + 1 until run = 2, turns',
  't = 0, repeat r = d4, t = t + turns * r until r > 1 or turns = 5, t',
  't = 0, repeat repeat r = d2 until r = 1 or turns = 3, t = t + turns until t > 3, t',
];

// Rolls that give names, a pair or a sweep.
const BEYOND_NUMBERS = [
  'r = 2d6+1, if r >= 10 then "strong" else if r >= 7 then “weak” else 「失败」',
  'p = 2d6, joint(if match(p) = 2 then "double" else "plain", p) given p > 3',
  'm = "a", repeat m = if m = "a" then d{"a", "b"} else d{"a", "c"} until m = "c", m',
  'n = 1..4, nd6kh3',
  '{3d4+2d6+2d8}dh1dl2',
  'p = {3d4+2d6+2d8}, match(p) + lowest(p)',
  'a = -1..1, r = d20, ac = 10..20 step 5, if r + a >= ac then "hit" else "miss"',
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
    texts: [...SEED_ROLLS, ...BEYOND_NUMBERS, ...PAST_FAULTS, ...twins.map(({ roll }) => roll)],
    words: [
      ...`${EXTREMES} kh kl dh dl cs cf ro rr xo !! !p min max adv dis dF d% d{ .. >= <= != floor( ceil( round( abs( max( min(`.split(
        ' ',
      ),
      ...'size( count( match( sets( distinct( straight( wins( highest( lowest( cancel( each( byface( draw( joint( face copies cs{ kh( nd6'.split(
        ' ',
      ),
      // Keywords count only between spaces.
      ...'if then else and or not in is even odd prime given repeat until turns step'
        .split(' ')
        .map((keyword) => ` ${keyword} `),
      'n = d4, ',
      'p = 3d6, ',
      'n = 1..3, ',
      '"a"',
      '"a b"',
      'd{"a":2,""}',
    ],
  },
  program: {
    texts: [
      ...CASES.map(({ program }) => program.replace(/\\[^\\]*\\/g, '')),
      ...twins.map(programOf),
      'function: f A:s B:s C:n { J: [sort {A, B, C + 1}] result: {1, 2}@J - (J = 1) } output [f 3d6 2d8 1d4]',
      'function: f A:s B:n { K: {} loop X over {A, B} { if X > 2 { K: {K, X} } } result: 1@[reverse K] } output [f 4d6 1d8]',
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
