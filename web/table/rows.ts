import type { Result } from '../engine/result.js';
import type { Chance } from '../engine/types.js';

/** One total, as the table and the exports give it. */
export interface Row {
  total: number;
  exactly: Chance;
  atLeast: Chance;
  atMost: Chance;
}

export function rowAt(result: Result, index: number): Row {
  return {
    total: result.outcomeAt(index),
    exactly: result.chanceOf({ from: index, to: index + 1 }),
    atLeast: result.roughChanceOf({ from: index, to: result.size }),
    atMost: result.roughChanceOf({ from: 0, to: index + 1 }),
  };
}
