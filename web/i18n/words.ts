import { calculator as en } from './en/calculator.js';
import type { Locale } from './locale.js';
import { calculator as zhCN } from './zh-CN/calculator.js';

/** Every word that the page shows, in one language. English sets the shape that the others must fill. */
export type Words = typeof en;

export const WORDS: Record<Locale, Words> = { en, 'zh-CN': zhCN };
