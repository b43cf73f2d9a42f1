import { grouped } from '../text.js';

export const counted = (count: number | bigint, one: string, many = `${one}s`): string =>
  `${grouped(count)} ${Number(count) === 1 ? one : many}`;

export const diceOf = (count: number): string => counted(count, 'die', 'dice');
