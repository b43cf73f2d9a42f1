import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { MOST_SERIES } from '../chart/markers.js';
import '../chart/panel.js';
import {
  type ChartSettings,
  CURVES,
  DEFAULT_SETTINGS,
  readRange,
  SCALES,
  type Series,
  VIEWS,
} from '../chart/settings.js';
import { LiveRoll } from '../engine/live-roll.js';
import { formatBound, formatFigure } from '../i18n/numbers.js';
import { define } from '../ui/define.js';
import { renderFailure, renderProgress } from '../ui/status.js';
import { textField } from '../ui/text-field.js';
import { Guest } from './guest.js';
import { splitRolls } from './roll-attribute.js';

const SETTINGS = ['view', 'scale', 'curve', 'zoom'];

/** `<pipsum-chart roll="3d6; 2d10" view="at-least" controls>` */
@define('pipsum-chart')
export class ChartElement extends Guest {
  static override styles = [
    Guest.styles,
    css`
      :host {
        height: 360px;
      }
      :host([controls]) {
        height: 500px;
      }
      .theme {
        display: flex;
        flex-direction: column;
        gap: 8px;
        --plot-height: auto;
      }
      .theme > * {
        flex: none;
      }
      .theme > pipsum-chart-panel {
        flex: 1;
      }
      .problem,
      .notice {
        margin: 0;
      }
      input {
        flex: 1;
        font-family: var(--mono);
      }
      .caption {
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      .caption .roll {
        color: var(--text);
      }
    `,
  ];

  @property() roll: string | null = null;
  @property() view: string | null = null;
  @property() scale: string | null = null;
  @property() curve: string | null = null;
  @property() zoom: string | null = null;
  @property({ type: Boolean, reflect: true }) controls = false;

  // What the reader has changed with the controls. It holds until the attributes change.
  @state() private typed: string | undefined;
  @state() private adjusted: ChartSettings | undefined;

  private settings = DEFAULT_SETTINGS;
  private rolls: LiveRoll[] = [];
  private series: Series[] = [];
  private askedIn = '';

  private get text(): string {
    return this.typed ?? this.roll ?? '3d6';
  }

  protected override prepare(changed: PropertyValues): void {
    if (changed.has('roll')) this.typed = undefined;
    if (SETTINGS.some((name) => changed.has(name))) this.adjusted = undefined;
    const written: ChartSettings = {
      view: this.choice('view', this.view, VIEWS),
      log: this.choice('scale', this.scale, SCALES) === 'log',
      normal: this.choice('curve', this.curve, CURVES) === 'normal',
      zoom: this.attribute('zoom', this.zoom, readRange, '4..9'),
    };
    const settings = this.adjusted ?? written;
    if (JSON.stringify(settings) !== JSON.stringify(this.settings)) this.settings = settings;

    const texts = splitRolls(this.text);
    this.attribute(
      'roll',
      texts.length,
      (count) => Number(count) <= MOST_SERIES || undefined,
      this.words.embed.mostRolls(MOST_SERIES),
    );
    this.ask(texts.slice(0, MOST_SERIES));
  }

  protected override release(): void {
    this.ask([]);
  }

  protected override renderContent(): TemplateResult {
    const { words, rolls } = this;
    const onText = (text: string): void => {
      this.typed = text;
      this.adjusted = { ...this.settings, zoom: undefined };
    };
    const faulty = rolls.findIndex(({ status }) => status.is === 'failed');
    return html`${
        this.controls
          ? html`<label class="row"
              ><span class="label">${words.embed.rolls}</span
              >${textField({ id: `roll`, value: this.text, placeholder: words.rolls.example, invalid: faulty >= 0, onText })}</label
            >`
          : nothing
      }
      ${rolls.map((roll, position) => this.renderStatus(roll, position === faulty ? 'roll-problem' : `problem-${position}`))}
      <pipsum-chart-panel
        .words=${words}
        .look=${this.look}
        .series=${this.series}
        .settings=${this.settings}
        .bare=${!this.controls}
        .outOfDate=${rolls.some((roll) => roll.isOutOfDate && roll.answer)}
        @settings=${(event: CustomEvent<ChartSettings>) => (this.adjusted = event.detail)}
      ></pipsum-chart-panel>
      ${this.renderCaption()}`;
  }

  private renderStatus(roll: LiveRoll, id: string): unknown {
    const { status, answer } = roll;
    const retry = (): void => roll.ask(roll.text, this.words.locale);
    if (status.is === 'failed') return renderFailure(id, status, this.words, retry);
    if (status.is === 'working' || status.is === 'cancelled') {
      return renderProgress(status.is === 'working' ? status.fractionDone : undefined, this.words, {
        cancel: () => roll.cancel(),
        retry,
      });
    }
    return answer?.result.notes.map(({ message }) => html`<p class="notice">${message}</p>`);
  }

  private renderCaption(): TemplateResult {
    const { chart, figures, common } = this.words;
    const [only] = this.series.length === 1 ? this.series : [];
    const cutoff = Math.max(0, ...this.series.map(({ result }) => result.cutoff));
    const parts = [
      ...(this.series.every(({ result }) => result.exact) ? [] : [common.approximate]),
      ...(cutoff > 0 ? [figures.cutoff(formatBound(cutoff))] : []),
      chart.titles[this.settings.view],
      ...(only ? [`${figures.mean} ${formatFigure(only.result.mean)}`] : []),
    ];
    return html`<p class="caption small">
      ${only ? html`<strong class="roll">${only.name}</strong> · ` : nothing}${parts.join(' · ')}
    </p>`;
  }

  private ask(texts: string[]): void {
    const { locale } = this.words;
    for (const roll of this.rolls.splice(texts.length)) roll.cancel();
    texts.forEach((text, position) => {
      const isNew = position === this.rolls.length;
      const roll = (this.rolls[position] ??= this.newRoll());
      if (isNew || roll.text !== text || locale !== this.askedIn) roll.ask(text, locale);
    });
    this.askedIn = locale;

    const answered = this.rolls.flatMap(({ answer }, slot) =>
      answer ? { name: answer.text, result: answer.result, slot } : [],
    );
    if (
      answered.length !== this.series.length ||
      answered.some(({ result }, i) => result !== this.series[i]?.result)
    ) {
      this.series = answered.map((one, i) => ({ ...one, selected: i === 0 }));
    }
  }

  private newRoll(): LiveRoll {
    let announced: unknown;
    const roll: LiveRoll = new LiveRoll(() => {
      this.requestUpdate();
      const { status, answer } = roll;
      if (status === announced) return;
      announced = status;
      if (status.is === 'failed')
        this.announce('pipsum-error', { roll: status.text, error: status.error });
      if (status.is === 'answered')
        this.announce('pipsum-result', { roll: answer?.text, result: answer?.result });
    });
    return roll;
  }
}
