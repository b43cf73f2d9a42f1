import type * as en from '../en/pictures.js';

export const pictures: typeof en.pictures = {
  outcomes: '各结果的概率',
  pairs: '各组合的概率',
  describe: (title, rolls) => `${title}：${rolls}。可以用方向键逐个查看。`,
  enterOpens: '按回车键打开一个取值。',
  pickValue: '点一个取值即可打开。',
  pickCell: '点一格即可打开。',
  scrolls: '滚动表格可以看到其余部分。',
  back: '返回所有取值',
  units: { rows: '行', columns: '列', outcomes: '种结果', values: '个取值' },
  page: (unit, shown, all) => `第 ${shown} ${unit}，共 ${all} ${unit}`,
  pages: (unit, whose) => `${whose} 的各${unit}`,
  others: (count) => `其他 ${count} 种结果`,
  shades: '颜色越浓，概率越大。条形是每个值各自的概率。',
  thrown: (times) => `× 后面的数或圆点的大小，是它在 ${times} 次中出现的次数。`,
  marked: '带框的一格是掷出的结果。',
  showing: (side, range) => `${side} 当前显示 ${range}。`,
  thinned: '每一格取相邻组合中概率最高的一种。',
  withSpread: '期望与波动',
};
