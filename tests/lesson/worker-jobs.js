import { engineBinary } from '../../web/engine/api/binary.ts';
import { Core } from '../../web/engine/api/wasm-engine.ts';
import { perform } from '../../web/engine/workers/jobs.ts';
import { METHODS as ALL_METHODS } from '../../web/engine/api/lesson-requests.ts';

const core = await Core.start(await WebAssembly.compile(engineBinary()));

/** Does a job as the worker does, in this thread. */
export const ask = (job) =>
  perform(core, job, { precision: 'auto', timeLimit: Infinity, onProgress() {} });

export const runMethod = (request) =>
  ask({ kind: 'method', input: { mistakes: [], traced: false, ...request } });

/** The methods that answer for every total of equal dice. */
export const METHODS = ALL_METHODS.filter((method) => method !== 'modulo' && method !== 'mixed');

export const SIZES = [
  [0, 6],
  [1, 6],
  [2, 6],
  [3, 6],
  [4, 6],
  [5, 6],
  [11, 6],
  [4, 1],
  [7, 2],
  [3, 7],
  [2, 20],
].map(([dice, faces]) => ({ dice, faces }));
