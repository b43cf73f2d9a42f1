import { tryRoll } from '../../engine/workers/trial.js';
import { firstDiceIn } from './dice-term.js';

export const COMMON_FACES = [2, 4, 6, 8, 10, 12, 20, 100];

/** A button of the dice picker: a step in the count, or a number of faces. */
export type Choice = 'fewer' | 'more' | number;

// Other dice cannot spoil a small plain sum. Most rolls are one, so they cost no trials.
const PLAIN_SUM = /^(?:\d{0,4}(?:d\d{1,3})?(?: ?[+-] ?|$)){1,8}$/i;

/**
 * Finds the picker's buttons that would turn a working roll into an error. Only the engine can
 * tell that a deck would run out, a game never end or a condition never hold, so each is tried.
 */
export class DiceTrials {
  /** A verdict stands until the next roll's replaces it, so that no button flickers as a knob turns. */
  readonly refused = new Set<Choice>();
  private roll: string | undefined;
  private latest = {};

  constructor(private readonly onChange: () => void) {}

  /** Without a roll that works, every button is offered: one of them may be the cure. */
  setRoll(roll: string | undefined): void {
    if (roll === this.roll) return;
    this.roll = roll;
    this.latest = {};
    if (roll === undefined || PLAIN_SUM.test(roll)) this.refused.clear();
    else void this.tryChoices(roll);
  }

  private async tryChoices(roll: string): Promise<void> {
    const { latest } = this;
    const term = firstDiceIn(roll);
    const count = Number(term.count);
    const stepped = (by: number): string =>
      count + by >= 0 ? term.rewrite({ count: String(count + by) }) : roll;
    const trials = new Map<Choice, string>([
      ['fewer', stepped(-1)],
      ['more', stepped(1)],
      ...COMMON_FACES.map((faces) => [faces, term.rewrite({ faces: String(faces) })] as const),
    ]);
    let isWorthTrying = (await tryRoll(roll)) !== 'fails';
    for (const [choice, changed] of trials) {
      if (this.latest !== latest) return;
      const verdict = isWorthTrying && changed !== roll ? await tryRoll(changed) : 'works';
      if (this.latest !== latest) return;
      // More faces would be slower still, and typing waits for the same worker.
      if (verdict === 'unknown' && typeof choice === 'number') isWorthTrying = false;
      if (verdict === 'fails') this.refused.add(choice);
      else this.refused.delete(choice);
      this.onChange();
    }
  }
}
