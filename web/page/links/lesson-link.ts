import {
  CHAPTERS,
  CODE_LANGUAGES,
  DEFAULT_LESSON,
  HABITS,
  isOutputTooLong,
  type LessonState,
  LISTINGS,
  readMistakes,
  readStep,
  VARIANTS,
} from '../../lesson/chapter/state.js';
import { checkLaps } from '../../lesson/race/laps.js';
import { definedPairs, type Fragment, type LinkPair } from './fragment.js';

export function readLesson(fragment: Fragment): LessonState {
  const chapter = fragment.choice('learn', ['', ...CHAPTERS]) || DEFAULT_LESSON.chapter;
  const text = (key: keyof LessonState) => fragment.read(key, String);
  const [dice, faces] = [text('dice'), text('faces')];
  return {
    ...DEFAULT_LESSON,
    chapter,
    ...(chapter === 'check'
      ? { outputDice: dice ?? '', outputFaces: faces ?? '' }
      : { dice: dice ?? DEFAULT_LESSON.dice, faces: faces ?? DEFAULT_LESSON.faces }),
    step: fragment.read('step', readStep) ?? 0,
    habit: fragment.choice('habit', HABITS) ?? DEFAULT_LESSON.habit,
    mistakes: fragment.read('mistakes', readMistakes) ?? [],
    code: fragment.choice('code', CODE_LANGUAGES) ?? DEFAULT_LESSON.code,
    listing: fragment.choice('listing', LISTINGS) ?? DEFAULT_LESSON.listing,
    variant: fragment.choice('variant', VARIANTS) ?? DEFAULT_LESSON.variant,
    target: text('target') ?? DEFAULT_LESSON.target,
    modulus: text('modulus') ?? DEFAULT_LESSON.modulus,
    sides: text('sides') ?? DEFAULT_LESSON.sides,
    output: text('output') ?? '',
    laps: fragment.read('laps', checkLaps) ?? '',
  };
}

/** Leaves out what belongs to other chapters. */
export function writeLesson(state: LessonState): LinkPair[] {
  const { chapter, step, mistakes, variant, output } = state;
  const isChecking = chapter === 'check';
  const unlessUsual = (
    key: Exclude<keyof LessonState, 'step' | 'mistakes'>,
    applies = true,
  ): [string, string | false] => [key, applies && state[key] !== DEFAULT_LESSON[key] && state[key]];
  const hasTarget = chapter === 'variants' && variant !== 'mixed';
  return definedPairs([
    ['learn', chapter],
    ['dice', isChecking ? state.outputDice || false : state.dice],
    ['faces', isChecking ? state.outputFaces || false : state.faces],
    ['step', step > 0 && String(step + 1)],
    unlessUsual('habit', chapter === 'two-rows'),
    ['mistakes', chapter === 'break' && mistakes.length > 0 && mistakes.join('+')],
    unlessUsual('variant', chapter === 'variants'),
    unlessUsual('target', hasTarget),
    unlessUsual('modulus', hasTarget),
    unlessUsual('sides', chapter === 'variants' && !hasTarget),
    unlessUsual('code'),
    unlessUsual('listing'),
    unlessUsual('laps', chapter === 'race'),
    unlessUsual('output', isChecking && !isOutputTooLong(output)),
  ]);
}
