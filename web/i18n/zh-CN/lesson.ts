import type { LessonWords } from '../lesson-words.js';
import { abridged, groupThousands } from '../text.js';
import { check } from './check.js';
import { comments, listing } from './listing.js';
import { mistakes } from './mistakes.js';

const diceOf = (count: number): string => `${groupThousands(count)} 个骰子`;
const ways = (k: number, total: number): string => `ways(${k}, ${total})`;
const sumOf = (terms: bigint[], total: bigint): string =>
  terms.length > 1 ? `${abridged(terms, ' + ')} = ${total}` : String(total);

export const lesson: LessonWords = {
  contents: '章节',
  cost: '代价：',
  explanation: '查看讲解',
  previous: '上一章',
  next: (chapterName) => `下一章：${chapterName}`,

  chapters: {
    question: {
      tab: '1 题目',
      title: 'n 个骰子的点数',
      paragraphs: ({ dice, faces, rolls }) => [
        '把 n 个骰子（也写作色子）扔在地上，打印每一种点数和出现的概率。这是一道经典面试题：《剑指 Offer》第 43 题（第二版第 60 题），也是力扣 LCR 185。',
        '普通骰子的点数和最小是 n（全是 1），最大是 6n（全是 6），一共 `5n + 1` 种。每个骰子都有 6 种结果，而且互不影响，所以共有 `6ⁿ` 种等可能的掷法。某个点数和的概率，就是得到它的掷法数除以 `6ⁿ`。可见这道题其实是计数问题。',
        `你选了 ${groupThousands(dice)} 个 ${faces} 面骰子，点数和从 ${groupThousands(dice)} 到 ${groupThousands(dice * faces)}，共 ${groupThousands(dice * (faces - 1) + 1)} 种；掷法有 ${rolls} 种。先从两个骰子看起：所有掷法正好排成一张方格表。选一个点数和，得到它的掷法就会亮起来。`,
      ],
      cost: '每种掷法占一格：两个骰子是 36 格，十个骰子就要六千万格。',
    },
    recursion: {
      tab: '2 递归',
      title: '递归：枚举每一种掷法',
      paragraphs: () => [
        '把第一个骰子依次固定为每一种点数，剩下的骰子交给同一个函数处理。没有骰子剩下时，就得到了一种完整的掷法，给它的点数和计一次数。最小的点数和是 n，所以计数存放在下标 `total − n` 处。',
        '每个圆圈是一次调用，里面是目前的点数和。枚举完以后继续往下走，就能看到浪费在哪里：许多调用剩下的骰子数相同、点数和也相同，做的是完全一样的事。',
      ],
      cost: '时间 `O(6ⁿ)`：每多一个骰子，耗时就变成六倍。空间 `O(n)`。',
    },
    memo: {
      tab: '3 记忆化',
      title: '记忆化：把答案记下来',
      paragraphs: () => [
        'n 个骰子就是一个骰子加上 n − 1 个骰子。如果最后一个骰子是 4、点数和是 10，那么其余骰子的和就是 6，至于怎么掷出来的并不重要。所以关于 n − 1 个骰子，只需要知道一行数：每种点数和各有多少种掷法。',
        '这一行只算一次，算完就记下来。各行按骰子个数保存，用到时才补算：算过 4 个再算 5 个，只多算一行；算过 5 个再算 3 个，什么都不用算。下面先求你选的个数，再求多一个和少一个的情况。',
      ],
      cost: '第一次求解的时间是 `O(n²)`，之后每多一个骰子是 `O(n)`。空间 `O(n²)`。',
    },
    table: {
      tab: '4 填表',
      title: '动态规划：按顺序填表',
      paragraphs: () => [
        '既然每一行都要用到上一行，那就不必递归，按顺序一行一行填就好，这就是动态规划。用 `ways(k, s)` 表示 k 个骰子掷出点数和 s 的掷法数。最后一个骰子可能是 1 到 6，于是得到状态转移方程：',
        '`ways(k, s) = ways(k−1, s−1) + ways(k−1, s−2) + … + ways(k−1, s−6)`',
        '初始状态是 `ways(0, 0) = 1`：不掷骰子，点数和为 0 的掷法恰好有一种。在一行的两端，这六个点数和里有的太小或太大，k − 1 个骰子掷不出来。图中用虚线标出，求和时跳过。',
      ],
      cost: '时间 `O(n²)`：共 n 行，每行至多 `5n + 1` 格，每格做六次加法。空间 `O(n²)`。',
    },
    'two-rows': {
      tab: '5 滚动数组',
      title: '滚动数组：只保留两行',
      paragraphs: () => [
        '每一行只读上一行，所以两个数组就够了：一个用来读，一个用来写。算完一个骰子以后，有两种常见写法。',
        '一种是把新的一行复制回旧数组，再把新数组清零。另一种是用 `flag = 1 − flag` 交换两者的角色，不做复制。后一种写法会留下旧数据（虚线格），所以每一格用之前要先清零，循环也必须在行的边界停下。',
      ],
      cost: '时间仍是 `O(n²)`。空间降到 `O(n)`。',
    },
    window: {
      tab: '6 滑动窗口',
      title: '滑动窗口：加一项，减一项',
      paragraphs: () => [
        '相邻两格的六项里有五项是相同的。所以把这个和保留下来，让它向右滑动：加上进入窗口的一格，减去离开窗口的一格。',
        '`ways(k, s) = ways(k, s−1) + ways(k−1, s−1) − ways(k−1, s−7)`',
      ],
      cost: '时间 `O(n²)`，不论骰子有多少面，每格都只做两次运算。空间 `O(n)`。',
    },
    forward: {
      tab: '7 正向递推',
      title: '正向递推：把概率推给下一行',
      paragraphs: () => [
        '换个方向想：不问一个点数和从哪里来，而问它会到哪里去。再掷一个骰子，它会变成六种点数和，各分到六分之一的概率。这六格一定存在，所以不用判断边界。',
        '这种写法直接保存概率而不是掷法数，既不会溢出，最后也不用再除。力扣上的 `statisticsProbability(n)` 通常就这样写。下标 `i` 从这一行最小的点数和算起。',
      ],
      cost: '时间 `O(n²)`，空间 `O(n)`。概率是浮点数，最后几位会有舍入误差。',
    },
    chances: {
      tab: '8 求概率',
      title: '从掷法数到概率',
      paragraphs: () => [
        '每种掷法的可能性都一样，所以把每个计数除以掷法总数 `6ⁿ` 就是概率。然后验算一下：所有概率加起来必须是 100%。大多数错误都逃不过这一项检查。',
        '骰子越多，柱形就越接近钟形的正态曲线，最后一步会把它画出来。Pipsum 的计算器比这份教程走得更远：它用同一行里前面的三个数推出下一个数，完全不需要别的行，几千个骰子也能算准每一位。',
      ],
      cost: '时间 `O(n)`：每种点数和做一次除法。',
    },
    variants: {
      tab: '9 变式',
      title: '常见的变式',
      paragraphs: ({ variant }) =>
        ({
          target: [
            '面试也常常只问一个数：n 个 k 面骰子掷出某个目标点数和有多少种方法？答案对 1,000,000,007 取模。这就是力扣 1155。',
            '表还是那张表，只改两处。比目标大的点数和用不到，所以每一行算到目标就停。每一格只保留余数，这不会影响结果，因为 `(a + b) mod m = (a mod m + b mod m) mod m`。',
          ],
          late: [
            '为什么不先数完，最后再取一次模？因为计数按 `6ⁿ` 增长。六面骰子到 14 个就超出 32 位，到 27 个就超出 64 位。溢出以后余数就变了，而且没有任何提示。',
            '下面的程序真的只在最后取模，试试 30 个骰子。每一步都取模，每一格就都小于模数，加起来也不会溢出。Python 的整数不会溢出，只是越来越长、越来越慢。',
          ],
          mixed: [
            '各个骰子的面数可以不同。按任意顺序一个一个加进来：这个骰子有几面，每一格就从上一行的几格转移过来。',
            '最小的点数和仍是骰子的个数，最大的是各骰子的面数之和，掷法总数是面数之积。',
          ],
        })[variant],
      cost: 'n 个骰子、至多 k 面、点数和至多为 s 时，时间 `O(n · k · s)`，空间 `O(s)`。',
    },
    break: {
      tab: '常见错误',
      title: '故意写错试试',
      paragraphs: () => [
        '下面是三种经典的错误，展开还有更多。每个开关都会改动滚动数组的程序，改动后的程序会真的运行一遍。第一个出错的格子会被标出来，它旁边是正确的值。',
      ],
      cost: '答案是错的，而且没有任何提示。',
    },
    check: {
      tab: '检查答案',
      title: '检查我的答案',
      paragraphs: () => [
        '把你的程序的输出粘贴进来。Pipsum 会按你给出的位数，把它和精确答案比较。如果不对，Pipsum 会把常见的错误逐一运行，看哪一种的输出和你的一样。',
      ],
      cost: '',
    },
    race: {
      tab: '比速度',
      title: '比一比速度',
      paragraphs: () => [
        '每种解法都在你的设备上实际运行：从 1 个骰子开始，一直到你选的个数，计算器的引擎也一起参加。纵轴是对数坐标，所以递归那条笔直上升的线，意味着每多一个骰子就慢六倍。',
        '这里的一步就是播放器里的一步；对引擎来说，一步是算出一种点数和。它只算前一半，后一半由对称得到，所以 11 个六面骰子的 56 种点数和只要 28 步。计数超出 64 位以后，各种计数解法会改用大整数，耗时也会随之跳升。',
      ],
      cost: '11 个骰子时，递归要枚举 362,797,056 种掷法。预计超过 20 秒的不会运行。',
    },
  },

  choices: {
    dice: { label: '骰子数', fewer: '减少一个骰子', more: '增加一个骰子' },
    faces: { label: '面数', fewer: '减少一面', more: '增加一面' },
    target: { label: '目标', fewer: '目标减一', more: '目标加一' },
    modulus: '模数',
    sides: '每个骰子的面数',
    variant: '变式',
    variants: { target: '指定点数和', late: '最后才取模', mixed: '面数不同' },
    tryModulus: (modulus) => `试试对 ${modulus} 取模`,
    tryTarget: (dice, target) => `试试 ${dice} 个骰子掷出 ${target}`,
    badTarget: (most) => ['教程不支持这个目标。', `请填 0 到 ${groupThousands(most)} 之间的整数。`],
    largeModulus: [
      '余数这么大，程序的 64 位整数可能溢出。',
      '请使用不超过 10¹⁵ 的模数；更大的可以交给计算器。',
    ],
    badSides: ['这不是一组骰子。', '请写出每个骰子的面数，例如 4, 6, 8 或 d4 + 2d6。'],
    habit: '写法',
    habits: { copy: '复制后清零', swap: '交换角色' },
  },

  labels: {
    total: '点数和',
    faces: '点数',
    ways: '掷法',
    chance: '概率',
    right: '正确值',
    tally: '计数',
    none: '无',
    compared: (answer) => `${answer}与正确值的对比`,
    dice: (count) => `${count} 个`,
    left: (dice) => `剩 ${dice} 个`,
  },

  player: {
    picture:
      '这一步的示意图。按左右方向键单步，按空格键播放。按上下方向键，或按住上档键再按左右方向键，可以滚动。',
    turned: '为了放得下，程序里的每一行画成了一列。',
    scrolls: '图还没有显示完：可以滚动，或按 ↑、↓ 和 ⇧ 加 ←、→。',
    play: '播放',
    pause: '暂停',
    first: '第一步',
    back: '上一步',
    forward: '下一步',
    last: '最后一步',
    scrub: '步骤',
    position: (step, steps) => `第 ${groupThousands(step)} 步，共 ${groupThousands(steps)} 步`,
    speed: '速度',
    stepsPerSecond: (steps) => `每秒 ${groupThousands(steps)} 步`,
    pickTotal: '选择点数和',
    save: '保存图片',
    withoutSteps: '下面直接给出结果，不含步骤。',
  },

  listing,
  comments,
  mistakes,
  check,

  steps: {
    total: (total, rolls, all, chance) =>
      `${groupThousands(all)} 种掷法里，有 ${rolls.length} 种的点数和是 ${total}（${abridged(rolls, '、')}），所以概率是 ${chance}。`,

    emptyTally: (low, high) => `先把点数和 ${low} 到 ${high} 的计数都设为 0。`,
    fix: (die, face, total, left) =>
      `把第 ${die} 个骰子固定为 ${face}。目前的点数和是 ${total}，还剩 ${diceOf(left)}。`,
    tally: (faces, total, dice, count) =>
      `没有骰子剩下了：${faces.length > 0 ? `${abridged(faces, '+')} 的` : ''}点数和是 ${total}。在下标 ${total} − ${dice} = ${total - dice} 处加一，得到 ${count}。`,
    allTallied: (rolls, hasRepeats) =>
      `${groupThousands(rolls)} 种掷法全部枚举完毕，这些计数就是答案。${hasRepeats ? '继续往下走，看看哪些计算是重复的。' : ''}`,
    repeat: (calls, left, total, rolls) =>
      `有 ${groupThousands(calls)} 次调用都是剩 ${diceOf(left)}、点数和为 ${total}。它们把同样的 ${groupThousands(rolls)} 种结果各数了一遍，其实数一遍就够了。`,

    ask: (k) => `求 ${diceOf(k)}的答案。`,
    known: (k) => `${diceOf(k)}的那一行已经记下了，不用再算。`,
    unknown: (k) => `${diceOf(k)}的那一行还没算过，要先有 ${diceOf(k - 1)}的那一行。`,
    keep: (k) => `${diceOf(k)}的那一行算完了，把它记下来。`,
    answer: (k, built) =>
      `这就是 ${diceOf(k)}的答案，${built === 0 ? '一行都没有多算' : `新算了 ${built} 行`}。`,

    oneDie: '从一个骰子开始：每种点数各有一种掷法。',
    noDice: '不掷骰子时，点数和为 0 的掷法恰好有一种。',
    cell: (k, total, faces, possible) =>
      `接下来求 ${ways(k, total)}。最后一个骰子是 ${faces === 1 ? `1，其余骰子的和就得是 ${total - 1}` : `1 到 ${faces}，其余骰子的和就得是 ${total - 1} 到 ${String(total - faces).replace('-', '−')}`}。` +
      (possible < faces ? `${diceOf(k - 1)}只能掷出其中 ${possible} 种，这里是边界。` : ''),
    add: (face, rest, added, sum) =>
      `如果最后一个骰子是 ${face}，其余骰子的和就是 ${rest}。加上那一格的 ${added}，得到 ${sum}。`,
    complete: (k, total, terms, sum) => `所以 ${ways(k, total)} = ${sumOf(terms, sum)}。`,
    done: (dice) => `完成。${diceOf(dice)}的那一行就是答案。`,

    copy: (k) => `把算好的 ${diceOf(k)}那一行复制回 previous。`,
    clear: '把 current 清零，下一个骰子才能从 0 开始累加。',
    swap: (k, flag) =>
      `交换角色：rows[${flag}] 保存着 ${diceOf(k)}的计数，rows[${1 - flag}] 可以覆盖了。`,
    cleared: (old) => `先清掉旧值 ${old}。`,
    notCleared: (old) => `这一格里还留着旧值 ${old}。`,
    doneIn: (row, dice) => `完成。${diceOf(dice)}的答案在 ${row} 里，从下标 ${dice} 开始。`,

    emptyWindow: (k) => `开始算 ${diceOf(k)}的那一行，窗口是空的。`,
    enter: (total, count, sum) => `点数和 ${total} 进入窗口。加上它的 ${count}，得到 ${sum}。`,
    leave: (total, count, sum) =>
      `点数和 ${total} 离得太远，一个骰子够不着了。减去它的 ${count}，剩下 ${sum}。`,
    store: (k, total, sum) => `窗口里的和就是这一格：${ways(k, total)} = ${sum}。`,

    certainZero: '不掷骰子时，点数和必定是 0。',
    source: (k, total, chance, faces) =>
      `${diceOf(k)}掷出点数和 ${total} 的概率是 ${chance}。再掷一个骰子，它会平分给 ${faces} 种点数和。`,
    push: (face, total, share, sum) =>
      `如果掷出 ${face}，点数和变成 ${total}。给那一格加上 ${share}，得到 ${sum}。`,
    rowPushed: (k) => `所有概率都推过去了，现在得到的是 ${diceOf(k)}的概率。`,
    chancesDone: (dice) => `完成。${diceOf(dice)}的那一行就是所求的概率。`,

    allRolls: (faces, dice, rolls) =>
      `掷法总数是 ${faces} 的 ${dice} 次方，即 ${groupThousands(rolls)}。`,
    divide: (total, count, rolls, chance) =>
      `点数和 ${total}：${groupThousands(count)} ÷ ${groupThousands(rolls)}，得 ${chance}。`,
    addsUp: (sum) => `验算：所有概率加起来是 ${sum}。`,
    bell: (dice) =>
      `虚线是均值和方差都相同的正态曲线。${dice < 4 ? '多加几个骰子，看看柱形怎样向它靠拢。' : '骰子越多，两者越吻合。'}`,

    remainder: (sum, modulus, left) =>
      sum === left
        ? `取模：${groupThousands(sum)} 小于 ${groupThousands(modulus)}，保持不变。`
        : `取模：${groupThousands(sum)} 除以 ${groupThousands(modulus)} 余 ${groupThousands(left)}。`,
    overflows: (added, sum) =>
      `加上 ${groupThousands(added)} 后超出了 64 位，和变成了 ${groupThousands(sum)}。用到它的每一格都会跟着出错。`,
    remainderDone: (target, answer) =>
      `完成。点数和为 ${target} 时，程序的答案是 ${groupThousands(answer)}。`,

    skipped: '循环少算了一格。',
    handedBack: (numbers, totals) => `点数和有 ${totals} 种，程序返回了 ${numbers} 个计数。`,
    dividedBy: (divisor, rolls) =>
      `每个计数都除以 ${divisor}；掷法总数是 ${groupThousands(rolls)}。`,
    differs: (total, got, right) =>
      `点数和 ${total} ${got === undefined ? '没有结果' : `得到 ${got}`}，正确的值是 ${right}。`,
    allAgree: '每一个都正确。',
    wrapped: (count) => `${groupThousands(count)} 超出了 32 位整数的范围，发生了溢出。`,
    right: (k, total, count) => `${ways(k, total)} = ${groupThousands(count)}，正确。`,
    wrong: (k, total, got, right) =>
      `${ways(k, total)} 算成了 ${groupThousands(got)}，正确的值是 ${groupThousands(right)}。`,
  },

  challenges: {
    yourTurn: '你来试试',
    another: '再来一题',
    fromTheStart: '你来试试（从头开始）',
    noneLeft: '从这一步往后，已经没有可以提问的了。',
    check: '检查',
    tryAgain: '再试一次。',
    giveUp: '看答案',
    wholeNumber: '请填一个整数，例如 6。',
    hit: '答对了。',
    miss: (given) => `不是 ${groupThousands(given)}。`,

    rolls: (total) => `两个骰子有多少种掷法的点数和是 ${total}？`,
    rollsHint: '逐个看第一个骰子的点数：哪些情况下，第二个骰子能补上剩下的？',
    rollsWorking: (rolls) => `一共 ${rolls.length} 种：${abridged(rolls, '、')}。`,
    orderCounts: '顺序不同就是不同的掷法：先 1 后 2 和先 2 后 1 要算两种。',

    tally: (faces) =>
      `这次${faces.length > 0 ? `掷出了 ${abridged(faces, '、')}` : '没有骰子'}。应该给哪个下标的计数加一？`,
    tallyHint: '把点数加起来；别忘了下标 0 对应最小的点数和。',
    tallyWorking: (total, dice) =>
      `点数和是 ${total}，所以下标是 ${total} − ${dice} = ${total - dice}。`,
    tallyNotTotal: (dice) => `这是点数和本身；计数数组是从最小的点数和 ${dice} 开始的。`,
    tallyFromZero: '下标从 0 开始。',

    cell: (k, total) => `${ways(k, total)} 会是多少？`,
    cellHint: (dice, from, to) => `把 ${diceOf(dice)}掷出点数和 ${from} 到 ${to} 的掷法数加起来。`,
    takeRemainder: (modulus) => `格子里只保留除以 ${groupThousands(modulus)} 的余数。`,
    cellWorking: (terms, sum) => `把转移到它的各格加起来：${sumOf(terms, sum)}。`,
    leftOut: '少了一些，是不是漏加了一格？',
    tooFar: (column, face) => `点数和 ${column} 转移不过来：那需要最后一个骰子掷出 ${face}。`,

    window: (k, total, sum) => `窗口里的和是 ${sum}。滑动之后，${ways(k, total)} 会是多少？`,
    windowHint: '有一格进入窗口，还可能有一格离开。',
    windowWorking: (before, entering, leaving, sum) =>
      `加上进来的，减去出去的：${before} + ${entering} − ${leaving} = ${sum}。`,
    forgotLeaving: (total) => `点数和 ${total} 离开了窗口。`,
    forgotEntering: (total) => `点数和 ${total} 进入了窗口。`,

    push: (from, chance, to, held, rolls) =>
      `点数和 ${from} 的概率是 ${chance}，现在推给点数和 ${to}，那一格已有 ${held}。推完之后是 ${rolls} 分之几？`,
    pushHint: (faces) => `把概率除以 ${faces}，再加到那一格原有的值上。`,
    pushWorking: (faces, share, sum) => `概率除以 ${faces} 是 ${share}，加上去得到 ${sum}。`,
    forgotHeld: '分到的概率要加在这一格原有的值上。',
    forgotDividing: (faces) => `${faces} 种点数和各自只能分到一份。`,
  },

  remainders: {
    exact: (target, ways, modulus, left) =>
      `点数和为 ${groupThousands(target)} 的掷法有 ${ways} 种，对 ${groupThousands(modulus)} 取模得 ${groupThousands(left)}。`,
    agrees: '这个程序的结果与此相同。',
    differs: (got) => `这个程序的计数溢出了，得到的是 ${groupThousands(got)}。`,
  },

  race: {
    start: (dice) => `一直比到 ${diceOf(dice)}`,
    running: (runner, dice) => `${runner}，${diceOf(dice)}`,
    progress: '本次运行的进度',
    earlier: '这些耗时来自之前的一次比赛，可能是在别的设备上测的。开始比赛即可测量你的设备。',
    measure: '比较的指标',
    measures: { time: '耗时', steps: '步数' },
    chart: '各种解法随骰子个数的变化，纵轴为对数坐标。最后的数据见下表。',
    table: '每种解法规模最大的一次运行',
    method: '解法',
    runners: {
      engine: 'Pipsum 引擎',
      memo: '记忆化',
      table: '填表',
      'copy-back': '滚动数组（复制）',
      'swap-roles': '滚动数组（交换）',
      window: '滑动窗口',
      forward: '正向递推',
      recursion: '递归',
    },
    refused: {
      time: (runner, dice) => `从 ${diceOf(dice)}起，没有运行“${runner}”：它无法按时算完。`,
      memory: (runner, dice) => `从 ${diceOf(dice)}起，没有运行“${runner}”：内存放不下它的表。`,
    },
    forecast: (dice, duration) => `${diceOf(dice)}预计需要 ${duration}。`,
    units: {
      nanoseconds: (amount) => `${amount} 纳秒`,
      microseconds: (amount) => `${amount} 微秒`,
      milliseconds: (amount) => `${amount} 毫秒`,
      seconds: (amount) => `${amount} 秒`,
      minutes: (amount) => `${amount} 分钟`,
      hours: (amount) => `${amount} 小时`,
      days: (amount) => `${amount} 天`,
      years: (amount) => `${amount} 年`,
    },
  },
};
