import type * as en from '../en/functions.js';

export const functions: typeof en.functions = {
  count: { takes: '骰池, 目标', help: '符合目标的骰子数，如 6、{1,6} 或 >= 5。' },
  match: { takes: '骰池', help: '同一点数最多有几个骰子。' },
  sets: { takes: '骰池, k', help: '至少出现 k 次的点数有几种；省略 k 则为 2。' },
  straight: { takes: '骰池', help: '最长的连续点数有几个。' },
  distinct: { takes: '骰池', help: '有几种不同的点数。' },
  size: { takes: '骰池', help: '骰子的个数。' },
  wins: { takes: 'a, b', help: '从高到低两两比较，a 赢了几对。' },
  highest: { takes: '骰池, k', help: '最高的 k 个骰子；省略 k 则为 1。' },
  lowest: { takes: '骰池, k', help: '最低的 k 个骰子；省略 k 则为 1。' },
  cancel: { takes: 'a, b', help: 'b 的每个骰子抵消 a 的一个同点骰子后，a 剩下的骰子。' },
  each: { takes: '骰池, 式子', help: '对每个骰子求一个值；face 是它的点数。' },
  byface: { takes: '骰池, 式子', help: '对出现的每种点数求一个值；可用 face 和 copies。' },
  draw: { takes: 'n, 牌堆, 已抽走', help: '从 d52 这样的牌堆里不放回地抽 n 张；第三项可以省略。' },
  max: { takes: 'a, b, …', help: '其中最大的一个。' },
  min: { takes: 'a, b, …', help: '其中最小的一个。' },
  floor: { takes: 'x', help: '向下取整。' },
  ceil: { takes: 'x', help: '向上取整。' },
  round: { takes: 'x', help: '取最接近的整数。' },
  trunc: { takes: 'x', help: '向零取整。' },
  abs: { takes: 'x', help: '取绝对值。' },
};
