import { ATTEMPTS } from '../limits/attempts.js';
import { timeAttempts } from './time-attempts.js';

timeAttempts('Limits, with a time limit of one second', ATTEMPTS, {
  timeLimit: 1000,
  target: 2000,
});
