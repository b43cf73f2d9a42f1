import Alea from 'alea';
import { bisectRight } from 'd3-array';
import { toHalfWidth } from '../../i18n/typed-number.js';
import type { ThrownRoll } from '../api/throw-steps.js';
import { JobClient } from '../workers/job-client.js';
import { loopInSlices } from '../workers/time-slices.js';
import type { Result } from './result.js';
import { type Tally, TallyCounter, tallyOfOne } from './tally.js';

export const MOST_THROWS = 1_000_000;

export interface ThrowOptions {
  count: number;
  seed: string;
}

export function readThrowCount(text: string): number | undefined {
  return /^[1-9]\d*$/.test(text) && Number(text) <= MOST_THROWS ? Number(text) : undefined;
}

/** Outcomes drawn at random with their true chances. */
export interface Throws extends Tally {
  /** Of `joint`, whose first value the throws themselves count. */
  joint?: Record<'second' | 'pairs', Tally>;
  /** For a single throw of a roll that has steps: those, and the text that they point into. */
  thrown?: ThrownRoll & { text: string };
  /** The reason why such a roll's dice could not be thrown, so that only its total was drawn. */
  refusal?: string;
}

/** A roll's text, and what it gave. */
export interface RollAnswer {
  text: string;
  result: Result;
  /** Whether a throw has names, branches or pools to show. */
  hasSteps: boolean;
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
  const { joint } = result;
  const drawn = joint?.pairs ?? result;
  const chances = runningChances.get(drawn) ?? addUpChances(drawn);
  runningChances.set(drawn, chances);
  const upTo = await chances;
  const random = randomOf(seed);
  const all = upTo[drawn.size - 1] ?? 1;
  const counter = new TallyCounter(drawn);
  const sides = joint ? [new TallyCounter(joint.first), new TallyCounter(joint.second)] : [];
  const throwOne = (): void => {
    const index = Math.min(bisectRight(upTo, random.fract53() * all), drawn.size - 1);
    counter.add(index);
    joint?.pairAt(index).forEach((outcome, side) => sides[side]?.add(outcome));
  };
  await loopInSlices(count, throwOne, signal);
  const tally = await counter.finish(signal);
  const [first, second] = await Promise.all(sides.map((side) => side.finish(signal)));
  return first && second ? { ...first, joint: { second, pairs: tally } } : tally;
}

function jointOfOne({ joint }: Result, { total, second }: ThrownRoll): Throws['joint'] {
  if (!joint || second === undefined) return undefined;
  return {
    second: tallyOfOne(joint.second, second),
    // Real dice can go on past where the result was cut off, to a pair that is not listed.
    pairs: tallyOfOne(joint.pairs, joint.numberOf(total, second)),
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
  return {
    ...tallyOfOne(result.joint?.first ?? result, reply.total),
    joint: jointOfOne(result, reply),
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
      count === 1 && answer.hasSteps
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
