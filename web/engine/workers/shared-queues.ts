import { engineBinary } from '../api/binary.js';
import { Runner } from './local-thread.js';
import { Lane } from './worker-queue.js';
import { WorkerThread } from './worker-thread.js';

const QUICK_LIMIT_MS = 100;
const LONG_LIMIT_MS = 60_000;

// Long enough that moving an element, or turning a page of a site, does not restart the workers.
const LINGER_MS = 2000;

/**
 * Every job tries the quick lane first, so that a long one never holds up the short ones. The main
 * thread stands in for it where workers are forbidden.
 */
export type Lanes = Record<'quick' | 'long' | 'mainThread', Lane>;

let lanes: Lanes | undefined;
let holders = 0;

/** The lanes that the whole page shares; none if the browser cannot run the engine. */
export function sharedLanes(): Lanes | undefined {
  if (lanes || !('WebAssembly' in globalThis)) return lanes;
  if (!WebAssembly.validate(engineBinary())) return undefined;
  return (lanes = {
    quick: new Lane(new WorkerThread(), QUICK_LIMIT_MS),
    long: new Lane(new WorkerThread(), LONG_LIMIT_MS),
    mainThread: new Lane(new Runner(engineBinary()), QUICK_LIMIT_MS),
  });
}

/** Gives a function that lets go. When the last holder has, the workers end and their memory is freed. */
export function holdLanes(): () => void {
  holders++;
  return () => {
    holders--;
    setTimeout(() => {
      if (holders === 0 && lanes) for (const lane of Object.values(lanes)) lane.closeIfIdle();
    }, LINGER_MS);
  };
}
