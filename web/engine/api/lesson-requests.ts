/** The lesson's taught algorithms, each a struct in wasm/lesson/methods. */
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
  'modulo',
  'mixed',
] as const;
export type Method = (typeof METHODS)[number];

/** The switches of wasm/lesson/methods/mistaken.h, by the part of the program that they change. */
export const MISTAKES_BY_PART = {
  classic: ['uncleared', 'edge', 'int32'],
  loops: ['fromone', 'lastface', 'lasttotal'],
  list: ['nofirst', 'nolast', 'shiftleft', 'shiftright'],
  division: ['product', 'swapped', 'xor', 'totals', 'intcast', 'intpower', 'intdiv'],
} as const;

export const MISTAKES = Object.values(MISTAKES_BY_PART).flat();
export type Mistake = (typeof MISTAKES)[number];

/** `late` makes the `modulo` method take its remainder only at the end. */
export type MethodSwitch = Mistake | 'late';

export interface MethodRequest {
  method: Method;
  dice: number;
  faces: number;
  mistakes: MethodSwitch[];
  traced: boolean;
  /** For `modulo`. */
  target?: number;
  modulus?: number;
  /** For `mixed`: the faces of each die. */
  sides?: number[];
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
  /** What `mistaken` divided the counts by. */
  divisor: number;
  trace?: TraceColumns;
}

/** What the lesson's race times: the taught methods, and the calculator's own engine. */
export type RaceMethod = Exclude<Method, 'chances' | 'mistaken' | 'modulo' | 'mixed'> | 'engine';

export interface RaceLapRequest {
  runner: RaceMethod;
  dice: number;
  faces: number;
  expectedSteps: number;
}

/** One timed run of one method, at one number of dice. */
export interface RaceLap {
  steps: number;
  milliseconds: number;
  middleChance: number;
}
