import { REFUSALS } from '../limits/attempts.js';
import { timeAttempts } from './time-attempts.js';

timeAttempts('Refusals of play and sweeps, with the default time limit', REFUSALS, {
  timeLimit: 10_000,
  target: 2000,
});
