import { groupThousands } from '../text.js';

export const counted = (count: number | bigint, one: string, many = `${one}s`): string =>
  `${groupThousands(count)} ${Number(count) === 1 ? one : many}`;

export const diceOf = (count: number): string => counted(count, 'die', 'dice');
