/** A place in the roll's text, in UTF-16 units; `end` is exclusive. */
interface Span {
  start: number;
  end: number;
}

/** A name as it is defined, or dice that are thrown outside any definition. */
export interface DiceStep extends Span {
  kind: 'name' | 'dice';
  value: number;
  dice: { face: number; isKept: boolean }[];
  /** How many more there were, after those listed. */
  moreDice: number;
}

/** An `if`. Its own span is its condition's, and that of the branch is empty for a missing `else`. */
export interface BranchStep extends Span {
  kind: 'branch';
  holds: boolean;
  takenStart: number;
  takenEnd: number;
}

export interface ThrowRollRequest {
  text: string;
  /** A whole number below 2^32. */
  seed: number;
}

/** One throw of a roll, in the order in which things happened. */
export interface ThrownRoll {
  total: number;
  steps: (DiceStep | BranchStep)[];
  /** How many more there were, after those listed. */
  moreSteps: number;
}
