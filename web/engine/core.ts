import createCore from 'pipsum:core';
import type { Phrase } from '../i18n/phrases.js';
import type { Lap, LapRequest, MethodRequest, MethodRun } from './lesson-jobs.js';
import { type DistributionRecord, RecordBuilder } from './record.js';
import type { Options } from './types.js';

export interface Settings {
  precision: NonNullable<Options['precision']>;
  timeLimit: number;
  explodeDepth?: number;
  plainMethods?: boolean;
  onProgress(fractionDone: number): void;
}

/** An error as plain data, before it has words. */
export interface Failure {
  code: 'syntax' | 'invalid' | 'limit';
  reason: Phrase;
  start?: number;
  end?: number;
}

export interface Interpretation {
  reading: Phrase;
  label: string;
  notes: { phrase: Phrase; rewrite?: string }[];
}

export type Reply<Success> = Success | { failure: Failure };

export type Recorded<Success> = Success & { record: DistributionRecord };

/** What wasm/bindings registers. */
export interface Core {
  sum(count: number, faces: number, settings: Settings, builder: RecordBuilder): Reply<object>;
  evaluate(text: string, settings: Settings, builder: RecordBuilder): Reply<Interpretation>;
  comparePairs(texts: string[], settings: Settings, builder: RecordBuilder): Reply<object>;
  runMethod(request: MethodRequest, settings: Settings): Reply<MethodRun>;
  runLap(request: LapRequest, settings: Settings): Reply<Lap>;
}

export function startCore(module: WebAssembly.Module): Promise<Core> {
  return createCore({
    instantiateWasm: (imports, receive) => receive(new WebAssembly.Instance(module, imports)),
  });
}

/** Makes a call to the core, and joins the rows that it streams to its reply. */
export function recording<Success extends object>(
  call: (builder: RecordBuilder) => Reply<Success>,
): Reply<Recorded<Success>> {
  const builder = new RecordBuilder();
  const reply = call(builder);
  return 'failure' in reply ? reply : { ...reply, record: builder.record };
}
