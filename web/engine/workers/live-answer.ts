import type { Locale } from '../../i18n/locale.js';
import { DiceError } from '../api/dice-error.js';
import {
  isFailure,
  type PackedProgram,
  type Reply,
  type RollDetails,
  type WithRecords,
} from '../api/wasm-engine.js';
import { LazyProgram } from '../results/lazy-program.js';
import { RollResult } from '../results/roll-result.js';
import { SweepResult } from '../results/sweep-result.js';
import { mayBeWords } from '../words/may-be-words.js';
import { JobClient } from './job-client.js';
import { failureReply } from './thread.js';

export type AnswerStatus =
  | { is: 'asked' | 'answered' | 'cancelled' }
  | { is: 'working'; fractionDone: number }
  | { is: 'failed'; text: string; error: DiceError };

/** How one request ended, with the text that was asked about. */
export type Settled<Value> = { text: string } & ({ result: Value } | { error: DiceError });

export interface AnswerListener<Value> {
  /** For every change of text, status or answer. */
  onChange: () => void;
  /** Once for each request that is neither replaced nor cancelled, after `onChange`. */
  onSettled?: (outcome: Settled<Value>) => void;
}

// Most answers come sooner than this. Marking the old one as out of date meanwhile would flicker at
// each keystroke.
const IMMINENT_MS = 200;

/**
 * The text of a roll or a program as it is edited, with its status and its last successful answer.
 */
export abstract class LiveAnswer<Output extends object, Value> {
  text = '';
  status: AnswerStatus = { is: 'asked' };
  /** The last successful result, with the text that gave it. */
  answer: { text: string; result: Value } | undefined;
  protected readonly client = new JobClient();
  // Calculating can wait for code to load, while the client knows of no job to replace.
  private latestRequest = {};
  private lastAsked: { text: string; locale: Locale } | undefined;
  // While it runs, the old answer is not yet shown as out of date.
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly listener: AnswerListener<Value>) {}

  /**
   * Whether the answer is for some earlier text. Every view and export of the answer must then say
   * so.
   */
  get isOutOfDate(): boolean {
    return this.answer?.text !== this.text && this.timer === undefined;
  }

  /** Changes the text without calculating it yet. */
  edit(text: string): void {
    this.text = text;
    this.update(this.status);
  }

  ask(text: string, locale: Locale): void {
    if (!this.isOutOfDate || (!this.answer && this.status.is === 'asked'))
      this.timer ??= setTimeout(() => this.update(this.status), IMMINENT_MS);
    this.text = text;
    this.lastAsked = { text, locale };
    // Keeping an error up until its successor arrives stops the page from jumping at each key.
    if (this.status.is !== 'failed') this.status = { is: 'asked' };
    this.listener.onChange();
    void this.calculate(text, locale);
  }

  askIfChanged(text: string, locale: Locale): void {
    if (text !== this.lastAsked?.text || locale !== this.lastAsked.locale) this.ask(text, locale);
  }

  cancel(): void {
    this.client.cancel();
    this.latestRequest = {};
    this.update({ is: 'cancelled' });
  }

  /** Once `isWanted` is false, it must send no further job. */
  protected abstract replyTo(
    text: string,
    onProgress: (fractionDone: number) => void,
    isWanted: () => boolean,
  ): Promise<Reply<Output>>;

  protected abstract resultOf(reply: Output, locale: Locale, text: string): Value;

  private async calculate(text: string, locale: Locale): Promise<void> {
    const request = (this.latestRequest = {});
    const isWanted = (): boolean => this.latestRequest === request;
    const reply = await this.replyTo(
      text,
      (fractionDone) => this.update({ is: 'working', fractionDone }),
      isWanted,
    );
    if (!isWanted()) return;
    if (isFailure(reply)) {
      const error = new DiceError(reply.failure, locale, text);
      this.update({ is: 'failed', text, error });
      this.listener.onSettled?.({ text, error });
      return;
    }
    const answer = (this.answer = { text, result: this.resultOf(reply, locale, text) });
    this.update({ is: 'answered' });
    this.listener.onSettled?.(answer);
  }

  private update(status: AnswerStatus): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.status = status;
    this.listener.onChange();
  }
}

export class LiveRoll extends LiveAnswer<WithRecords<RollDetails>, RollResult | SweepResult> {
  protected override async replyTo(
    text: string,
    onProgress: (fractionDone: number) => void,
    isWanted: () => boolean,
  ): Promise<Reply<WithRecords<RollDetails>>> {
    const reply = await this.client.ask({ kind: 'typedRoll', input: text }, onProgress);
    if (!isFailure(reply) || !mayBeWords(text, reply.failure)) return reply;
    const words = await import('../words/read-words.js').catch(() => undefined);
    if (!words)
      return reply.failure.reason.key === 'has-words' || /\p{L}{3}/u.test(text)
        ? failureReply('words-not-loaded')
        : reply;
    const next = isWanted() ? words.readWords(text, reply.failure) : reply;
    return isFailure(next)
      ? next
      : next.complete(
          await this.client.ask(
            { kind: next.mayHaveWords ? 'typedRoll' : 'sweep', input: next.roll },
            onProgress,
          ),
        );
  }

  protected override resultOf(
    reply: WithRecords<RollDetails>,
    locale: Locale,
    text: string,
  ): RollResult | SweepResult {
    return reply.ranges.length > 0
      ? new SweepResult(reply, locale, text)
      : new RollResult(reply, locale);
  }
}

export class LiveProgram extends LiveAnswer<PackedProgram, LazyProgram> {
  protected override replyTo(
    text: string,
    onProgress: (fractionDone: number) => void,
  ): Promise<Reply<PackedProgram>> {
    // How far a program has to go cannot be known.
    return this.client.ask({ kind: 'runPacked', input: text }, () => onProgress(NaN));
  }

  protected override resultOf(reply: PackedProgram, locale: Locale): LazyProgram {
    return new LazyProgram(reply, locale);
  }
}
