import type * as en from '../en/mistakes.js';
import { groupThousands } from '../text.js';

export const mistakes: typeof en.mistakes = {
  switches: {
    uncleared: ['第二行不清零。', '累加会从上上轮留下的值开始。'],
    edge: ['不判断边界。', '边界以外的旧数据也被加了进来。'],
    int32: ['使用 32 位整数。', '12 个骰子时 6ⁿ 溢出，14 个时计数也溢出。'],
    fromone: ['从一个骰子开始。', '这本身不是错误，但留下的旧数据会不一样。'],
    lastface: ['少循环一种点数。', '循环条件把 ≤ 写成了 <，最大的点数永远掷不出来。'],
    lasttotal: ['少循环一种点数和。', '每一行最大的点数和都没有算。'],
    nofirst: ['漏掉最小的点数和。', '结果晚开始了一位。'],
    nolast: ['漏掉最大的点数和。', '结果只有 5n 项，应该是 5n + 1 项。'],
    shiftleft: ['数组下标大了一。', '每种点数和取到的是后一种的计数。'],
    shiftright: ['数组下标小了一。', '每种点数和取到的是前一种的计数。'],
    product: ['除以 6 × n。', '除数错了：掷法总数是 6ⁿ。'],
    swapped: ['除以 n⁶。', '除数错了：pow 的两个参数写反了。'],
    xor: ['除以 6 ^ n。', '除数错了：在 C++、Java 和 Python 里，^ 是异或，不是乘方。'],
    totals: ['除以点数和的种数。', '除数错了：等可能的是掷法，不是点数和。'],
    intcast: [
      '把 pow 的结果转成 32 位整数。',
      '从 12 个骰子起溢出，在 x86 上的 C++ 里会变成负数。',
    ],
    intpower: ['用 32 位整数连乘求 6ⁿ。', '从 12 个骰子起就会溢出。'],
    intdiv: ['使用整数除法。', '两个整数相除，小数部分被丢掉了。'],
  },
  more: (count) => `另外 ${count} 个开关`,
  tryDice: (dice) => `试试 ${dice} 个六面骰子`,
  firstWrong: (k, total, got, right) =>
    `第一个出错的格子是 ways(${k}, ${total})：应为 ${groupThousands(right)}，却算成了 ${groupThousands(got)}。`,
  firstWrongTotal: (total) => `第一个出错的是点数和 ${total} 的计数。`,
  countsRight: '所有计数都正确。',
  addsUpTo: (sum) => `所有概率加起来是 ${sum}。`,
  wrapsAround: '这次运行里，超出 64 位的计数会像在 Java 里那样溢出回绕；Python 则不会。',
  showIt: '跳到那一步',
  thisRun: '本次运行',
};
