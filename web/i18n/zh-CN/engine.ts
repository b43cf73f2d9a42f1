import type * as en from '../en/engine.js';
import { grouped, quoted } from '../text.js';

export const phrases: typeof en.phrases = {
  steps: (steps) => steps.join('，'),
  number: (value) => grouped(value),
  dice: (count, faces) => `${grouped(count)} 个 ${grouped(faces)} 面骰子`,
  'fate-dice': (count) => `${grouped(count)} 个命运骰（−1、0 或 1）`,
  brackets: (inside) => `（${inside}）`,
  add: (term) => `加 ${term}`,
  subtract: (term) => `减 ${term}`,
  negative: (term) => `负的 ${term}`,

  'lone-number': (value) => `这只是数字 ${grouped(value)}。是想掷这么多个六面骰子吗？`,
  range: (low, high) =>
    `这是一个减法。是想表示 ${grouped(low)} 到 ${grouped(high)} 之间的任意整数吗？`,
};

const SUMS_ONLY = '可以把骰子和整数相加减，例如 2d6 + d8 - 1。';

export const errors: typeof en.errors = {
  empty: () => ['还没有输入掷骰式。', '输入一个试试，例如 3d6 表示三个六面骰子。'],
  'unknown-word': (word) => [`${quoted(word)}不是掷骰式的一部分。`, SUMS_ONLY],
  'unknown-symbol': (symbol) => [`无法识别这里的${quoted(symbol)}。`, SUMS_ONLY],
  'missing-faces': () => ['没有写骰子的面数。', '把面数写在 d 后面，例如 3d6。'],
  'missing-term': (before) => [`${quoted(before)}后面缺少内容。`, '补上骰子或数字，或者把它删掉。'],
  'missing-operator': () => ['这一项和前面的内容之间缺少运算符。', '在两者之间加上 + 或 -。'],
  'unclosed-bracket': () => ['这个括号没有闭合。', '补上右括号，或者把它删掉。'],
  'unopened-bracket': () => ['这个括号没有对应的左括号。', '补上左括号，或者把它删掉。'],
  'comma-in-number': () => [
    '数字里的逗号可能是千位分隔符，也可能是小数点。',
    '请只写数字，例如 1000d6。',
  ],
  exponent: () => ['数字不能用科学记数法。', '请写出每一位：1000，而不是 1e3。'],
  'fractional-number': () => ['只能加减整数。', '请改成整数。'],
  'ambiguous-d66': () => [
    '许多游戏把 d66 读作两个六面骰子，分别表示十位和个位。',
    '如果指一个 66 面骰子，请写 1d66。',
  ],

  'fractional-count': () => ['骰子的个数必须是整数。', '请用 0、1、2、3 这样的数。'],
  'negative-count': () => ['骰子的个数不能是负数。', '请用 0 或更大的数。'],
  'fractional-faces': () => ['骰子的面数必须是整数。', '普通骰子有 6 个面。'],
  'zero-faces': () => ['没有面的骰子无法投掷。', '面数至少是 1；普通骰子有 6 个面。'],
  'negative-faces': () => ['骰子的面数不能是负数。', '面数至少是 1；普通骰子有 6 个面。'],
  'not-text': () => ['掷骰式必须是文本。', "请传入字符串，例如 '3d6'。"],
  'total-not-a-number': () => ['点数和必须是数字。', '请先把文本转换成数字。'],
  'bad-option': (name, wanted) => [`${name} 的值无效。`, `可用的值：${wanted}`],

  'number-too-large': (most) => [
    '这个数太大，无法精确计算。',
    `每个数和点数和都要在 ±${grouped(most)} 以内。`,
  ],
  'too-many-totals': (most) => [
    `可能的点数和超过了 ${grouped(most)} 种。`,
    '请减少骰子的个数或面数。',
  ],
  'text-too-long': (most) => [
    `文本超过了 ${grouped(most)} 个字符。`,
    '请写短一些：3d6 和 d6+d6+d6 是一样的。',
  ],
  'nested-too-deeply': (most) => [`括号和正负号的嵌套超过了 ${grouped(most)} 层。`, '请去掉一些。'],
  'too-large-for-exact': () => [
    '精确计数需要超过 1 GB 的内存。',
    '请允许近似结果，或者减少骰子的个数。',
  ],
  'out-of-memory': () => ['内存不足，无法计算。', '请减少骰子的个数或面数。'],
  'time-limit': () => ['计算超时了。', '请减少骰子的个数或种类。'],
  'beyond-lesson': (dice, faces) => [
    `教程最多支持 ${grouped(dice)} 个 ${grouped(faces)} 面骰子。`,
    '请在这里用小一些的数；更大的数可以交给计算器。',
  ],
  'beyond-64-bits': () => [
    '这些计数可能超出本程序所用的 64 位整数。',
    '减少骰子的个数就可以观看运行过程。',
  ],
  'trace-too-long': (steps) => [
    `这次运行太长，无法播放：上限是 ${grouped(steps)} 步。`,
    '减少骰子的个数或面数就可以观看运行过程。',
  ],
  'engine-stopped': () => ['计算意外中断了。', '请重试；如果一再发生，请减少骰子或刷新页面。'],
  'webassembly-forbidden': () => [
    '本页的安全策略禁止了 WebAssembly，计算引擎无法运行。',
    "站点管理员可以用 script-src 'wasm-unsafe-eval' 放行。",
  ],
  'needs-worker': () => [
    '计算量太大，需要后台线程，但本页禁止使用。',
    '请减少骰子；站点管理员也可以放行 worker-src blob:。',
  ],
  'browser-too-old': () => [
    '浏览器版本太旧，或者禁用了 WebAssembly，无法运行计算引擎。',
    '请使用 Chrome 或 Edge 115、Firefox 115、Safari 16.4 或更新的版本。',
  ],
};
