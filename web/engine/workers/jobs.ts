import type { MethodRequest, MethodRun, RaceLap, RaceLapRequest } from '../api/lesson-requests.js';
import type { ThrownRoll, ThrowRollRequest } from '../api/throw-steps.js';
import type {
  EngineSettings,
  PackedProgram,
  Reply,
  RollDetails,
  WithRecords,
} from '../api/wasm-engine.js';
import { buffersOf } from '../results/record.js';

/** What can be asked of a worker. */
export interface Jobs {
  evaluate: { input: string; output: WithRecords<RollDetails> };
  sweep: { input: string; output: WithRecords<RollDetails> };
  typedRoll: { input: string; output: WithRecords<RollDetails> };
  compare: { input: string[]; output: WithRecords<object> };
  throwRoll: { input: ThrowRollRequest; output: ThrownRoll };
  runPacked: { input: string; output: PackedProgram };
  method: { input: MethodRequest; output: MethodRun };
  lap: { input: RaceLapRequest; output: RaceLap };
}

export type JobKind = keyof Jobs;

export interface Job<Kind extends JobKind = JobKind> {
  kind: Kind;
  input: Jobs[Kind]['input'];
}

export type JobReply<Kind extends JobKind = JobKind> = Reply<Jobs[Kind]['output']>;

export type ToWorker = { binary: Uint8Array<ArrayBuffer> } | { job: Job; timeLimit: number };
export type FromWorker = { progress: number } | { reply: JobReply } | { started: true };

type JobHandlers = {
  [Kind in JobKind]: (input: Jobs[Kind]['input'], settings: EngineSettings) => JobReply<Kind>;
};

export function runJob<Kind extends JobKind>(
  engine: JobHandlers,
  job: Job<Kind>,
  settings: EngineSettings,
): JobReply<Kind> {
  return engine[job.kind](job.input, settings);
}

// The time to hand buffers over grows with the square of their number, so small ones are copied.
const FEWEST_BYTES_TO_TRANSFER = 16_384;

/** The buffers that `postMessage` should transfer rather than copy. */
export function transferables(reply: JobReply): ArrayBuffer[] {
  return [
    ...('records' in reply ? reply.records.flatMap(buffersOf) : []),
    ...('packs' in reply
      ? [reply.names.units.buffer, ...reply.packs.map(({ limbs }) => limbs.buffer)]
      : []),
  ].filter(({ byteLength }) => byteLength >= FEWEST_BYTES_TO_TRANSFER);
}
