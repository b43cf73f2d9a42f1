import type { Locale } from '../../i18n/locale.js';
import { DiceError } from '../api/dice-error.js';
import { isFailure } from '../api/wasm-engine.js';
import { ProgramResult } from '../results/program-result.js';
import { RollResult } from '../results/roll-result.js';
import { SweepResult } from '../results/sweep-result.js';
import { JobClient } from './job-client.js';
import type { Jobs } from './jobs.js';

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
export class LiveAnswer<Kind extends 'sweep' | 'run', Value> {
  text = '';
  status: AnswerStatus = { is: 'asked' };
  /** The last successful result, with the text that gave it. */
  answer: { text: string; result: Value } | undefined;
  private readonly client = new JobClient();
  private lastAsked: { text: string; locale: Locale } | undefined;
  // While it runs, the old answer is not yet shown as out of date.
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly kind: Kind,
    private readonly resultOf: (reply: Jobs[Kind]['output'], locale: Locale, text: string) => Value,
    private readonly listener: AnswerListener<Value>,
  ) {}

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
    this.update({ is: 'cancelled' });
  }

  private async calculate(text: string, locale: Locale): Promise<void> {
    const reply = await this.client.ask({ kind: this.kind, input: text }, (fractionDone) =>
      // How far a program has to go cannot be known.
      this.update({ is: 'working', fractionDone: this.kind === 'run' ? NaN : fractionDone }),
    );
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

export class LiveRoll extends LiveAnswer<'sweep', RollResult | SweepResult> {
  constructor(listener: AnswerListener<RollResult | SweepResult>) {
    super(
      'sweep',
      (reply, locale, text) =>
        reply.ranges.length > 0
          ? new SweepResult(reply, locale, text)
          : new RollResult(reply, locale),
      listener,
    );
  }
}

export class LiveProgram extends LiveAnswer<'run', ProgramResult> {
  constructor(listener: AnswerListener<ProgramResult>) {
    super('run', (reply, locale) => new ProgramResult(reply, locale), listener);
  }
}
