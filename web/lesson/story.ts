import type { LessonWords } from '../i18n/lesson-words.js';
import type { Rect, Scene, Spot } from './scene.js';
import type { Size } from './state.js';
import type { Trace } from './trace.js';

/** One step's picture, laid out for some width. */
export interface Picture {
  width: number;
  height: number;
  /** What must be scrolled into view, most important first. An `x` of NaN leaves that direction alone. */
  focus: Rect[];
  draw(scene: Scene): void;
  /** The step to go to when a spot is picked. */
  stepAt?(spot: Spot): number | undefined;
}

export interface Frame {
  sentence: string;
  /** The mark of the listing's current line. */
  line?: string;
  variables: Record<string, number | bigint | string | undefined>;
  picture(width: number): Picture;
}

/** A question for the reader about what comes next. */
export interface Challenge {
  /** The step to show while asking, and the one that gives the answer away. */
  askAt: number;
  revealAt: number;
  prompt: string;
  answer: bigint;
  working: string;
  /** Wrong answers that come from a known slip, with what went wrong. */
  slips: [answer: bigint, explanation: string][];
}

/** A chapter's run, as the reader steps through it. */
export interface Story {
  length: number;
  frame(step: number): Frame;
  challenge?(step: number): Challenge | undefined;
}

export interface Telling extends Size {
  trace: Trace;
  words: LessonWords;
}

/** A traced variable, unless it is out of scope. */
export const inScope = (value: number): number | undefined => (value < 0 ? undefined : value);
