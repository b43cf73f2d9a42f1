import { sum } from 'd3-array';
import type { LessonWords } from '../../i18n/lesson-words.js';
import type { Setup } from '../chapter/state.js';
import type { CanvasPoint, DisplayList, Rect } from '../drawing/display-list.js';
import type { Trace } from './trace.js';

/** The size that a diagram can have without scrolling. */
export interface AvailableSize {
  width: number;
  height: number;
}

/** The space at the left and top taken by headers that stay in view while the rest scrolls. */
export interface StickyMargins {
  left: number;
  top: number;
}

/** One step's diagram, laid out for the size available. */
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

/** What the player shows at one step. */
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
  /** Shown after a first wrong answer that is not among `slips`. */
  hint: string;
  working: string;
  /** Wrong answers that come from a known slip, with what went wrong. */
  slips: [answer: bigint, explanation: string][];
}

/** A method's run as the reader steps through it, with a frame for every step. */
export interface Walkthrough {
  length: number;
  frame(step: number): WalkthroughFrame;
  /** For a program that goes wrong, the step at which that first shows. */
  firstWrongStep?: number;
  challenge?(step: number): Challenge | undefined;
}

/** A method's input and recorded trace, from which its walkthrough is built. */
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
