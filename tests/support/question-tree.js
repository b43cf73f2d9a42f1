// The nodes of a question's tree, for the generators.

export const node = (kind, parts) => ({ isNode: true, kind, ...parts });
export const constant = (value) => node('number', { value });
export const named = (name) => node('name', { name });
export const call = (name, ...args) => node('call', { name, args });
export const arithmetic = (left, sign, right) => node('arithmetic', { left, sign, right });
export const compare = (left, sign, right) => node('compare', { left, sign, right });
export const logic = (left, word, right) => node('logic', { left, word, right });
export const branch = (condition, yes, no) => node('if', { condition, yes, no });
export const dice = (count, die, modifiers) => node('dice', { count, die, ...modifiers });

const range = (low, high) => Array.from({ length: high - low + 1 }, (_, i) => low + i);
export const between = (low, high) => ({
  text: low === 1 ? `d${high}` : `d{${low}..${high}}`,
  faces: range(low, high),
});
export const oneDie = (low, high) => dice(constant(1), between(low, high));
export const text = (spelling) => node('text', { spelling });
export const block = (items, result, given) => node('block', { items, result, given });
