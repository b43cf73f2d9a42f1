import createCore from 'pipsum:core';
import type { Phrase } from '../../i18n/phrases.js';
import { type Pack, type PackedNames, RecordPacker } from '../results/packed-records.js';
import { type DistributionRecord, RecordBuilder } from '../results/record.js';
import type { MethodRequest, MethodRun, RaceLap, RaceLapRequest } from './lesson-requests.js';
import type { ThrownRoll, ThrowRollRequest } from './throw-steps.js';
import type { Options } from './types.js';

export interface EngineSettings {
  precision: NonNullable<Options['precision']>;
  timeLimit: number;
  explodeDepth?: number;
  plainMethods?: boolean;
  /** A roll that may hold rules in words fails with `has-words`, and the span of any bare label. */
  handsBackWords?: boolean;
  onProgress: (fractionDone: number) => void;
}

/** An error as the engine reports it. `DiceError` translates it into a message. */
export interface Failure {
  code: 'syntax' | 'invalid' | 'limit';
  reason: Phrase;
  start?: number;
  end?: number;
  /** The member of a sweep that has it, such as `n = 0`. */
  member?: string;
  /** The whole text with its slip mended. */
  rewrite?: string;
}

/** A note as the engine reports it. `notesOf` translates it into a message. */
export interface RawNote {
  phrase: Phrase;
  rewrite?: string;
  start?: number;
  end?: number;
}

/** What the totals of a record stand for. */
export interface ResultKind {
  isCondition: boolean;
  /** They are positions in the roll's `texts`. */
  isText: boolean;
}

/** A name that is swept. Its span is that of `1..10 step 3`. */
export interface RangeDetails {
  name: string;
  first: number;
  step: number;
  count: number;
  start: number;
  end: number;
}

/**
 * What evaluating a roll gives beside its chances. `reading` is the roll in plain words. Each member
 * of a sweep has a record; for `joint` it has three, those of its two sides and that of the pairs.
 */
export interface RollDetails {
  reading: Phrase;
  label: string;
  notes: RawNote[];
  /** One, or for `joint` two. */
  kinds: ResultKind[];
  texts: string[];
  ranges: RangeDetails[];
  hasSteps: boolean;
  hasRepeat: boolean;
  /** From `readWords`: the roll that words stand for, and any label that nothing marks as one. */
  notation?: string;
  bareLabel?: string;
}

/** What running a program gives beside its outputs' chances. */
export interface ProgramDetails {
  names: string[];
  notes: RawNote[];
}

export type Reply<Success> = Success | { failure: Failure };

export const isFailure = (reply: object): reply is { failure: Failure } => 'failure' in reply;

export type WithRecords<Success> = Success & { records: DistributionRecord[] };

/** Its `records` are only those that are too large for the packs. */
export type PackedProgram = WithRecords<{ packs: Pack[]; names: PackedNames; notes: RawNote[] }>;

export const PRECISIONS = ['auto', 'exact', 'approximate'];

/** The settings as wasm/bindings/call.h takes them. */
type CallOptions = Required<Omit<EngineSettings, 'precision' | 'handsBackWords'>> & {
  precision: number;
};

/** What wasm/bindings registers; each gives JSON. */
export interface Bindings {
  sum(count: number, faces: number, options: CallOptions, builder: RecordBuilder): string;
  evaluate(
    text: string,
    maySweep: boolean,
    handsBackWords: boolean,
    options: CallOptions,
    builder: RecordBuilder,
  ): string;
  comparePairs(texts: string[], options: CallOptions, builder: RecordBuilder): string;
  throwRoll(text: string, seed: number, options: CallOptions): string;
  run(text: string, options: CallOptions, builder: RecordBuilder): string;
  runPacked(text: string, options: CallOptions, packer: RecordPacker): string;
  runMethod(request: MethodRequest, options: CallOptions, reply: object): string;
  runLap(request: RaceLapRequest, options: CallOptions, reply: object): string;
}

const callOptions = (settings: EngineSettings): CallOptions => ({
  precision: PRECISIONS.indexOf(settings.precision),
  timeLimit: settings.timeLimit,
  explodeDepth: settings.explodeDepth ?? -1,
  plainMethods: settings.plainMethods ?? false,
  onProgress: settings.onProgress,
});

/** Calls the engine, and adds the distributions that it streams out to its JSON reply. */
function collectRecords<Success extends object>(
  call: (builder: RecordBuilder) => string,
): Reply<WithRecords<Success>> {
  const builder = new RecordBuilder();
  const reply = JSON.parse(call(builder)) as Reply<WithRecords<Success>>;
  if (!isFailure(reply)) reply.records = builder.records;
  return reply;
}

/** Calls the engine, and merges the fields that it sets on an object with its JSON reply. */
function collectFields<Success extends object>(call: (reply: object) => string): Reply<Success> {
  const reply = {};
  return Object.assign(reply, JSON.parse(call(reply)) as Reply<Success>);
}

/** One WebAssembly instance, with typed calls in place of the raw bindings. */
export class WasmEngine {
  private constructor(private readonly bindings: Bindings) {}

  static async start(module: WebAssembly.Module): Promise<WasmEngine> {
    return new WasmEngine(
      await createCore({
        instantiateWasm: (imports, receive) => receive(new WebAssembly.Instance(module, imports)),
      }),
    );
  }

  sum(count: number, faces: number, settings: EngineSettings): Reply<WithRecords<object>> {
    return collectRecords((builder) =>
      this.bindings.sum(count, faces, callOptions(settings), builder),
    );
  }

  evaluate(text: string, settings: EngineSettings): Reply<WithRecords<RollDetails>> {
    return this.roll(text, settings, { maySweep: false });
  }

  /** As `evaluate`, but the roll may have ranges. */
  sweep(text: string, settings: EngineSettings): Reply<WithRecords<RollDetails>> {
    return this.roll(text, settings, { maySweep: true });
  }

  /** As `sweep`, for text as the user typed it, which may be in words. */
  typedRoll(text: string, settings: EngineSettings): Reply<WithRecords<RollDetails>> {
    return this.sweep(text, { ...settings, handsBackWords: true });
  }

  /** One record for each pair of rolls: −1, 0 or 1, as the earlier loses, ties or wins. */
  compare(texts: string[], settings: EngineSettings): Reply<WithRecords<object>> {
    return collectRecords((builder) =>
      this.bindings.comparePairs(texts, callOptions(settings), builder),
    );
  }

  throwRoll({ text, seed }: ThrowRollRequest, settings: EngineSettings): Reply<ThrownRoll> {
    return JSON.parse(
      this.bindings.throwRoll(text, seed, callOptions(settings)),
    ) as Reply<ThrownRoll>;
  }

  run(text: string, settings: EngineSettings): Reply<WithRecords<ProgramDetails>> {
    return collectRecords((builder) => this.bindings.run(text, callOptions(settings), builder));
  }

  /** As `run`, for a reply that must pass to another thread. */
  runPacked(text: string, settings: EngineSettings): Reply<PackedProgram> {
    const packer = new RecordPacker();
    const json = this.bindings.runPacked(text, callOptions(settings), packer);
    const reply = JSON.parse(json) as Reply<Pick<PackedProgram, 'notes'>>;
    const { records, packs, names } = packer;
    return isFailure(reply) ? reply : { ...reply, records, packs, names };
  }

  method(request: MethodRequest, settings: EngineSettings): Reply<MethodRun> {
    return collectFields((reply) => this.bindings.runMethod(request, callOptions(settings), reply));
  }

  lap(request: RaceLapRequest, settings: EngineSettings): Reply<RaceLap> {
    return collectFields((reply) => this.bindings.runLap(request, callOptions(settings), reply));
  }

  private roll(
    text: string,
    settings: EngineSettings,
    { maySweep }: { maySweep: boolean },
  ): Reply<WithRecords<RollDetails>> {
    const { handsBackWords = false } = settings;
    return collectRecords((builder) =>
      this.bindings.evaluate(text, maySweep, handsBackWords, callOptions(settings), builder),
    );
  }
}
