import { DEFAULT_QUESTION, type Question, withShading } from '../../chart/data/question.js';
import {
  type ChartSettings,
  DEFAULT_SETTINGS,
  type Series,
  unzoomed,
} from '../../chart/data/settings.js';
import { MOST_SERIES } from '../../chart/drawing/markers.js';
import type { Throws } from '../../engine/results/throws.js';
import { LiveRoll } from '../../engine/workers/live-answer.js';
import type { Locale } from '../../i18n/locale.js';
import { Memo } from '../../ui/memo.js';
import type { CalculatorState } from '../links/calculator-link.js';
import { Thrower, type ThrowChoice } from './thrower.js';

export interface RollEntry {
  roll: LiveRoll;
  /** Its look in the chart, which stays when other rolls come and go. */
  slot: number;
}

/** Everything on the Calculate tab, apart from how it is shown. */
export class CalculatorSession {
  entries: RollEntry[] = [];
  settings: ChartSettings = DEFAULT_SETTINGS;
  question: Question = DEFAULT_QUESTION;
  readonly thrower = new Thrower(() => this.onChange('engine'));
  private selection: RollEntry | undefined;
  private readonly drawn = new Memo<unknown[], Series[]>(() => this.makeSeries());

  constructor(
    private locale: Locale,
    private readonly notify: (by: 'user' | 'engine') => void,
  ) {}

  get selected(): RollEntry | undefined {
    return this.selection ?? this.entries[0];
  }

  get state(): CalculatorState {
    const { entries, settings, question } = this;
    const throwing = this.thrower.requestFor(this.selected?.roll.text);
    const selected = entries.findIndex((entry) => entry === this.selected);
    return { rolls: entries.map(({ roll }) => roll.text), selected, settings, question, throwing };
  }

  /** The rolls that have an answer. It is the same array until the chart has to change. */
  get series(): Series[] {
    const answers = this.entries.map(({ roll }) => roll.answer).filter(Boolean);
    return this.drawn.of(this.question, this.tally, this.selected, ...answers);
  }

  /** The throws, while the selected roll is the one that was thrown. */
  private get tally(): Throws | undefined {
    return this.selected?.roll.answer?.text === this.thrower.text ? this.thrower.throws : undefined;
  }

  restore({ rolls, selected, settings, question, throwing }: CalculatorState): void {
    for (const { roll } of this.entries.splice(rolls.length)) roll.cancel();
    rolls.forEach((text, position) => {
      const { roll } = this.entries[position] ?? this.append();
      if (roll.text !== text || roll.status.is !== 'answered') roll.ask(text, this.locale);
    });
    this.selection = this.entries[selected];
    this.settings = settings;
    this.question = question;
    this.thrower.set(throwing, rolls[selected] ?? '');
    this.onChange('engine');
  }

  setLocale(locale: Locale): void {
    if (locale === this.locale) return;
    this.locale = locale;
    for (const { roll } of this.entries) roll.ask(roll.text, locale);
  }

  write(entry: RollEntry, text: string): void {
    entry.roll.ask(text, this.locale);
    this.change({ settings: unzoomed(this.settings) });
  }

  select(entry: RollEntry): void {
    if (entry === this.selected) return;
    this.selection = entry;
    this.onChange('user');
  }

  add(text: string): void {
    if (this.entries.length === MOST_SERIES) return;
    this.selection = this.append();
    this.write(this.selection, text);
  }

  remove(entry: RollEntry): void {
    entry.roll.cancel();
    this.entries = this.entries.filter((other) => other !== entry);
    if (this.selection === entry) this.selection = undefined;
    this.onChange('user');
  }

  throwSelected(request: ThrowChoice | undefined): void {
    this.thrower.set(request, this.selected?.roll.text ?? '');
    this.onChange('user');
  }

  change(changes: { settings?: ChartSettings; question?: Question }): void {
    Object.assign(this, changes);
    this.onChange('user');
  }

  private onChange(by: 'user' | 'engine'): void {
    this.thrower.follow(this.selected?.roll);
    this.notify(by);
  }

  private makeSeries(): Series[] {
    const answered = this.entries.flatMap(({ roll, slot }) =>
      roll.answer ? { ...roll.answer, slot } : [],
    );
    const shown = answered.find(({ slot }) => slot === this.selected?.slot) ?? answered[0];
    const series = answered.map(({ text, result, slot }) => ({
      name: text.trim(),
      result,
      slot,
      selected: slot === shown?.slot,
      throws: slot === shown?.slot ? this.tally : undefined,
    }));
    return withShading(series, this.question);
  }

  private append(): RollEntry {
    const taken = new Set(this.entries.map(({ slot }) => slot));
    let slot = 0;
    while (taken.has(slot)) slot++;
    const entry = { roll: new LiveRoll(() => this.onChange('engine')), slot };
    this.entries = [...this.entries, entry];
    return entry;
  }
}
