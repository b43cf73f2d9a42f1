// About a frame: between slices the page draws and takes input.
const SLICE_MS = 12;

// Reading the clock costs more than a step of the loops that are sliced.
const STEPS_PER_READING = 4096;

// Unlike a timer, a message is not slowed down in a background tab.
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
}

/**
 * Takes the steps without blocking the page, and breaks off once `signal` aborts. The first slice
 * runs before this returns. `onPause` gets the last step of each slice that runs out of time.
 */
export async function runInSlices<Step>(
  steps: Iterable<Step>,
  signal?: AbortSignal,
  onPause?: (step: Step) => void,
): Promise<void> {
  const isAborted = (): boolean => signal?.aborted ?? false;
  if (isAborted()) return;
  let sliceEnd = performance.now() + SLICE_MS;
  for (const step of steps) {
    if (performance.now() >= sliceEnd) {
      onPause?.(step);
      await nextTask();
      sliceEnd = performance.now() + SLICE_MS;
    }
    if (isAborted()) return;
  }
}

/** The same, for a loop of many cheap steps. */
export function loopInSlices(
  count: number,
  step: (index: number) => void,
  signal?: AbortSignal,
): Promise<void> {
  function* batches(): Generator<void> {
    for (let from = 0; from < count; from += STEPS_PER_READING) {
      const to = Math.min(count, from + STEPS_PER_READING);
      for (let index = from; index < to; index++) step(index);
      yield;
    }
  }
  return runInSlices(batches(), signal);
}
