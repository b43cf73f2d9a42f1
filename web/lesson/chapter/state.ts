import {
  type Method,
  type MethodSwitch,
  type Mistake,
  MISTAKES,
} from '../../engine/api/lesson-requests.js';

export const CHAPTERS = [
  'question',
  'recursion',
  'memo',
  'table',
  'two-rows',
  'window',
  'forward',
  'chances',
  'variants',
  'break',
  'check',
  'race',
] as const;
export type Chapter = (typeof CHAPTERS)[number];

export const HABITS = ['copy', 'swap'] as const;
export const VARIANTS = ['target', 'late', 'mixed'] as const;
export const LISTINGS = ['method', 'judge'] as const;
export const CODE_LANGUAGES = ['cpp', 'java', 'python'] as const;
export type CodeLanguage = (typeof CODE_LANGUAGES)[number];

/** As in wasm/lesson/run.h. */
export const MOST_DICE = 1000;
export const MOST_FACES = 100;

export interface LessonState {
  chapter: Chapter;
  /**
   * As typed, so that an invalid value in a link or an attribute gets the field's own error
   * message.
   */
  dice: string;
  faces: string;
  /** Counted from 0. Any step past the end shows the last. */
  step: number;
  /** How the two-rows chapter reuses its rows: by copying one back, or by swapping their roles. */
  habit: (typeof HABITS)[number];
  mistakes: Mistake[];
  code: CodeLanguage;
  listing: (typeof LISTINGS)[number];
  variant: (typeof VARIANTS)[number];
  target: string;
  modulus: string;
  sides: string;
  /** What the reader's own program printed. */
  output: string;
  /** The dice that it is for. While one of these is empty, it is worked out from the output. */
  outputDice: string;
  outputFaces: string;
  /** The results of a race, as race/laps.ts writes them. */
  laps: string;
}

/** The keys of a link that are also attributes of the element. */
export const LESSON_KEYS = [
  'dice',
  'faces',
  'step',
  'habit',
  'mistakes',
  'code',
  'listing',
  'variant',
  'target',
  'modulus',
  'sides',
  'output',
  'laps',
];

export const DEFAULT_LESSON: LessonState = {
  chapter: 'question',
  dice: '3',
  faces: '6',
  step: 0,
  habit: 'copy',
  mistakes: [],
  code: 'cpp',
  listing: 'method',
  variant: 'target',
  target: '10',
  modulus: '1000000007',
  sides: '4, 6, 8',
  output: '',
  outputDice: '',
  outputFaces: '',
  laps: '',
};

export interface DiceSize {
  dice: number;
  faces: number;
}

/** What a program is run on. With `sides`, `dice` is their number and `faces` the largest. */
export interface Setup extends DiceSize {
  target?: number;
  modulus?: number;
  sides?: number[];
}

/** Whether the number of rolls, and so every count, fits a signed 64-bit integer. */
export function fits64Bits({ dice, faces, sides }: Setup): boolean {
  const rolls = sides?.reduce((all, one) => all * BigInt(one), 1n) ?? BigInt(faces) ** BigInt(dice);
  return rolls < 2n ** 63n;
}

const MOST_OUTPUT_BYTES = 2 ** 20;

export const isOutputTooLong = (output: string): boolean =>
  new Blob([output]).size > MOST_OUTPUT_BYTES;

/** The program that a chapter steps through, if it has one. */
export function methodOf({ chapter, habit, variant }: LessonState): Method | undefined {
  if (chapter === 'question' || chapter === 'check' || chapter === 'race') return undefined;
  if (chapter === 'variants') return variant === 'mixed' ? 'mixed' : 'modulo';
  if (chapter === 'two-rows') return habit === 'copy' ? 'copy-back' : 'swap-roles';
  return chapter === 'break' ? 'mistaken' : chapter;
}

export function mistakesOf({ chapter, mistakes, variant }: LessonState): MethodSwitch[] {
  if (chapter === 'variants') return variant === 'late' ? ['late'] : [];
  return chapter === 'break' ? mistakes : [];
}

/** A step as people count them, from 1. */
export function readStep(text: string): number | undefined {
  return /^0*[1-9]\d*$/.test(text.trim())
    ? Math.min(Number(text), Number.MAX_SAFE_INTEGER) - 1
    : undefined;
}

/** Names of mistakes, with anything but letters and digits between them. */
export function readMistakes(text: string): Mistake[] | undefined {
  const names: string[] = text.toLowerCase().match(/\w+/g) ?? [];
  const known = MISTAKES.filter((mistake) => names.includes(mistake));
  return known.length === new Set(names).size ? known : undefined;
}
