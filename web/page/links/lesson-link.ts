import {
  CHAPTERS,
  CODE_LANGUAGES,
  DEFAULT_LESSON,
  HABITS,
  type LessonState,
  readMistakes,
  readStep,
} from '../../lesson/state.js';
import { type Fragment, type Pair, present } from './fragment.js';

export function readLesson(fragment: Fragment): LessonState {
  return {
    chapter: fragment.choice('learn', ['', ...CHAPTERS]) || DEFAULT_LESSON.chapter,
    dice: fragment.read('dice', String) ?? DEFAULT_LESSON.dice,
    faces: fragment.read('faces', String) ?? DEFAULT_LESSON.faces,
    step: fragment.read('step', readStep) ?? 0,
    habit: fragment.choice('habit', HABITS) ?? DEFAULT_LESSON.habit,
    mistakes: fragment.read('mistakes', readMistakes) ?? [],
    code: fragment.choice('code', CODE_LANGUAGES) ?? DEFAULT_LESSON.code,
  };
}

export function writeLesson({
  chapter,
  dice,
  faces,
  step,
  habit,
  mistakes,
  code,
}: LessonState): Pair[] {
  return present([
    ['learn', chapter],
    ['dice', dice],
    ['faces', faces],
    ['step', step > 0 && String(step + 1)],
    ['habit', chapter === 'two-rows' && habit !== DEFAULT_LESSON.habit && habit],
    ['mistakes', chapter === 'break' && mistakes.length > 0 && mistakes.join('+')],
    ['code', code !== DEFAULT_LESSON.code && code],
  ]);
}
