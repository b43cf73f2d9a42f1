import { sum } from 'd3-array';
import type { LessonWords } from '../../i18n/lesson-words.js';
import type { Setup } from '../chapter/state.js';
import type { Rect, DisplayList, CanvasPoint } from '../drawing/display-list.js';
import type { Trace } from './trace.js';

/** The size that a picture can have without scrolling. */
export interface AvailableSize {
  width: number;
  height: number;
}

/** How much of the view is taken by what stays put while the rest scrolls. */
export interface StickyMargins {
  left: number;
  top: number;
}

/** One step's picture, laid out for some room. */
export interface Diagram {
  width: number;
  height: number;
  /** What must be scrolled into view, most important first. */
  focus: Rect[];
  stickyMargins?: StickyMargins;
  /** Whether the program's rows are drawn as columns. */
  isTurned?: boolean;
  draw(displayList: DisplayList): void;
  /** The step to go to when a spot is picked. */
  stepAt?(spot: CanvasPoint): number | undefined;
}

export interface WalkthroughFrame {
  sentence: string;
  /** The mark of the listing's current line. */
  line?: string;
  variables: Record<string, number | bigint | string | undefined>;
  diagram(room: AvailableSize): Diagram;
}

/** A question for the reader about what comes next. */
export interface Challenge {
  /** The step to show while asking, and the one that gives the answer away. */
  askAt: number;
  revealAt: number;
  prompt: string;
  answer: bigint;
  /** For a first miss that comes from no known slip. */
  hint: string;
  working: string;
  /** Wrong answers that come from a known slip, with what went wrong. */
  slips: [answer: bigint, explanation: string][];
}

/** A chapter's run, as the reader steps through it. */
export interface Walkthrough {
  length: number;
  frame(step: number): WalkthroughFrame;
  /** For a program that goes wrong, the step at which that first shows. */
  firstWrongStep?: number;
  challenge?(step: number): Challenge | undefined;
}

export interface TracedRun extends Setup {
  trace: Trace;
  words: LessonWords;
}

/** The faces of die number `k`, from 1. */
export const facesOfDie = ({ sides, faces }: Setup, k: number): number => sides?.[k - 1] ?? faces;

/** The highest total of the first `k` dice. */
export const highestTotal = ({ sides, faces }: Setup, k: number): number =>
  sides ? sum(sides.slice(0, k)) : k * faces;

/** A traced variable, unless it is out of scope. */
export const inScope = (value: number): number | undefined => (value < 0 ? undefined : value);
