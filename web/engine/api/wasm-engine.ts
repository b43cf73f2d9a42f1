import createCore from 'pipsum:core';
import type { Phrase } from '../../i18n/phrases.js';
import { type DistributionRecord, RecordBuilder } from '../results/record.js';
import type { Lap, LapRequest, MethodRequest, MethodRun } from './lesson-requests.js';
import type { Options } from './types.js';

export interface Settings {
  precision: NonNullable<Options['precision']>;
  timeLimit: number;
  explodeDepth?: number;
  plainMethods?: boolean;
  onProgress: (fractionDone: number) => void;
}

/** An error as plain data, before it has words. */
export interface Failure {
  code: 'syntax' | 'invalid' | 'limit';
  reason: Phrase;
  start?: number;
  end?: number;
}

/** A note as plain data. */
export interface Remark {
  phrase: Phrase;
  rewrite?: string;
  start?: number;
  end?: number;
}

export interface Interpretation {
  reading: Phrase;
  label: string;
  notes: Remark[];
}

/** What a program gave, beside its outputs' chances. */
export interface Report {
  names: string[];
  notes: Remark[];
}

export type Reply<Success> = Success | { failure: Failure };

export const isFailure = (reply: object): reply is { failure: Failure } => 'failure' in reply;

export type Recorded<Success> = Success & { records: DistributionRecord[] };

export const PRECISIONS = ['auto', 'exact', 'approximate'];

/** As wasm/bindings/values.h takes them. */
type PackedSettings = [number, number, number, boolean, Settings['onProgress']];

/** What wasm/bindings registers; each gives JSON. */
export interface Bindings {
  sum(count: number, faces: number, settings: PackedSettings, builder: RecordBuilder): string;
  evaluate(text: string, settings: PackedSettings, builder: RecordBuilder): string;
  comparePairs(texts: string[], settings: PackedSettings, builder: RecordBuilder): string;
  run(text: string, settings: PackedSettings, builder: RecordBuilder): string;
  runMethod(request: MethodRequest, settings: PackedSettings, reply: object): string;
  runLap(request: LapRequest, settings: PackedSettings, reply: object): string;
}

const packed = (settings: Settings): PackedSettings => [
  PRECISIONS.indexOf(settings.precision),
  settings.timeLimit,
  settings.explodeDepth ?? -1,
  settings.plainMethods ?? false,
  settings.onProgress,
];

/** Makes a call to the core, and joins the rows that it streams to its reply. */
function recording<Success extends object>(
  call: (builder: RecordBuilder) => string,
): Reply<Recorded<Success>> {
  const builder = new RecordBuilder();
  const reply = JSON.parse(call(builder)) as Reply<Recorded<Success>>;
  if (!isFailure(reply)) reply.records = builder.records;
  return reply;
}

function filling<Success extends object>(call: (reply: object) => string): Reply<Success> {
  const reply = {};
  return Object.assign(reply, JSON.parse(call(reply)) as Reply<Success>);
}

/** One instance of the engine. */
export class Core {
  private constructor(private readonly bindings: Bindings) {}

  static async start(module: WebAssembly.Module): Promise<Core> {
    return new Core(
      await createCore({
        instantiateWasm: (imports, receive) => receive(new WebAssembly.Instance(module, imports)),
      }),
    );
  }

  sum(count: number, faces: number, settings: Settings): Reply<Recorded<object>> {
    return recording((builder) => this.bindings.sum(count, faces, packed(settings), builder));
  }

  evaluate(text: string, settings: Settings): Reply<Recorded<Interpretation>> {
    return recording((builder) => this.bindings.evaluate(text, packed(settings), builder));
  }

  /** One record for each pair of rolls: −1, 0 or 1, as the earlier loses, ties or wins. */
  compare(texts: string[], settings: Settings): Reply<Recorded<object>> {
    return recording((builder) => this.bindings.comparePairs(texts, packed(settings), builder));
  }

  run(text: string, settings: Settings): Reply<Recorded<Report>> {
    return recording((builder) => this.bindings.run(text, packed(settings), builder));
  }

  method(request: MethodRequest, settings: Settings): Reply<MethodRun> {
    return filling((reply) => this.bindings.runMethod(request, packed(settings), reply));
  }

  lap(request: LapRequest, settings: Settings): Reply<Lap> {
    return filling((reply) => this.bindings.runLap(request, packed(settings), reply));
  }
}
