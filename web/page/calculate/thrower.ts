import { LiveThrows, type ThrowOptions, type Throws } from '../../engine/results/throws.js';
import type { LiveRoll } from '../../engine/workers/live-answer.js';

/** What "Roll it" was asked for. A `count` of 0 is a seed that waits for a press. */
export interface ThrowChoice extends ThrowOptions {
  /** A seed that the page made up gives way to another at the next press. A typed one stays. */
  isSeedRandom: boolean;
}

/** The throws on the Calculate tab. They belong to the text that was thrown, and to no later one. */
export class Thrower {
  request: ThrowChoice | undefined;
  /** The roll that was thrown. */
  text = '';
  private readonly live: LiveThrows;

  constructor(onChange: () => void) {
    this.live = new LiveThrows(onChange);
  }

  get throws(): Throws | undefined {
    return this.live.throws;
  }

  set(request: ThrowChoice | undefined, text: string): void {
    this.request = request;
    this.text = text;
    this.live.clear();
  }

  /** Throws `roll` once its answer is there, if it is the one that was asked for. */
  follow(roll: LiveRoll | undefined): void {
    const { request } = this;
    if (request?.count && roll?.answer?.text === this.text)
      this.live.ask(roll.answer.result, request);
  }

  /** For a link that shows `text`: the throws of another roll are left out, but not a typed seed. */
  requestFor(text: string | undefined): ThrowChoice | undefined {
    const { request } = this;
    if (text === this.text) return request;
    return request && !request.isSeedRandom ? { ...request, count: 0 } : undefined;
  }
}
