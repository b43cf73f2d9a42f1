import { engineBinary } from '../../web/engine/binary/binary.ts';
import { WasmEngine } from '../../web/engine/api/wasm-engine.ts';
import { runJob } from '../../web/engine/workers/jobs.ts';
import { METHODS as ALL_METHODS } from '../../web/engine/api/lesson-requests.ts';

const engine = await WasmEngine.start(await WebAssembly.compile(engineBinary()));

/** Does a job as the worker does, in this thread. */
export const ask = (job) =>
  runJob(engine, job, { precision: 'auto', timeLimit: Infinity, onProgress() {} });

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
