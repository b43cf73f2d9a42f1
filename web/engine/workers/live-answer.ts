import type { Locale } from '../../i18n/locale.js';
import { DiceError } from '../api/dice-error.js';
import { isFailure } from '../api/wasm-engine.js';
import { ProgramResult } from '../results/program-result.js';
import { RollResult } from '../results/roll-result.js';
import { JobClient } from './job-client.js';
import type { Jobs } from './jobs.js';

export type AnswerStatus =
  | { is: 'asked' | 'answered' | 'cancelled' }
  | { is: 'working'; fractionDone: number }
  | { is: 'failed'; text: string; error: DiceError };

// Most answers come sooner than this, and marking the last one meanwhile would flicker at each key.
const IMMINENT_MS = 200;

/** Text that changes, with its latest good answer. */
export class LiveAnswer<Kind extends 'evaluate' | 'run', Outcome> {
  text = '';
  status: AnswerStatus = { is: 'asked' };
  /** With the text that gave it. */
  answer: { text: string; result: Outcome } | undefined;
  private readonly client = new JobClient();
  // Runs while the next answer is taken to be imminent.
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly kind: Kind,
    private readonly outcome: new (reply: Jobs[Kind]['output'], locale: Locale) => Outcome,
    private readonly onChange: () => void,
  ) {}

  /** Whether `text` is not what made the answer. All that shows or exports the answer must say so. */
  get isOutOfDate(): boolean {
    return this.answer?.text !== this.text && this.timer === undefined;
  }

  /** For text that will be asked about later. */
  edit(text: string): void {
    this.text = text;
    this.update(this.status);
  }

  ask(text: string, locale: Locale): void {
    if (!this.isOutOfDate || (!this.answer && this.status.is === 'asked'))
      this.timer ??= setTimeout(() => this.update(this.status), IMMINENT_MS);
    this.text = text;
    // Keeping an error up until its successor arrives stops the page from jumping at each key.
    if (this.status.is !== 'failed') this.status = { is: 'asked' };
    this.onChange();
    void this.calculate(text, locale);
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
      this.update({ is: 'failed', text, error: new DiceError(reply.failure, locale, text) });
      return;
    }
    this.answer = { text, result: new this.outcome(reply, locale) };
    this.update({ is: 'answered' });
  }

  private update(status: AnswerStatus): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.status = status;
    this.onChange();
  }
}

export class LiveRoll extends LiveAnswer<'evaluate', RollResult> {
  constructor(onChange: () => void) {
    super('evaluate', RollResult, onChange);
  }
}

export class LiveProgram extends LiveAnswer<'run', ProgramResult> {
  constructor(onChange: () => void) {
    super('run', ProgramResult, onChange);
  }
}
