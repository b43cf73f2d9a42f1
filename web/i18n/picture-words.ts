import { pictures as en } from './en/pictures.js';
import type { Locale } from './locale.js';
import { pictures as zhCN } from './zh-CN/pictures.js';

/** The words of the pictures of named outcomes, pairs and sweeps, which load with them. */
export const PICTURE_WORDS: Record<Locale, typeof en> = { en, 'zh-CN': zhCN };
