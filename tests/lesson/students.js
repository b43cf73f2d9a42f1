// Right and wrong answers, worked out as students do and without the lesson's C++.
import { waysUpTo } from '../support/oracles.js';

/** Every total's count and chance, by inclusion and exclusion. */
export function rowsOf(dice, faces) {
  const rolls = BigInt(faces) ** BigInt(dice);
  return Array.from({ length: dice * (faces - 1) + 1 }, (_, index) => {
    const total = dice + index;
    const ways = waysUpTo(dice, faces, total) - waysUpTo(dice, faces, total - 1);
    return { total, ways, rolls, chance: Number(ways) / Number(rolls) };
  });
}

/** The counts for dice with these faces, by listing every roll. */
export function waysOfMixed(sides) {
  const totals = sides.reduce(
    (sums, faces) => sums.flatMap((sum) => Array.from({ length: faces }, (_, face) => sum + face)),
    [0],
  );
  return Object.values(
    totals.reduce((ways, total) => ({ ...ways, [total]: (ways[total] ?? 0) + 1 }), {}),
  );
}

/** As a judge shows a list of doubles. */
export const judged = (chances) => `[${chances.map((chance) => chance.toFixed(5))}]`;

const counts = (n) => rowsOf(n, 6).map(({ ways }) => Number(ways));
const over = (divisor) => (n) => counts(n).map((ways) => ways / divisor(n));
const chances = over((n) => 6 ** n);

/** The textbook's two arrays, which take turns. */
function twoArrays(
  n,
  { fromOne, clears = true, lowest = (k) => k - 1, lastFace = 6, lastTotal = (k) => 6 * k },
) {
  let [from, to] = [0, 1].map(() => Array(6 * n + 1).fill(0));
  if (fromOne) from.fill(1, 1, 7);
  else from[0] = 1;
  for (let k = fromOne ? 2 : 1; k <= n; k++) {
    for (let sum = k; sum <= lastTotal(k); sum++) {
      const added = from.slice(Math.max(lowest(k), sum - lastFace), sum).reduce((a, b) => a + b, 0);
      to[sum] = added + (clears ? 0 : to[sum]);
    }
    [from, to] = [to, from];
  }
  return from.slice(n).map((ways) => ways / 6 ** n);
}

const small = (program) => ({ dice: [3, 4, 5], program });
const large = (program) => ({ dice: [12, 13], program });

/** By the mistakes that they make: programs that give the list of chances for n dice. */
export const STUDENTS = {
  uncleared: small((n) => twoArrays(n, { clears: false })),
  'edge+fromone': {
    dice: [4, 5],
    program: (n) => twoArrays(n, { lowest: () => 0, fromOne: true }),
  },
  edge: small((n) => twoArrays(n, { lowest: () => 0 })),
  'uncleared+edge': small((n) => twoArrays(n, { clears: false, lowest: () => 0 })),
  lastface: small((n) => twoArrays(n, { lastFace: 5 })),
  'fromone+lastface': small((n) => twoArrays(n, { lastFace: 5, fromOne: true })),
  lasttotal: small((n) => twoArrays(n, { lastTotal: (k) => 6 * k - 1 })),
  nofirst: small((n) => chances(n).slice(1)),
  nolast: small((n) => chances(n).slice(0, -1)),
  shiftleft: small((n) => [...chances(n).slice(1), 0]),
  shiftright: small((n) => [0, ...chances(n).slice(0, -1)]),
  product: small(over((n) => 6 * n)),
  swapped: small(over((n) => n ** 6)),
  xor: small(over((n) => 6 ^ n)),
  totals: small(over((n) => 5 * n + 1)),
  intdiv: { dice: [2, 3], program: (n) => chances(n).map(Math.floor) },
  'nolast+product': small((n) => over(() => 6 * n)(n).slice(0, -1)),
  int32: large(over(() => 2 ** 31 - 1)),
  intcast: large(over(() => -(2 ** 31))),
  intpower: large(over((n) => (6 ** n) | 0)),
};
