import type { Lap, LapRequest, MethodRequest, MethodRun } from '../api/lesson-requests.js';
import type { Interpretation, Recorded, Reply, Report, Settings } from '../api/wasm-engine.js';
import { buffersOf } from '../results/record.js';

/** What can be asked of a worker. */
export interface Jobs {
  evaluate: { input: string; output: Recorded<Interpretation> };
  compare: { input: string[]; output: Recorded<object> };
  run: { input: string; output: Recorded<Report> };
  method: { input: MethodRequest; output: MethodRun };
  lap: { input: LapRequest; output: Lap };
}

export type JobKind = keyof Jobs;

export interface Job<Kind extends JobKind = JobKind> {
  kind: Kind;
  input: Jobs[Kind]['input'];
}

export type JobReply<Kind extends JobKind = JobKind> = Reply<Jobs[Kind]['output']>;

export type ToWorker = { binary: Uint8Array<ArrayBuffer> } | { job: Job; timeLimit: number };
export type FromWorker = { progress: number } | { reply: JobReply } | { started: true };

type Performers = {
  [Kind in JobKind]: (input: Jobs[Kind]['input'], settings: Settings) => JobReply<Kind>;
};

export function perform<Kind extends JobKind>(
  core: Performers,
  job: Job<Kind>,
  settings: Settings,
): JobReply<Kind> {
  return core[job.kind](job.input, settings);
}

// The time to hand buffers over grows with the square of their number, so small ones are copied.
const FEWEST_BYTES_TO_TRANSFER = 16_384;

/** The memory that a reply hands over rather than copies. */
export function transferables(reply: JobReply): ArrayBuffer[] {
  return 'records' in reply
    ? reply.records
        .flatMap(buffersOf)
        .filter(({ byteLength }) => byteLength >= FEWEST_BYTES_TO_TRANSFER)
    : [];
}
