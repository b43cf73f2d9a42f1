// Writes a question's tree in the notation, with few brackets so that precedence is tested too.

// From loosest to tightest.
const [ANY, OR, AND, NOT, TEST, SUM, PRODUCT, SIGN, OPERAND] = Array(9).keys();

const isPlain = (node) => node.kind === 'number' && node.value >= 0;
const whole = (node) => written(node, ANY, true);
const bracketed = (node) => `(${textOf(node)})`;
const numberOrBracket = (node) =>
  isPlain(node) && !node.isBracketed ? String(node.value) : bracketed(node);

// Before a comma, `a = 1` could be taken for a definition.
const beforeComma = (node) => (/^\w+ = /.test(whole(node)) ? bracketed(node) : whole(node));
const withCommas = (nodes) =>
  [...nodes.slice(0, -1).map(beforeComma), whole(nodes.at(-1))].join(', ');

function entryText(entry) {
  if (Array.isArray(entry)) return entry.join('..');
  return entry.isNode ? whole(entry) : entry;
}

const listText = (list) => `{${list.map(entryText).join(', ')}}`;

function triggerText(trigger) {
  if (!trigger) return '';
  if (trigger.list) return listText(trigger.list);
  return (trigger.sign === '=' ? '' : trigger.sign) + numberOrBracket(trigger.target);
}

const stepText = (step) => (step ? step.kind + triggerText(step.trigger) : '');
const countingText = (trigger) => (trigger ? `cs${triggerText(trigger)}` : '');
const keepsText = (keeps = []) =>
  keeps.map(({ kind, amount }) => kind + numberOrBracket(amount)).join('');

function diceText({ count, die, reroll, explode, clamp, keeps, counting }) {
  const countText = count.kind === 'name' && count.touches ? count.name : numberOrBracket(count);
  const steps = [stepText(explode), keepsText(keeps)];
  return [
    countText === '1' ? '' : countText,
    die.sides ? `d${bracketed(die.sides)}` : die.text,
    stepText(reroll),
    ...(explode?.isAfterKeep ? steps.toReversed() : steps),
    clamp ? clamp.kind + numberOrBracket(clamp.bound) : '',
    countingText(counting),
  ].join('');
}

function targetText({ list, sign, target }) {
  if (list) return listText(list);
  const text = written(target, SUM, true);
  // In braces, a group would be taken for a list.
  return (sign === '=' ? '' : `${sign} `) + (text.startsWith('{') ? `(${text})` : text);
}

const rangeText = ({ from, to, step }) => `${from}..${to}${step ? ` step ${step}` : ''}`;

const itemText = ({ name, value, range, items, until }) =>
  until
    ? `repeat ${items.map(itemText).join(', ')} until ${whole(until)}`
    : `${name} = ${range ? rangeText(range) : whole(value)}`;

const infix = (level, left, sign, right, isLast, leftLevel = level) => [
  level,
  `${written(left, leftLevel, false)} ${sign} ${written(right, level + 1, isLast)}`,
];
const testText = (subject, words) => [TEST, `${written(subject, SUM, false)} ${words}`];
const mapText = ({ kind, pool, body }) => [OPERAND, `${kind}(${withCommas([pool, body])})`];

// Each gives how tightly its text binds, and the text.
const FORMS = {
  number: ({ value }) => [value < 0 ? SIGN : OPERAND, String(value)],
  text: ({ spelling }) => [OPERAND, `"${spelling}"`],
  name: ({ name }) => [OPERAND, name],
  dice: (node) => [OPERAND, diceText(node)],
  group: ({ members, keeps, counting }) => [
    OPERAND,
    `{${withCommas(members)}}${keepsText(keeps)}${countingText(counting)}`,
  ],
  times: ({ count, body }, isLast) => [
    ANY,
    `${numberOrBracket(count)}#${written(body, OR, isLast)}`,
  ],
  negative: ({ operand }, isLast) => [SIGN, `-${written(operand, OPERAND, isLast)}`],
  arithmetic: ({ sign, left, right }, isLast) =>
    infix(['+', '-'].includes(sign) ? SUM : PRODUCT, left, sign, right, isLast),
  compare: ({ sign, left, right }, isLast) => infix(TEST, left, sign, right, isLast, SUM),
  in: ({ subject, list, isNegated }) =>
    testText(subject, `${isNegated ? 'not in' : 'in'} ${listText(list)}`),
  is: ({ subject, property, isNegated }) =>
    testText(subject, `${isNegated ? 'is not' : 'is'} ${property}`),
  not: ({ operand }, isLast) => [NOT, `not ${written(operand, NOT, isLast)}`],
  logic: ({ word, left, right }, isLast) =>
    infix(word === 'or' ? OR : AND, left, word, right, isLast),
  if: ({ condition, yes, no }) => [
    OPERAND,
    `if ${written(condition, OR, false)} then ${written(yes, ANY, !no)}${no ? ` else ${whole(no)}` : ''}`,
  ],
  block: (node) => [OPERAND, bracketed(node)],
  call: ({ name, args }) => [OPERAND, `${name}(${withCommas(args)})`],
  count: ({ pool, trigger }) => [OPERAND, `count(${beforeComma(pool)}, ${targetText(trigger)})`],
  joint: ({ first, second }) => [OPERAND, `joint(${withCommas([first, second])})`],
  each: mapText,
  byface: mapText,
  draw: ({ count, die, gone }) => [
    OPERAND,
    `draw(${beforeComma(count)}, ${die.text}${gone ? `, ${whole(gone)}` : ''})`,
  ],
};

// An `if` reaches as far right as it can, so it needs brackets unless it `isLast`.
function written(node, loosest, isLast) {
  const [level, text] = FORMS[node.kind](node, isLast);
  return level < loosest || (node.kind === 'if' && !isLast) ? bracketed(node) : text;
}

export function textOf(tree) {
  if (tree.kind !== 'block') return whole(tree);
  const { items, result, given } = tree;
  return (
    [...items.map(itemText), whole(result)].join(', ') + (given ? ` given ${whole(given)}` : '')
  );
}
