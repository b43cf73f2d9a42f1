import type { Chance } from '../engine/api/types.js';
import type { Result } from '../engine/results/result.js';

/** One total, as the table and the exports give it. */
export interface TableRow {
  total: number;
  exactly: Chance;
  atLeast: Chance;
  atMost: Chance;
}

export function rowAt(result: Result, index: number): TableRow {
  const total = result.outcomeAt(index);
  return {
    total,
    exactly: result.exactly(total),
    atLeast: result.roughChanceOf(result.indicesBetween(total, Infinity)),
    atMost: result.roughChanceOf(result.indicesBetween(-Infinity, total)),
  };
}
