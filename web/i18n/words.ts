import { calculator } from './en/calculator.js';

/** Every word that the page shows, in one language. */
export type Words = typeof calculator;

export const english: Words = calculator;
