export { DiceError } from './engine/api/dice-error.js';
export { load } from './engine/api/load.js';
export type {
  Chance,
  Dice,
  Distribution,
  Fraction,
  Note,
  Options,
  Output,
  Program,
  Roll,
} from './engine/api/types.js';
