import { lesson as en } from './en/lesson.js';
import type { Locale } from './locale.js';
import { lesson as zhCN } from './zh-CN/lesson.js';

export type LessonWords = typeof en;

export const LESSON_WORDS: Record<Locale, LessonWords> = { en, 'zh-CN': zhCN };
