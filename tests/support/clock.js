/**
 * Runs `work` on a clock that moves a millisecond each time that it is read. A `timeLimit` then counts
 * the engine's readings, and ends work at the same place on a machine of any speed.
 */
export function onCountingClock(work) {
  let readings = 0;
  performance.now = () => ++readings;
  try {
    return work();
  } finally {
    delete performance.now;
  }
}
