import type * as en from '../en/check.js';
import { groupThousands } from '../text.js';

const diceOf = (dice: number, faces: number): string =>
  `${groupThousands(dice)} 个 ${faces} 面骰子`;

export const check: typeof en.check = {
  output: '你的程序的输出',
  placeholder: '可以是 [0.02778, 0.05556, …] 这样的列表、各个计数，或每行一个“点数和: 概率”',
  examples: { right: '试一个正确的答案', wrong: '试一个错误的答案' },
  workOut: '重新自动判断',
  back: '回到我的答案',

  allRight: (totals) => `全部 ${groupThousands(totals)} 种点数和都正确。`,
  wrong: (total, got, right) => `点数和 ${total}：你的结果是 ${got}，应该是 ${right}。`,
  missing: (total, right) => `点数和 ${total}：你的结果里没有，应该是 ${right}。`,
  impossible: (total, got) => `点数和 ${total}：你的结果是 ${got}，但它是掷不出来的。`,
  othersWrong: (count) =>
    count === 0 ? '其余的都正确。' : `另有 ${groupThousands(count)} 种点数和也不对。`,
  offset: (by) =>
    `数值都正确，但旁边的点数和都${by < 0 ? '小' : '大'}了 ${groupThousands(Math.abs(by))}。`,

  given: (dice, faces) => `按你选的 ${diceOf(dice, faces)}检查。`,
  assumed: (dice, faces, source) => `${source}，按 ${diceOf(dice, faces)}检查；可以在下面修改。`,
  fromTotals: (first, last) => `点数和从 ${first} 到 ${last}`,
  fromLength: (length) => `列表里有 ${groupThousands(length)} 个数`,
  units: { counts: '整数当作掷法数。', chances: '', percentages: '这些数当作百分数。' },
  remainders: (modulus) => `这些计数当作对 ${groupThousands(modulus)} 取模的结果。`,
  padded: (first, lowest, highest) =>
    `列表当作从点数和 ${first} 开始，掷不出的点数和记为 0。判题系统只要 ${lowest} 到 ${highest} 的部分。`,
  commas: { thousands: '数字之间的逗号当作千位分隔符。', decimals: '数字之间的逗号当作小数点。' },
  leftOut: (numbers) => `以下数字不属于答案，没有检查：${numbers}。`,
  allowed: {
    cut: '这些小数是截断的，没有四舍五入。',
    floating: '第 12 位有效数字之后的差别来自浮点误差，不算错。',
  },
  addsUpTo: (sum) => `按打印的数值，你的概率加起来是 ${sum}。`,

  reproduced: (causes) =>
    causes === 1
      ? '把教程里的 C++ 程序这样改动，输出就和你的完全一样：'
      : '下面任何一种改动，都会让教程里的 C++ 程序输出和你完全一样的结果：',
  overflow: ['用 64 位整数计数。', '骰子这么多时，连 64 位整数也会溢出。'],
  seeStep: (step) => `看它最早在哪里出现：第 ${groupThousands(step)} 步`,
  withFewer: (dice) => `（为了能够播放，改用 ${groupThousands(dice)} 个骰子）`,
  seeRun: '查看那次运行',
  noCause: 'Pipsum 试过的错误都得不到这些数，所以无法判断原因。',
  notTried: '骰子太多，Pipsum 无法逐一运行已知的错误。请粘贴骰子少一些时的输出。',

  chart: '你的结果与正确值的对比。全部数据见表格。',
  yours: '你的结果',
  yoursRight: '你算对的',
  yoursWrong: '你算错的',

  problems: {
    tooLong: ['文本超过了 1 MB，没有读取。', '请粘贴骰子少一些时的输出。'],
    noNumbers: ['文本里没有数字。', '请粘贴程序的输出，例如 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1。'],
    oneNumber: ['这里只有一个数。', '请粘贴每一种点数和的计数或概率。'],
    badNumber: ['这里无法读成一个数。', '请用空格或逗号分隔各个数，每个数不要超过 5,000 位。'],
    elided: ['列表在这里被省略了。', '请打印出每一个数；如果控制台会缩略长列表，可以用循环打印。'],
    severalLists: ['这里开始了第二个列表。', '请只粘贴你的程序对一种骰子个数给出的答案。'],
    repeatedTotal: ['这个点数和重复出现了。', '请只粘贴你的程序对一种骰子个数给出的答案。'],
    unevenLine: ['这一行的数比别的行多。', '请用同样的格式打印每个点数和，数字中间不要加空格。'],
    tooManyDice: ['这些数不符合教程支持的任何骰子。', '请在下面填写骰子数和面数。'],
  },
};
