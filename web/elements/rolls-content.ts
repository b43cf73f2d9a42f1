import { html, nothing, type TemplateResult } from 'lit';
import { withShading } from '../chart/data/question.js';
import type { Series } from '../chart/data/settings.js';
import '../chart/panels/chart-panel.js';
import { shownNotes } from '../engine/results/bare-label.js';
import { LiveThrows, type ThrowOptions } from '../engine/results/throws.js';
import { LiveRoll } from '../engine/workers/live-answer.js';
import type { Locale } from '../i18n/locale.js';
import { Memo } from '../ui/memo.js';
import { renderStatus } from '../ui/status.js';
import { textField } from '../ui/text-field.js';
import {
  announcing,
  foldedNotes,
  type ChartHost,
  type ChartProps,
  type ChartContent,
} from './chart-content.js';

export class RollsContent implements ChartContent {
  drawn: Series[] = [];
  private readonly rolls: LiveRoll[] = [];
  private askedIn: Locale = 'en';
  private readonly thrown = new LiveThrows(() => this.host.requestUpdate());
  private readonly series = new Memo(withShading);

  constructor(private readonly host: ChartHost) {}

  ask(texts: string[], locale: Locale, selected = 0, throwing?: ThrowOptions): void {
    for (const roll of this.rolls.splice(texts.length)) roll.cancel();
    texts.forEach((text, position) => {
      const isNew = position === this.rolls.length;
      const roll: LiveRoll = (this.rolls[position] ??= new LiveRoll(
        announcing(this.host, 'roll', () => roll),
      ));
      if (isNew || roll.text !== text || locale !== this.askedIn) roll.ask(text, locale);
    });
    this.askedIn = locale;

    const answered = this.rolls.flatMap(({ answer }, slot) =>
      answer ? { name: answer.text, result: answer.result, slot } : [],
    );
    const shown = answered.find(({ slot }) => slot === selected) ?? answered[0];
    if (shown && throwing) this.thrown.ask(shown.result, throwing);
    else this.thrown.clear();
    const series = answered.map((one) => ({
      ...one,
      selected: one === shown,
      throws: one === shown ? this.thrown.throws : undefined,
    }));
    const isSame = ({ result, selected, throws }: Series, i: number): boolean =>
      result === this.drawn[i]?.result &&
      selected === this.drawn[i].selected &&
      throws === this.drawn[i].throws;
    if (series.length !== this.drawn.length || !series.every(isSame)) this.drawn = series;
  }

  release(): void {
    this.ask([], this.askedIn);
  }

  titleOf({ words, settings }: ChartProps): string {
    return words.chart.titles[settings.view];
  }

  render(props: ChartProps): TemplateResult {
    const { words, look, settings, question, text, hasControls, onText, onSettings } = props;
    const { rolls } = this;
    const faulty = rolls.findIndex(({ status }) => status.is === 'failed');
    const statusOf = (roll: LiveRoll, position: number): unknown =>
      renderStatus(position === faulty ? 'roll-problem' : `problem-${position}`, roll, words, () =>
        roll.ask(roll.text, words.locale),
      );
    const notes = rolls.flatMap(({ answer, isOutOfDate }) =>
      isOutOfDate ? [] : shownNotes(answer, words),
    );
    // The first is always in view.
    const [first, ...others] = notes.map(({ message }) => html`<p class="notice">${message}</p>`);
    return html`${
        hasControls
          ? html`<label class="row"
              ><span class="label">${words.embed.rolls}</span
              >${textField({ id: 'roll', value: text, placeholder: words.rolls.example, invalid: faulty >= 0, onText })}</label
            >`
          : nothing
      }
      ${rolls.map(statusOf)}${first}${foldedNotes(others, words)}
      <pipsum-chart-panel
        class="chart"
        .words=${words}
        .look=${look}
        .series=${this.series.of(this.drawn, question)}
        .settings=${settings}
        .bare=${!hasControls}
        .outOfDate=${rolls.some((roll) => roll.isOutOfDate && roll.answer)}
        @settings=${onSettings}
      ></pipsum-chart-panel>`;
  }
}
