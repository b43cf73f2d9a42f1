import type * as en from '../en/listing.js';

export const listing: typeof en.listing = {
  language: '编程语言',
  form: '代码的形式',
  forms: { method: '解法', judge: '提交版' },
  code: '代码',
  variables: '变量',
  copy: { method: '复制完整程序', judge: '复制提交版' },
  judges: {
    chances: '与力扣 LCR 185 的接口一致：传入六面骰子的个数 n，按点数和从小到大返回概率。',
    slow: '11 个骰子时，这种解法会超时。',
    modulo: '与力扣 1155 的接口一致，对 1,000,000,007 取模。',
    mixed: '传入每个骰子的面数，按点数和从小到大返回概率。',
  },
  willRefuse:
    '这些骰子的掷法数超出了 64 位整数的范围，复制的程序会说明原因并退出。Python 程序没有这个限制。',
};

export const comments: typeof en.comments = {
  kept: '在多次调用之间保留，只适用于同一种骰子。',
  javaCast: 'Java 的 (int) Math.pow 得到的就是这个值。',
  x86Cast: '在 x86 处理器上，(int) pow 得到的就是这个值。',
  badSize: '骰子数不能小于 0，面数不能小于 1。',
  badTarget: '目标点数和不能小于 0。',
  badSides: '每个骰子至少要有 1 面。',
  overflows: '这些骰子的掷法数超出了 64 位整数的范围。',
  usePython: '请减少骰子，或改用整数没有上限的 Python 程序。',
};
