export const METHODS = [
  'recursion',
  'memo',
  'table',
  'copy-back',
  'swap-roles',
  'window',
  'forward',
  'chances',
  'mistaken',
] as const;
export type Method = (typeof METHODS)[number];

export const MISTAKES = ['uncleared', 'edge', 'int32'] as const;
export type Mistake = (typeof MISTAKES)[number];

export interface MethodRequest {
  method: Method;
  dice: number;
  faces: number;
  mistakes: Mistake[];
  traced: boolean;
}

/** wasm/lesson/trace.h, in flat arrays. */
export interface TraceColumns {
  names: string[];
  /** Six numbers a step: its name's index, k, total, face, flag, and the writes so far. */
  steps: Int32Array;
  /** Two numbers a write: its row and its column. */
  cells: Int32Array;
  counts: BigInt64Array;
  chances: Float64Array;
}

export interface MethodRun {
  ways: BigInt64Array;
  chances: Float64Array;
  trace?: TraceColumns;
}

export type Runner = Exclude<Method, 'chances' | 'mistaken'> | 'engine';

export interface LapRequest {
  runner: Runner;
  dice: number;
  faces: number;
  expectedSteps: number;
}

export interface Lap {
  steps: number;
  milliseconds: number;
  middleChance: number;
}
