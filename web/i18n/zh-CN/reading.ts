import type * as en from '../en/reading.js';
import { abridged, groupThousands, quoted } from '../text.js';

export const phrases: typeof en.phrases = {
  steps: (steps) => steps.join('，'),
  list: (items) => abridged(items, '、'),
  either: (tests) => tests.join(' 或'),
  'and-so-on': () => '其余从略',
  number: (top, bottom) => groupThousands(top) + (bottom === 1 ? '' : `/${groupThousands(bottom)}`),

  dice: (count, faces) => `${groupThousands(count)} 个 ${groupThousands(faces)} 面骰子`,
  'fate-dice': (count) => `${groupThousands(count)} 个命运骰（−1、0 或 1）`,
  'digit-dice': (count) => `${groupThousands(count)} 对分别作十位和个位的六面骰子`,
  'listed-dice': (count, faces) => `${groupThousands(count)} 个各面为［${faces}］的骰子`,
  faces: (low, high, copies) =>
    groupThousands(low) +
    (high > low ? ` 至 ${groupThousands(high)}` : '') +
    (copies === 1 ? '' : `（${groupThousands(copies)} 份）`),
  'dice-of-rolled-sides': (count, sides) =>
    `${groupThousands(count)} 个骰子（面数由 ${sides}决定）`,
  'rolled-count': (count, die) => `若干次 ${die}（个数由 ${count}决定）`,
  repeat: (times, roll) => `把 ${roll} 重复掷并求和，次数为 ${times}`,
  'rolls-of': (times, roll) => `${times} 次 ${roll}`,
  group: (members) => `［${members}］各自的结果`,
  pool: (dice) => `由［${dice}］组成的骰池`,

  equal: (value) => `等于 ${value}`,
  unequal: (value) => `不等于 ${value}`,
  below: (value) => `小于 ${value}`,
  'at-most': (value) => `不大于 ${value}`,
  above: (value) => `大于 ${value}`,
  'at-least': (value) => `不小于 ${value}`,
  'lowest-face': () => '为最小点数',
  'highest-face': () => '为最大点数',

  reroll: (test) => `点数${test} 时一直重掷`,
  'reroll-once': (test) => `点数${test} 时重掷一次`,
  explode: (test) => `每当点数${test} 就加一个骰子`,
  compound: (test) => `每当点数${test} 就再掷一次并累加到同一个骰子上`,
  penetrate: (test) => `每当点数${test} 就加一个骰子且其点数减一`,
  'explode-once': (test) => `点数${test} 的骰子各加掷一个`,
  raise: (bound) => `每个骰子至少算 ${groupThousands(bound)}`,
  lower: (bound) => `每个骰子至多算 ${groupThousands(bound)}`,
  'keep-highest': (count) => `保留最高的 ${groupThousands(count)} 个`,
  'keep-lowest': (count) => `保留最低的 ${groupThousands(count)} 个`,
  'drop-highest': (count) => `去掉最高的 ${groupThousands(count)} 个`,
  'drop-lowest': (count) => `去掉最低的 ${groupThousands(count)} 个`,
  count: (test) => `统计${test} 的个数`,
  'less-failures': (test) => `减去${test} 的个数`,

  add: (term) => `加 ${term}`,
  subtract: (term) => `减 ${term}`,
  multiply: (term) => `乘以 ${term}`,
  divide: (term) => `除以 ${term}`,
  'divide-down': (term) => `除以 ${term} 并向下取整`,
  remainder: (term) => `除以 ${term} 取余数`,
  power: (term) => `取 ${term} 次方`,
  brackets: (inside) => `（${inside}）`,
  negative: (term) => `负的 ${term}`,
  floor: (term) => `${term}向下取整`,
  ceil: (term) => `${term}向上取整`,
  round: (term) => `${term}四舍五入`,
  trunc: (term) => `${term}向零取整`,
  abs: (term) => `${term}的绝对值`,
  min: (terms) => `［${terms}］中的最小值`,
  max: (terms) => `［${terms}］中的最大值`,
  compare: (roll, test) => `${roll}的结果${test} 时得 1，否则得 0`,
  between: (roll, first, second) => `${roll}的结果${first} 且${second} 时得 1，否则得 0`,

  'lone-number': (value) => `这只是数字 ${groupThousands(value)}。是想掷这么多个六面骰子吗？`,
  range: (low, high) =>
    `这是一个减法。是想表示 ${groupThousands(low)} 到 ${groupThousands(high)} 之间的任意整数吗？`,
  average: (value) => `${quoted(value)}被当作资料卡上的平均值，没有参与计算。是想做乘法吗？`,
  'd66-digits': () => 'd66 按两个六面骰子计算，分别作十位和个位。是想要一个 66 面骰子吗？',
  'd66-sides': () => '前面写了个数时，d66 是 66 面骰子。是想用两个六面骰子分别作十位和个位吗？',
  'reroll-until': () => '这里的 r 会一直重掷到通过为止；在 Foundry 里它只重掷一次。',
  'reroll-first': (modifier) => `不论写在哪里，${quoted(modifier)}都在保留或去掉骰子之前生效。`,
  strict: (modifier) => `${quoted(modifier)}不包含这个数本身；在 Roll20 里是包含的。`,
  'explodes-into-pool': () =>
    '加掷的骰子会先进入骰池，再参与保留或去掉。多数人想要的是累加到原来的骰子上。',
  'explodes-kept': () => '写在保留之后时，只有保留下来的骰子会爆骰；别的工具会让所有骰子先爆骰。',
  'more-than-there-are': (modifier, count) =>
    `${quoted(modifier)}的数量超过了现有的 ${groupThousands(count)} 个，所以作用于全部。`,
  'critical-range': (modifier) =>
    `${quoted(modifier)}会把这个骰子计为 1 或 0；在 Roll20 里它只是标记重击范围。`,
  'exact-division': (division) =>
    `${quoted(division)}按精确除法计算，结果有分数。许多游戏会向下取整。`,
  'compares-total': () => '这里比较的是点数和。是想统计满足条件的骰子个数吗？',
  'not-equal': () => '!= 表示“不等于”。是想在掷出这个数时爆骰吗？',
  'x-multiplies': () => 'x 写在数字前面表示乘法；在 Foundry 里它表示掷出这个数时爆骰。',
  'unapplied-words': (words) =>
    `${quoted(words)}只是备注，不会改变掷骰规则。如果它是一条规则，请用掷骰式写出来。`,
};
