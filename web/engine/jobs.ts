import {
  type Core,
  type Interpretation,
  type Recorded,
  recording,
  type Reply,
  type Settings,
} from './core.js';
import { buffersOf } from './record.js';

/** What can be asked of a worker. */
export interface Jobs {
  evaluate: { input: string; output: Recorded<Interpretation> };
}

export type JobKind = keyof Jobs;

export interface Job<Kind extends JobKind = JobKind> {
  kind: Kind;
  input: Jobs[Kind]['input'];
}

export type JobReply<Kind extends JobKind = JobKind> = Reply<Jobs[Kind]['output']>;

export type ToWorker = { binary: Uint8Array<ArrayBuffer> } | { job: Job; timeLimit: number };
export type FromWorker = { progress: number } | { reply: JobReply } | { crashed: string };

export function perform(core: Core, job: Job, settings: Settings): JobReply {
  return recording((builder) => core.evaluate(job.input, settings, builder));
}

/** The memory that a reply hands over rather than copies. */
export function transferables(reply: JobReply): ArrayBuffer[] {
  return 'record' in reply ? buffersOf(reply.record) : [];
}
