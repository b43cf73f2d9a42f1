/** A place in the roll's text, in UTF-16 units; `end` is exclusive. */
interface Span {
  start: number;
  end: number;
}

/** A number, or a named outcome. */
export type Thrown = number | string;

/** A name as it is defined, or dice that are thrown outside any definition. */
export interface DiceStep extends Span {
  kind: 'name' | 'dice';
  /** Unset for a pool of symbols, which has no total. */
  value?: Thrown;
  dice: { face: Thrown; isKept: boolean }[];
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

/** The start of a round of `repeat`. Its span is that of the whole loop. */
export interface RoundStep extends Span {
  kind: 'round';
  /** Counted from 1. */
  round: number;
}

/** The test after a round. Its span is that of the condition after `until`. */
export interface UntilStep extends Span {
  kind: 'until';
  holds: boolean;
}

export interface ThrowRollRequest {
  text: string;
  /** A whole number below 2^32. */
  seed: number;
}

/** One throw of a roll, in the order in which things happened. */
export interface ThrownRoll {
  total: Thrown;
  /** Of `joint`, its second value. */
  second?: Thrown;
  steps: (DiceStep | BranchStep | RoundStep | UntilStep)[];
  /** How many more there were, after those listed. */
  moreSteps: number;
}
