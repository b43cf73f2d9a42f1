// What can be told from a question's tree without rolling it.
import { choose } from './oracles.js';

/** The nodes directly inside a node, or inside one of its parts. */
function childrenOf(part) {
  return Object.values(part)
    .filter((value) => typeof value === 'object')
    .flatMap((value) => (value.isNode ? [value] : childrenOf(value)));
}

export const nodesOf = (tree) => [tree, ...childrenOf(tree).flatMap(nodesOf)];

export const mentions = (part, name) => JSON.stringify(part).includes(`"${name}"`);

/** Each once, with those of the loops among the items. */
export const namesDefinedBy = (items) => [
  ...new Set(items.flatMap((item) => (item.until ? namesDefinedBy(item.items) : item.name))),
];

function holdsTurns(part) {
  if (typeof part !== 'object') return part === 'turns';
  if (part.kind === 'block') return readsTurns([...part.items, part.result, part.given]);
  return Object.values(part).some(holdsTurns);
}

/** Whether these items and nodes read `turns` before a loop among them gives it a new meaning. */
export const readsTurns = ([part, ...rest]) =>
  part !== undefined && !part.until && (holdsTurns(part) || readsTurns(rest));

const explodesWithoutEnd = ({ explode }) => explode !== undefined && explode.kind !== 'xo';
export const mayStopExplosions = (tree) => nodesOf(tree).some(explodesWithoutEnd);

/** Undefined for a result that only passes on a value which may be a condition's. */
export function isCondition(tree) {
  const { kind, yes, no, first } = tree.kind === 'block' ? tree.result : tree;
  if (kind === 'joint') return isCondition(first);
  if (kind === 'if')
    return [yes, no].every((branch) => !branch || isCondition(branch) === false)
      ? false
      : undefined;
  if (['name', 'block', 'times'].includes(kind)) return undefined;
  return ['compare', 'in', 'is', 'not', 'logic'].includes(kind);
}

const isThrow = ({ kind }) => kind === 'dice' || kind === 'draw';
const throwsAny = (...nodes) => nodes.some((node) => node && nodesOf(node).some(isThrow));
const isFixed = (node) => node.kind === 'number';

// Whether the node can make one roll throw other dice than another does, or exclude a roll.
const VARIES = {
  dice: ({ count, die, reroll, explode }) => !isFixed(count) || die.sides || reroll || explode,
  times: ({ count, body }) => !isFixed(count) && throwsAny(body),
  logic: ({ right }) => throwsAny(right),
  if: ({ yes, no }) => throwsAny(yes, no),
  each: ({ body }) => throwsAny(body),
  byface: ({ body }) => throwsAny(body),
  block: ({ items, given }) => given || items.some(({ until }) => until),
  draw: ({ count, gone }) => !isFixed(count) || gone,
};

function productOfFaces(node) {
  const inside = childrenOf(node).reduce((product, child) => product * productOfFaces(child), 1n);
  if (node.kind === 'times' && isFixed(node.count))
    return productOfFaces(node.body) ** BigInt(node.count.value);
  if (node.kind === 'dice')
    return inside * BigInt(node.die.faces.length) ** BigInt(node.count.value);
  return node.kind === 'draw' ? choose(node.die.faces.length, node.count.value) : inside;
}

/** The `total` that the answer must have, where every roll plainly throws the same dice. */
export function promisedTotal(tree) {
  const nodes = nodesOf(tree);
  if (nodes.some((node) => VARIES[node.kind]?.(node))) return undefined;
  // Hands are counted only for a single draw.
  const isRepeated = ({ kind, body }) => kind === 'times' && throwsAny(body);
  const throwsTwice = nodes.filter(isThrow).length > 1 || nodes.some(isRepeated);
  if (throwsTwice && nodes.some(({ kind }) => kind === 'draw')) return undefined;
  return productOfFaces(tree);
}
