import { functions as en } from './en/functions.js';
import type { Locale } from './locale.js';
import { functions as zhCN } from './zh-CN/functions.js';

export type FunctionName = keyof typeof en;

/** For each function of the notation: how it is called, and a line on what it gives. */
export const FUNCTION_WORDS: Record<Locale, typeof en> = { en, 'zh-CN': zhCN };
