import { abridged, groupThousands } from '../text.js';
import { check } from './check.js';
import { counted, diceOf } from './counted.js';
import { explanation } from './explanation.js';
import { comments, listing } from './listing.js';
import { mistakes } from './mistakes.js';

/** The reader's dice, for a chapter's text. */
export interface Facts {
  dice: number;
  faces: number;
  rolls: string;
  variant: 'target' | 'late' | 'mixed';
}

const ways = (k: number, total: number): string => `ways(${k}, ${total})`;
const sumOf = (terms: bigint[], total: bigint): string =>
  terms.length > 1 ? `${abridged(terms, ' + ')} = ${total}` : String(total);
const unit = (one: string) => (amount: string) => `${amount} ${amount === '1' ? one : `${one}s`}`;

// Text between backticks is set as code.
const chapter = (
  tab: string,
  title: string,
  paragraphs: (facts: Facts) => string[],
  cost: string,
) => ({ tab, title, paragraphs, cost });

export const lesson = {
  contents: 'Chapters',
  cost: 'Cost:',
  explanation: 'How it works',
  previous: 'Back',
  next: (chapterName: string) => `Next: ${chapterName}`,

  chapters: {
    question: chapter(
      '1 Question',
      'The question',
      ({ dice, faces, rolls }) => [
        'Throw n dice and print the chance of every total. It is a classic interview problem: 剑指 Offer 43 (60 in the second edition), and LeetCode LCR 185.',
        'With ordinary dice the total runs from n (all ones) to 6n (all sixes), so there are `5n + 1` totals. Each die can land in 6 ways whatever the others do, so there are `6ⁿ` rolls, all equally likely. The chance of a total is the number of rolls that give it, divided by `6ⁿ`. So the whole problem is counting.',
        `With your ${diceOf(dice)} of ${counted(faces, 'face')}, totals run from ${groupThousands(dice)} to ${groupThousands(dice * faces)}: ${counted(dice * (faces - 1) + 1, 'total')} among ${rolls} ${rolls === '1' ? 'roll' : 'rolls'}. Start with just two dice, whose rolls fit in a grid, and pick a total to light the rolls that give it.`,
      ],
      'One cell for each roll: 36 for two dice, but 60 million for ten.',
    ),

    recursion: chapter(
      '2 Recursion',
      'Try every roll',
      () => [
        'Fix the first die at each of its faces in turn, and leave the others to the same function. When no die is left, one whole roll has been made: add one to its total’s tally. The lowest total is n, so the tally for a total sits at index `total − n`.',
        'Each circle is a call, and shows the total so far. After the last roll, keep stepping to see the waste: many calls have the same dice left and the same total, so they do exactly the same work.',
      ],
      'Time `O(6ⁿ)`: each die more takes six times as long. Memory `O(n)`.',
    ),

    memo: chapter(
      '3 Memo',
      'Remember the answers',
      () => [
        'n dice are one die plus n − 1 dice. If the last die shows 4 and the total is 10, the others made 6, and it does not matter how. So all we need from n − 1 dice is a row of counts: how many ways they make each total.',
        'Work that row out once and remember it. Rows are kept by number of dice, and added only when they are asked for: 5 dice after 4 costs one row, and 3 after 5 costs nothing. This run asks for your dice, then one more, then one fewer.',
      ],
      'Time `O(n²)` for the first answer, then `O(n)` for each die more. Memory `O(n²)`.',
    ),

    table: chapter(
      '4 Table',
      'Fill a table',
      () => [
        'Since every row needs the row before, drop the recursion and fill the rows in order. That is dynamic programming. Let `ways(k, s)` be the number of ways that k dice total s. The last die shows 1 to 6, so',
        '`ways(k, s) = ways(k−1, s−1) + ways(k−1, s−2) + … + ways(k−1, s−6)`',
        'Start from `ways(0, 0) = 1`: with no dice there is one way to have nothing. Near the edges of a row, some of those six totals are too low or too high for k − 1 dice. They are drawn dashed, and left out.',
      ],
      'Time `O(n²)`: n rows of at most `5n + 1` cells, each of six additions. Memory `O(n²)`.',
    ),

    'two-rows': chapter(
      '5 Two rows',
      'Keep only two rows',
      () => [
        'A row reads only the row before it, so two arrays are enough: one to read and one to write. There are two habits for moving on to the next die.',
        'You can copy the new row back over the old one, and clear the new one. Or you can swap their roles with `flag = 1 − flag` and copy nothing. Then old counts stay lying about (dashed), so each cell must be cleared before use, and the loop must stop at the row’s edge.',
      ],
      'Time `O(n²)`, as before. Memory `O(n)`.',
    ),

    window: chapter(
      '6 Window',
      'Slide a window',
      () => [
        'Two neighbouring cells share five of their six terms. So keep the sum, and slide it along: add the cell that comes into the window, and take away the one that drops out.',
        '`ways(k, s) = ways(k, s−1) + ways(k−1, s−1) − ways(k−1, s−7)`',
      ],
      'Time `O(n²)`, with two operations for a cell however many faces the dice have. Memory `O(n)`.',
    ),

    forward: chapter(
      '7 Forward',
      'Push chances forward',
      () => [
        'Turn the question round. Instead of asking where a total comes from, ask where it goes: one more die takes it to six totals, each with a sixth of its chance. All six always exist, so there are no edges to guard.',
        'This version holds chances rather than counts, so nothing overflows and there is nothing to divide at the end. It is the form that LeetCode’s `statisticsProbability(n)` usually takes. Index `i` counts from the row’s lowest total.',
      ],
      'Time `O(n²)`. Memory `O(n)`. The chances are floating-point numbers, so their last digits are rounded.',
    ),

    chances: chapter(
      '8 Chances',
      'From counts to chances',
      () => [
        'Every roll is equally likely, so divide each count by the number of rolls, `6ⁿ`. Then check: the chances must add up to 100%. That one test catches most mistakes.',
        'The more dice, the closer the bars come to a bell curve, which the last step draws. Pipsum’s calculator goes further than this lesson: it gets each count of the last row from three earlier counts of the same row, so it needs no other rows at all, and it keeps every digit for thousands of dice.',
      ],
      'Time `O(n)`: one division for each total.',
    ),

    variants: chapter(
      '9 Variants',
      'The usual variants',
      ({ variant }) =>
        ({
          target: [
            'Interviews often ask for one number instead: in how many ways do n dice of k faces make a target, modulo 1,000,000,007? That is LeetCode 1155.',
            'The table is the same, with two changes. Totals above the target are never needed, so the rows stop there. And each cell keeps only its remainder. That loses nothing, since `(a + b) mod m = (a mod m + b mod m) mod m`.',
          ],
          late: [
            'Why not count first, and take the remainder once at the end? Because the counts grow like `6ⁿ`. With six-sided dice they outgrow 32 bits at 14 dice and 64 bits at 27. A count that has wrapped around has another remainder, and nothing warns you.',
            'This version really does so: try 30 dice. A remainder at every step keeps each cell below the modulus, so a sum of them always fits. Python’s integers never overflow; there the numbers only get long and slow.',
          ],
          mixed: [
            'The dice need not be alike. Take them one at a time, in any order: each row reaches as many cells back as its own die has faces.',
            'The lowest total is still the number of dice. The highest is the sum of their faces, and the number of rolls is their product.',
          ],
        })[variant],
      'Time `O(n · k · s)` for n dice of up to k faces and totals up to s. Memory `O(s)`.',
    ),

    break: chapter(
      'Break it',
      'Break it',
      () => [
        'Here are three classic mistakes, and more below them. Each switch changes the two-row program, which then really runs that way. The first cell to go wrong is marked, beside the count that it should hold.',
      ],
      'A wrong answer, and no warning.',
    ),

    check: chapter(
      'Check my answer',
      'Check my answer',
      () => [
        'Paste what your program printed. Pipsum compares it with the exact answer, to the digits that you give. If it is wrong, Pipsum runs the usual mistakes to see whether one of them prints the same.',
      ],
      '',
    ),

    race: chapter(
      'Race',
      'Race them',
      () => [
        'Each method runs on your device for 1 die, then 2, and so on up to your number, with the calculator’s engine beside them. The scale is logarithmic, so recursion’s straight climb is a sixfold growth for every die.',
        'A step is one step of the player; for the engine, it is one total that it works out. It works out the lower half and mirrors the rest, so the 56 totals of 11 six-sided dice take 28 steps. Once counts outgrow 64 bits, the counting methods switch to big integers, and their times jump.',
      ],
      'Recursion makes 362,797,056 rolls for 11 dice. A run that would take more than 20 seconds is refused.',
    ),
  },

  choices: {
    dice: { label: 'Dice', fewer: 'One die fewer', more: 'One die more' },
    faces: { label: 'Faces', fewer: 'One face fewer', more: 'One face more' },
    target: { label: 'Target', fewer: 'A lower target', more: 'A higher target' },
    modulus: 'Modulus',
    sides: 'Faces of each die',
    variant: 'Variant',
    variants: { target: 'One target', late: 'Modulus last', mixed: 'Mixed dice' },
    tryModulus: (modulus: string) => `Try modulo ${modulus}`,
    tryTarget: (dice: string, target: string) => `Try ${dice} dice to ${target}`,
    badTarget: (most: number) =>
      explanation(
        'This is not a target that the lesson can take.',
        `Use a whole number from 0 to ${groupThousands(most)}.`,
      ),
    largeModulus: explanation(
      'Remainders this large could overflow the program’s 64-bit integers.',
      'Use a modulus of up to 10¹⁵; the calculator takes larger ones.',
    ),
    badSides: explanation(
      'This is not a list of dice.',
      'Give the faces of each, such as 4, 6, 8 or d4 + 2d6.',
    ),
    habit: 'Habit',
    habits: { copy: 'Copy and clear', swap: 'Swap roles' },
  },

  labels: {
    total: 'Total',
    faces: 'Face',
    ways: 'Ways',
    chance: 'Chance',
    right: 'Right',
    tally: 'Tally',
    none: 'none',
    compared: (answer: string) => `${answer}, beside the right answer`,
    dice: diceOf,
    left: (dice: number) => `${dice} left`,
  },

  player: {
    picture:
      'The picture of this step. The left and right arrow keys step, and Space plays. Up, down, and Shift with left or right scroll.',
    turned: 'To fit, each row stands as a column.',
    scrolls: 'The picture goes on: scroll it, or use ↑, ↓ and Shift with ← or →.',
    play: 'Play',
    pause: 'Pause',
    first: 'First step',
    back: 'Step back',
    forward: 'Step forward',
    last: 'Last step',
    scrub: 'Step',
    position: (step: number, steps: number) =>
      `Step ${groupThousands(step)} of ${groupThousands(steps)}`,
    speed: 'Speed',
    stepsPerSecond: (steps: number) => `${counted(steps, 'step')}/s`,
    pickTotal: 'Pick a total',
    save: 'Save picture',
    withoutSteps: 'Here is the result, without the steps.',
  },

  listing,
  comments,
  mistakes,
  check,

  steps: {
    total: (total: number, rolls: string[], all: number, chance: string) =>
      `A total of ${total} comes from ${groupThousands(rolls.length)} of the ${counted(all, 'roll')} (${abridged(rolls, ', ')}), so its chance is ${chance}.`,

    emptyTally: (low: number, high: number) =>
      `Start with a tally of 0 for each total from ${low} to ${high}.`,
    fix: (die: number, face: number, total: number, left: number) =>
      `Fix die ${die} at ${face}. The total so far is ${total}, with ${diceOf(left)} left.`,
    tally: (faces: number[], total: number, dice: number, count: bigint) =>
      `No die is left: the roll ${faces.length > 0 ? abridged(faces, '+') : 'of no dice'} totals ${total}. Add one at index ${total} − ${dice} = ${total - dice}, which makes ${count}.`,
    allTallied: (rolls: number, hasRepeats: boolean) =>
      `That is ${counted(rolls, 'roll')} in all, and the tally is the answer.${hasRepeats ? ' Step on to see the work that was repeated.' : ''}`,
    repeat: (calls: number, left: number, total: number, rolls: number) =>
      `${groupThousands(calls)} calls have ${diceOf(left)} left and a total of ${total}. Each counts ${rolls === 1 ? 'the same total' : `the same ${groupThousands(rolls)} endings`} again, where once would do.`,

    ask: (k: number) => `Ask for ${diceOf(k)}.`,
    known: (k: number) =>
      `The row for ${diceOf(k)} is remembered, so there is nothing to work out.`,
    unknown: (k: number) =>
      `The row for ${diceOf(k)} is not remembered yet. It needs the row for ${diceOf(k - 1)} first.`,
    keep: (k: number) => `The row for ${diceOf(k)} is complete. Remember it.`,
    answer: (k: number, built: number) =>
      `That is the answer for ${diceOf(k)}. It cost ${built === 0 ? 'nothing' : counted(built, 'new row')}.`,

    oneDie: 'Start from one die, which makes each of its faces in one way.',
    noDice: 'With no dice there is exactly one way to total 0.',
    cell: (k: number, total: number, faces: number, possible: number) =>
      `Next is ${ways(k, total)}. The last die shows ${faces === 1 ? `1, so the others must make ${total - 1}` : `1 to ${faces}, so the others must make ${total - 1} down to ${String(total - faces).replace('-', '−')}`}.` +
      (possible < faces
        ? ` With ${diceOf(k - 1)}, only ${possible} of those ${possible === 1 ? 'is' : 'are'} possible: this is an edge.`
        : ''),
    add: (face: number, rest: number, added: bigint, sum: bigint) =>
      `If the last die shows ${face}, the others make ${rest}. Add the ${added} found there, which makes ${sum}.`,
    complete: (k: number, total: number, terms: bigint[], sum: bigint) =>
      `So ${ways(k, total)} = ${sumOf(terms, sum)}.`,
    done: (dice: number) => `Done. The row for ${diceOf(dice)} is the answer.`,

    copy: (k: number) => `Copy the finished row for ${diceOf(k)} back into previous.`,
    clear: 'Clear current, so that the next die’s sums start from 0.',
    swap: (k: number, flag: number) =>
      `Swap roles: rows[${flag}] holds the counts for ${diceOf(k)}, and rows[${1 - flag}] is free to be written over.`,
    cleared: (old: bigint) => `Clear the old ${old}.`,
    notCleared: (old: bigint) => `An old ${old} is still in this cell.`,
    doneIn: (row: string, dice: number) =>
      `Done. The answer for ${diceOf(dice)} is in ${row}, from index ${dice} on.`,

    emptyWindow: (k: number) => `Start the row for ${diceOf(k)} with an empty window.`,
    enter: (total: number, count: bigint, sum: bigint) =>
      `Total ${total} comes into the window. Add its ${count}, which makes ${sum}.`,
    leave: (total: number, count: bigint, sum: bigint) =>
      `Total ${total} is now out of one die’s reach. Take its ${count} away, which leaves ${sum}.`,
    store: (k: number, total: number, sum: bigint) =>
      `The window’s sum is the cell: ${ways(k, total)} = ${sum}.`,

    certainZero: 'With no dice the total is 0, for certain.',
    source: (k: number, total: number, chance: string, faces: number) =>
      `With ${diceOf(k)}, a total of ${total} has a chance of ${chance}. One more die shares that among ${counted(faces, 'total')}.`,
    push: (face: number, total: number, share: string, sum: string) =>
      `If it shows ${face}, the total becomes ${total}. Add ${share} there, which makes ${sum}.`,
    rowPushed: (k: number) =>
      `Every chance has been pushed on. These are now the chances for ${diceOf(k)}.`,
    chancesDone: (dice: number) =>
      `Done. The row for ${diceOf(dice)} holds the chances themselves.`,

    allRolls: (faces: number, dice: number, rolls: bigint) =>
      `The number of rolls is ${faces} to the power of ${dice}: ${groupThousands(rolls)}.`,
    divide: (total: number, count: bigint, rolls: bigint, chance: string) =>
      `A total of ${total}: ${groupThousands(count)} ÷ ${groupThousands(rolls)} is ${chance}.`,
    addsUp: (sum: string) => `Check: the chances add up to ${sum}.`,
    bell: (dice: number) =>
      `The dashed line is the bell curve with the same mean and spread. ${dice < 4 ? 'Add more dice, and watch the bars close in on it.' : 'The more dice, the better it fits.'}`,

    remainder: (sum: bigint, modulus: number, left: bigint) =>
      sum === left
        ? `Take the remainder: ${groupThousands(sum)} is below ${groupThousands(modulus)}, so it stays.`
        : `Take the remainder: ${groupThousands(sum)} modulo ${groupThousands(modulus)} is ${groupThousands(left)}.`,
    overflows: (added: bigint, sum: bigint) =>
      `Adding ${groupThousands(added)} overflows 64 bits. The sum wraps around to ${groupThousands(sum)}, and spoils every cell that it feeds.`,
    remainderDone: (target: number, answer: bigint) =>
      `Done. For a total of ${target}, the program answers ${groupThousands(answer)}.`,

    skipped: 'The loop has ended a cell too soon.',
    handedBack: (numbers: number, totals: number) =>
      `The program hands back ${counted(numbers, 'count')} for ${counted(totals, 'total')}.`,
    dividedBy: (divisor: string, rolls: bigint) =>
      `Each count is divided by ${divisor}; the number of rolls is ${groupThousands(rolls)}.`,
    differs: (total: number, got: string | undefined, right: string) =>
      `Total ${total} gets ${got ?? 'nothing'}, but should get ${right}.`,
    allAgree: 'Every one comes out right.',
    wrapped: (count: bigint) =>
      `${groupThousands(count)} does not fit in 32 bits, and wraps around.`,
    right: (k: number, total: number, count: bigint) =>
      `${ways(k, total)} = ${groupThousands(count)}, which is right.`,
    wrong: (k: number, total: number, got: bigint, right: bigint) =>
      `${ways(k, total)} comes out as ${groupThousands(got)}, but should be ${groupThousands(right)}.`,
  },

  challenges: {
    yourTurn: 'Your turn',
    another: 'Try another',
    fromTheStart: 'Your turn, from the start',
    noneLeft: 'From this step on, there is nothing left to ask.',
    check: 'Check',
    tryAgain: 'Try once more.',
    giveUp: 'Show the answer',
    wholeNumber: 'Answer with a whole number, such as 6.',
    hit: 'Right.',
    miss: (given: bigint) => `Not ${groupThousands(given)}.`,

    rolls: (total: number) => `How many rolls of two dice total ${total}?`,
    rollsHint: 'Go through the first die’s faces: for which can the second die make up the rest?',
    rollsWorking: (rolls: string[]) => `The count is ${rolls.length}: ${abridged(rolls, ', ')}.`,
    orderCounts: 'Order counts: 1 then 2 is another roll than 2 then 1.',

    tally: (faces: number[]) =>
      `The roll is ${faces.length > 0 ? abridged(faces, ', ') : 'empty'}. At which index does the tally go up?`,
    tallyHint: 'Add up the faces, and remember that index 0 is for the lowest total.',
    tallyWorking: (total: number, dice: number) =>
      `The total is ${total}, so the index is ${total} − ${dice} = ${total - dice}.`,
    tallyNotTotal: (dice: number) =>
      `That is the total; the tally starts at the lowest total, ${dice}.`,
    tallyFromZero: 'Indices start at 0.',

    cell: (k: number, total: number) => `What will ${ways(k, total)} be?`,
    cellHint: (dice: number, from: number, to: number) =>
      `Add up what ${diceOf(dice)} can make of the totals ${from} to ${to}.`,
    takeRemainder: (modulus: number) =>
      `The cell keeps only the remainder modulo ${groupThousands(modulus)}.`,
    cellWorking: (terms: bigint[], sum: bigint) =>
      `It is the sum of the cells that feed it: ${sumOf(terms, sum)}.`,
    leftOut: 'That is too few: was a feeding cell left out?',
    tooFar: (column: number, face: number) =>
      `Total ${column} does not feed it: the last die would have to show ${face}.`,

    window: (k: number, total: number, sum: bigint) =>
      `The window holds ${sum}. After it slides, what will ${ways(k, total)} be?`,
    windowHint: 'One cell comes into the window, and one may drop out.',
    windowWorking: (before: bigint, entering: bigint, leaving: bigint, sum: bigint) =>
      `Add what comes in and take away what drops out: ${before} + ${entering} − ${leaving} = ${sum}.`,
    forgotLeaving: (total: number) => `Total ${total} drops out of the window.`,
    forgotEntering: (total: number) => `Total ${total} comes into the window.`,

    push: (from: number, chance: string, to: number, held: string, rolls: number) =>
      `Total ${from} has a chance of ${chance}, and pushes to total ${to}, which holds ${held}. How many out of ${rolls} will that hold then?`,
    pushHint: (faces: number) => `Divide the chance by ${faces}, and add that to what is there.`,
    pushWorking: (faces: number, share: string, sum: string) =>
      `The chance divided by ${faces} is ${share}; adding that makes ${sum}.`,
    forgotHeld: 'The share is added to what the cell already holds.',
    forgotDividing: (faces: number) =>
      `Each of the ${faces} totals gets only its share of the chance.`,
  },

  remainders: {
    exact: (target: number, ways: string, modulus: bigint, left: bigint) =>
      `The ways to total ${groupThousands(target)} number ${ways}, which is ${groupThousands(left)} modulo ${groupThousands(modulus)}.`,
    agrees: 'This program gives the same.',
    differs: (got: bigint) =>
      `This program gives ${groupThousands(got)}, because its counts overflow.`,
  },

  race: {
    start: (dice: number) => `Race up to ${diceOf(dice)}`,
    running: (runner: string, dice: number) => `${runner}, ${diceOf(dice)}`,
    progress: 'Progress of this run',
    earlier:
      'These times are from an earlier race, perhaps on another device. Start one to time yours.',
    measure: 'Measure',
    measures: { time: 'Time', steps: 'Steps' },
    chart:
      'Each method against the number of dice, on a log scale. The table has the last figures.',
    table: 'The largest run of each method',
    method: 'Method',
    runners: {
      engine: 'Pipsum’s engine',
      memo: 'Memo',
      table: 'Table',
      'copy-back': 'Two rows, copied',
      'swap-roles': 'Two rows, swapped',
      window: 'Window',
      forward: 'Forward',
      recursion: 'Recursion',
    },
    refused: {
      time: (runner: string, dice: number) =>
        `${runner} was not run for ${diceOf(dice)} or more: it could not finish in time.`,
      memory: (runner: string, dice: number) =>
        `${runner} was not run for ${diceOf(dice)} or more: its rows would not fit in memory.`,
    },
    forecast: (dice: number, duration: string) =>
      `For ${diceOf(dice)} it would take about ${duration}.`,
    units: {
      nanoseconds: (amount: string) => `${amount} ns`,
      microseconds: (amount: string) => `${amount} µs`,
      milliseconds: (amount: string) => `${amount} ms`,
      seconds: (amount: string) => `${amount} s`,
      minutes: unit('minute'),
      hours: unit('hour'),
      days: unit('day'),
      years: unit('year'),
    },
  },
};
