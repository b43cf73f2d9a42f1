import type * as en from '../en/game-errors.js';
import { groupThousands, quoted, shortened } from '../text.js';

export const inMember: typeof en.inMember = (member, message) => `当 ${member} 时：${message}`;

export const gameErrors: typeof en.gameErrors = {
  'unclosed-quote': () => ['这个引号没有闭合。', '请在文字末尾补上引号，例如 "命中"。'],
  'single-quotes': () => ['文字要用双引号。', '写法如 "命中"。'],
  'face-without-quotes': (word) => [
    `骰面必须是整数或文字，而${quoted(word)}两者都不是。`,
    `如果是文字，请写成 "${shortened(word)}"。`,
  ],
  'name-among-faces': (name) => [
    `骰面列表里不能用${quoted(name)}这样的名字。`,
    `请写成 d(${shortened(name)})，或者用普通骰子来比较，例如 count(draw(7, d60), <= ${shortened(name)})。`,
  ],
  'text-as-number': () => [
    '这里需要数字，而它可能是文字。',
    '文字可以用 =、!= 或 in 来判断，也可以用 if 换成数字。',
  ],
  'total-of-texts': () => [
    '骰面是文字的几个骰子没有点数和。',
    '请改为统计，例如 count(3d{"命中", "落空"}, "命中")，或者用 match、each。',
  ],
  'modifier-on-texts': () => [
    '修饰符不能用于文字。',
    '请改用 count、each 或 cancel，例如 count(3d{"命中", "落空"}, "命中")。',
  ],
  'texts-and-numbers': () => [
    '这个结果有时是文字，有时是数字。',
    '请让每种情况都是文字，或者都是数字。没有 else 的 if 会得到 0。',
  ],
  'too-many-texts': (most) => [
    `不同的文字超过了 ${groupThousands(most)} 种。`,
    '作用相同的可以用同一个名称。',
  ],
  'joint-inside': () => [
    'joint 只能作为整个掷骰式的结果。',
    '请把它单独写在最后：p = 2d6, joint(highest(p), p)。',
  ],
  'turns-without-repeat': () => [
    'turns 是 repeat 的轮数，但它前面没有 repeat。',
    '写法如 repeat r = d6 until r = 6, turns。',
  ],
  'endless-repeat': () => [
    '重复可能进入永远无法结束的状态。',
    '请确保 until 后面的条件始终还有机会成立。',
  ],
  'too-many-states': () => [
    '重复可能到达的状态太多。',
    '请用 min、max 限制各个名字的取值范围，或者在条件末尾加上“or turns = 1000”。',
  ],
  'too-many-rounds': (most) => [
    `算到结束需要超过 ${groupThousands(most)} 轮，或者计算量太大。`,
    '请让它早些结束：在 until 的条件末尾加上“or turns = 1000”。',
  ],
  'range-inside': () => [
    '范围只能用来定义名字，而且不能写在括号或 repeat 里。',
    '请把它写在最前面，例如 n = 1..10, nd6。要从范围里随机取一个数，请写 d{1..10}。',
  ],
  'range-needs-numbers': () => [
    '范围的两端和步长必须直接写成整数。',
    '写法如 n = 10..20 step 2；需要运算时，请对名字运算。',
  ],
  'bad-step': () => ['范围的步长必须是正整数。', '写法如 10..20 step 2。'],
  'too-many-ranges': () => ['一个掷骰式最多有两个范围。', '请把其中一个改成单个数字。'],
  'too-many-members': (most) => [
    `范围的取值组合超过了 ${groupThousands(most)} 种。`,
    '请缩小范围，或者跳着取值，例如 10..1000 step 10。',
  ],
  'sweep-too-large': () => ['所有取值的结果加起来超过了 512 MB。', '请缩小范围，或者减少骰子。'],
  'range-needs-sweep': () => [
    '带范围的掷骰式代表许多种掷法，而这里只能有一种。',
    '请把范围换成单个数字；在程序里可以改用 sweep。',
  ],
};
