import Alea from 'alea';
import { bisectRight } from 'd3-array';
import { toHalfWidth } from '../../i18n/typed-number.js';
import type { ThrownRoll } from '../api/throw-steps.js';
import { JobClient } from '../workers/job-client.js';
import { loopInSlices } from '../workers/time-slices.js';
import type { IndexRange, Result } from './result.js';
import type { RollResult } from './roll-result.js';

export const MOST_THROWS = 1_000_000;

export interface ThrowOptions {
  count: number;
  seed: string;
}

export function readThrowCount(text: string): number | undefined {
  return /^[1-9]\d*$/.test(text) && Number(text) <= MOST_THROWS ? Number(text) : undefined;
}

/** Totals drawn at random with their true chances. */
export interface Throws {
  count: number;
  /** The total of the last throw. */
  last: number;
  mean: number;
  countIn(run: IndexRange): number;
  /** Whether 0 and 1 mean no and yes. */
  isCondition: boolean;
  /** For a single throw of a roll that has steps: those, and the text that they point into. */
  thrown?: ThrownRoll & { text: string };
  /** The reason why such a roll's dice could not be thrown, so that only its total was drawn. */
  refusal?: string;
}

/** A roll's text, and what it gave. */
export interface RollAnswer {
  text: string;
  result: RollResult;
}

const randomOf = (seed: string) => Alea(toHalfWidth(seed).trim().toLowerCase());

// Cached, since each keystroke in the seed field throws the same roll again.
const runningChances = new WeakMap<Result, Promise<Float64Array>>();

async function addUpChances(result: Result): Promise<Float64Array> {
  const upTo = new Float64Array(result.size);
  let sum = 0;
  await loopInSlices(result.size, (index) => (upTo[index] = sum += result.probabilityAt(index)));
  return upTo;
}

/** The same seed always draws the same totals. They are incomplete once `signal` aborts. */
async function draw(
  result: Result,
  { count, seed }: ThrowOptions,
  signal: AbortSignal,
): Promise<Throws> {
  const chances = runningChances.get(result) ?? addUpChances(result);
  runningChances.set(result, chances);
  const upTo = await chances;
  const random = randomOf(seed);
  const all = upTo[result.size - 1] ?? 1;
  // For each outcome's index, how many throws gave a lower one.
  const before = new Uint32Array(result.size + 1);
  let [index, sum] = [0, 0];
  const throwOne = (): void => {
    index = Math.min(bisectRight(upTo, random.fract53() * all), result.size - 1);
    before[index + 1] = (before[index + 1] ?? 0) + 1;
    sum += result.outcomeAt(index) - result.median;
  };
  await loopInSlices(count, throwOne, signal);
  await loopInSlices(
    result.size,
    (i) => (before[i + 1] = (before[i + 1] ?? 0) + (before[i] ?? 0)),
    signal,
  );
  return {
    count,
    isCondition: result.isCondition,
    last: result.outcomeAt(index),
    mean: result.median + sum / count,
    countIn: ({ from, to }) => (before[to] ?? 0) - (before[from] ?? 0),
  };
}

/** Has the engine throw the dice themselves, and draws a total only if it cannot. */
async function throwOnce(
  { text, result }: RollAnswer,
  seed: string,
  client: JobClient,
  signal: AbortSignal,
): Promise<Throws> {
  const reply = await client.ask({
    kind: 'throwRoll',
    input: { text, seed: randomOf(seed).uint32() },
  });
  if ('failure' in reply)
    return {
      ...(await draw(result, { count: 1, seed }, signal)),
      refusal: reply.failure.reason.key,
    };
  const { total } = reply;
  const own = result.indicesBetween(total, total);
  return {
    count: 1,
    isCondition: result.isCondition,
    last: total,
    mean: total,
    countIn: ({ from, to }) => Math.max(0, Math.min(to, own.to) - Math.max(from, own.from)),
    thrown: { ...reply, text },
  };
}

/** Simulates throws in the background, and starts again when the result, count or seed changes. */
export class LiveThrows {
  /** Unset while they are being drawn. */
  throws: Throws | undefined;
  private asked: (ThrowOptions & { result: Result; stop: AbortController }) | undefined;
  private readonly client = new JobClient();

  constructor(private readonly onChange: () => void) {}

  ask(answer: RollAnswer, { count, seed }: ThrowOptions): void {
    const { result } = answer;
    const { asked } = this;
    if (asked?.result === result && asked.count === count && asked.seed === seed) return;
    this.clear();
    const stop = new AbortController();
    this.asked = { result, count, seed, stop };
    const throwing =
      count === 1 && result.hasSteps
        ? throwOnce(answer, seed, this.client, stop.signal)
        : draw(result, this.asked, stop.signal);
    void throwing.then((throws) => {
      if (stop.signal.aborted) return;
      this.throws = throws;
      this.onChange();
    });
  }

  clear(): void {
    this.asked?.stop.abort();
    this.client.cancel();
    this.asked = this.throws = undefined;
  }
}
