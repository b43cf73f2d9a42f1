import type { Locale } from '../i18n/locale.js';
import { Caller } from './client.js';
import { DiceError } from './dice-error.js';
import { RollResult } from './roll-result.js';

export type RollStatus =
  | { is: 'asked' | 'answered' | 'cancelled' }
  | { is: 'working'; fractionDone: number }
  | { is: 'failed'; text: string; error: DiceError };

/** A result with the text that gave it. */
export interface Answer {
  text: string;
  result: RollResult;
}

/** A roll whose text changes, with its latest good answer. */
export class LiveRoll {
  text = '';
  status: RollStatus = { is: 'asked' };
  answer: Answer | undefined;
  private readonly caller = new Caller();

  constructor(private readonly onChange: () => void) {}

  /** Whether the answer is known not to belong to the text, or will not for a while. */
  get isOutOfDate(): boolean {
    return this.status.is !== 'answered' && this.status.is !== 'asked';
  }

  ask(text: string, locale: Locale): void {
    this.text = text;
    // Keeping an error up until its successor arrives stops the page from jumping at each key.
    if (this.status.is === 'failed') this.onChange();
    else this.update({ is: 'asked' });
    void this.calculate(text, locale);
  }

  cancel(): void {
    this.caller.cancel();
    this.update({ is: 'cancelled' });
  }

  private async calculate(text: string, locale: Locale): Promise<void> {
    const reply = await this.caller.ask({ kind: 'evaluate', input: text }, (fractionDone) =>
      this.update({ is: 'working', fractionDone }),
    );
    if ('failure' in reply) {
      this.update({ is: 'failed', text, error: new DiceError(reply.failure, locale, text) });
      return;
    }
    this.answer = { text, result: new RollResult(reply, locale) };
    this.update({ is: 'answered' });
  }

  private update(status: RollStatus): void {
    this.status = status;
    this.onChange();
  }
}
