import { DEFAULT_QUESTION, type Question } from '../../chart/data/question.js';
import { type ChartSettings, DEFAULT_SETTINGS, unzoomed } from '../../chart/data/settings.js';
import { MOST_SERIES } from '../../chart/drawing/markers.js';
import { type RollEntry, RollsController } from '../../controllers/rolls-controller.js';
import type { Locale } from '../../i18n/locale.js';
import type { CalculatorState, ThrowChoice } from '../links/calculator-link.js';

/** What the Calculate tab's link holds, and the user's ways to change it. */
export class CalculatorSession {
  readonly rolls: RollsController;
  settings: ChartSettings = DEFAULT_SETTINGS;
  question: Question = DEFAULT_QUESTION;
  /** With the text that was thrown: the throws do not follow an edit or another selection. */
  throwing: (ThrowChoice & { roll: string }) | undefined;

  /** `onChange` is called for anything that needs drawing, and `onEdit` for what the user did. */
  constructor(
    locale: Locale,
    onChange: () => void,
    private readonly onEdit: () => void,
  ) {
    this.rolls = new RollsController(locale, { onChange });
  }

  get state(): CalculatorState {
    const { rolls, settings, question } = this;
    return {
      rolls: rolls.entries.map(({ roll }) => roll.text),
      selected: rolls.entries.findIndex((entry) => entry === rolls.selected),
      settings,
      question,
      throwing: this.linkedThrows,
    };
  }

  restore({ rolls, selected, settings, question, throwing }: CalculatorState): void {
    this.settings = settings;
    this.question = question;
    this.rolls.setSweepView(settings);
    this.rolls.setRolls(rolls, selected, { retry: true });
    this.setThrowing(throwing);
  }

  write(entry: RollEntry, text: string): void {
    this.rolls.write(entry, text);
    this.change({ settings: unzoomed(this.settings) });
  }

  select(entry: RollEntry): void {
    if (entry === this.rolls.selected) return;
    this.rolls.select(entry);
    this.onEdit();
  }

  add(text: string): void {
    if (this.rolls.entries.length === MOST_SERIES) return;
    this.rolls.add(text);
    this.change({ settings: unzoomed(this.settings) });
  }

  remove(entry: RollEntry): void {
    this.rolls.remove(entry);
    this.onEdit();
  }

  throwSelected(choice: ThrowChoice | undefined): void {
    this.setThrowing(choice);
    this.onEdit();
  }

  change(changes: { settings?: ChartSettings; question?: Question }): void {
    Object.assign(this, changes);
    this.rolls.setSweepView(this.settings);
    this.onEdit();
  }

  /** Sweeps that were set to their means go back to answering the question. */
  ask(question: Question): void {
    const { settings } = this;
    const isNew = (['kind', 'first', 'second', 'percent'] as const).some(
      (part) => question[part] !== this.question[part],
    );
    const leavesMeans = isNew && settings.plot === 'means' && settings.member === undefined;
    this.change({ question, settings: leavesMeans ? { ...settings, plot: 'chances' } : settings });
  }

  /** A link leaves out the throws of a roll that is not the selected one, but keeps a typed seed. */
  private get linkedThrows(): ThrowChoice | undefined {
    const { throwing } = this;
    if (!throwing || throwing.roll === this.rolls.selected?.roll.text) return throwing;
    return throwing.isSeedRandom ? undefined : { ...throwing, count: 0 };
  }

  private setThrowing(choice: ThrowChoice | undefined): void {
    this.throwing = choice && { ...choice, roll: this.rolls.selected?.roll.text ?? '' };
    this.rolls.setThrows(this.throwing);
  }
}
