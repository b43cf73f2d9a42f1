// About a frame: between slices the page draws and takes input.
export const SLICE_MS = 12;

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

/** A loop of many cheap steps that does not block the page. It breaks off once `signal` aborts. */
export async function loopInSlices(
  count: number,
  step: (index: number) => void,
  signal?: AbortSignal,
): Promise<void> {
  let sliceEnd = performance.now() + SLICE_MS;
  for (let from = 0; from < count && !signal?.aborted; from += STEPS_PER_READING) {
    const to = Math.min(count, from + STEPS_PER_READING);
    for (let index = from; index < to; index++) step(index);
    if (performance.now() < sliceEnd) continue;
    await nextTask();
    sliceEnd = performance.now() + SLICE_MS;
  }
}
