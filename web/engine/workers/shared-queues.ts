import { engineBinary } from '../binary/binary.js';
import { LocalThread } from './local-thread.js';
import { WorkerQueue } from './worker-queue.js';
import { WorkerThread } from './worker-thread.js';

const QUICK_LIMIT_MS = 100;
const LONG_LIMIT_MS = 60_000;

// Long enough that moving an element, or turning a page of a site, does not restart the workers.
const LINGER_MS = 2000;

/**
 * Every job tries the quick queue first, and moves to the long one if it overruns, so a long job
 * never holds up short ones. Where workers are forbidden, the main thread replaces the quick queue.
 */
export type WorkerQueues = Record<'quick' | 'long' | 'mainThread', WorkerQueue>;

let queues: WorkerQueues | undefined;
let holders = 0;

/** The queues that the whole page shares; none if the browser cannot run the engine. */
export function sharedQueues(): WorkerQueues | undefined {
  if (queues || !('WebAssembly' in globalThis)) return queues;
  if (!WebAssembly.validate(engineBinary())) return undefined;
  return (queues = {
    quick: new WorkerQueue(new WorkerThread(), QUICK_LIMIT_MS),
    long: new WorkerQueue(new WorkerThread(), LONG_LIMIT_MS),
    mainThread: new WorkerQueue(new LocalThread(engineBinary()), QUICK_LIMIT_MS),
  });
}

/**
 * Keeps the workers alive until the function returned is called. After the last such call they end,
 * which frees their memory.
 */
export function retainWorkers(): () => void {
  holders++;
  return () => {
    holders--;
    setTimeout(() => {
      if (holders === 0 && queues) for (const queue of Object.values(queues)) queue.closeIfIdle();
    }, LINGER_MS);
  };
}
