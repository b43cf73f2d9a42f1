export { DiceError } from './engine/api/dice-error.js';
export { load } from './engine/api/load.js';
export type {
  Chance,
  Dice,
  Distribution,
  Fraction,
  Joint,
  Note,
  Options,
  Output,
  Program,
  Roll,
  Sweep,
  SweepOutput,
} from './engine/api/types.js';
