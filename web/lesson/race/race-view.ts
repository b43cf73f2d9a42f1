import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { markerIcon } from '../../chart/markers.js';
import { Surface } from '../../chart/surface.js';
import { Caller } from '../../engine/client.js';
import type { Runner } from '../../engine/lesson-jobs.js';
import { formatNumber } from '../../i18n/numbers.js';
import { explain } from '../../i18n/phrases.js';
import { define } from '../../ui/define.js';
import { Palette } from '../../ui/palette.js';
import { Part } from '../../ui/part.js';
import { problem } from '../../ui/problem.js';
import { segments } from '../../ui/segments.js';
import { LessonPart } from '../lesson-part.js';
import type { Size } from '../state.js';
import { formatDuration } from './duration.js';
import { type Measure, raceChart } from './race-chart.js';
import { Race, RUNNERS, type Standing } from './race.js';

/** The race: a button that starts it, its chart, and where each runner has got to. */
@define('pipsum-race')
export class RaceView extends LessonPart {
  static override styles = [
    Part.styles,
    css`
      .frame {
        position: relative;
        height: 320px;
        overflow: hidden;
      }
      canvas {
        position: absolute;
        inset: 0;
      }
      th:first-child {
        text-align: start;
      }
      th .row {
        flex-wrap: nowrap;
        font-weight: 400;
      }
    `,
  ];

  @property({ attribute: false }) size: Size = { dice: 11, faces: 6 };
  @state() private race: Race | undefined;
  @state() private measure: Measure = 'time';

  private readonly caller = new Caller();
  private readonly surface = new Surface(this, () => this.draw());

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.race?.stop();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('size')) return;
    this.race?.stop();
    this.race = undefined;
  }

  protected override render(): TemplateResult {
    const { race: words } = this.lesson;
    const { race } = this;
    const running = race?.running;
    const doing = running && words.running(words.runners[running.runner], running.dice);
    return html`<div class="stack">
      <div class="row">
        <button
          class=${running ? '' : 'primary'}
          @click=${() => (running ? race.stop() : this.start())}
        >
          ${running ? this.words.common.cancel : words.start(this.size.dice)}
        </button>
        ${running ? html`<span class="small">${doing}</span><progress aria-label=${words.progress} .value=${running.fractionDone}></progress>` : nothing}
      </div>
      ${race?.failure ? problem('race-problem', explain(race.failure.reason, this.words.locale)) : nothing}
      ${race ? this.renderResults(race) : nothing}
      <div role="status">
        ${race && !running ? RUNNERS.map((runner) => this.renderRefusal(runner, race)) : nothing}
      </div>
    </div>`;
  }

  protected override updated(): void {
    this.draw();
  }

  private renderResults(race: Race): TemplateResult {
    const { race: words, choices } = this.lesson;
    return html`<div>
        ${segments(words.measure, words.measures, this.measure, (measure) => (this.measure = measure))}
      </div>
      <div class="frame" role="img" aria-label=${words.chart} ${this.surface.frameRef}>
        <canvas></canvas>
      </div>
      <div class="table" role="group" aria-label=${words.table} tabindex="0">
        <table>
          <thead>
            <tr>
              ${[words.method, choices.dice.label, words.measures.steps, words.measures.time].map((name) => html`<th scope="col">${name}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${[...race.standings].map(([runner, standing], slot) => this.renderStanding(runner, standing, slot))}
          </tbody>
        </table>
      </div>`;
  }

  private renderStanding(runner: Runner, { laps }: Standing, slot: number): TemplateResult {
    const lap = laps.at(-1);
    const cells = lap
      ? [
          lap.dice,
          formatNumber(lap.steps),
          formatDuration(Math.log10(lap.milliseconds), this.lesson),
        ]
      : ['', '', ''];
    return html`<tr>
      <th scope="row">
        <span class="row">${markerIcon(slot)}${this.lesson.race.runners[runner]}</span>
      </th>
      ${cells.map((cell) => html`<td>${cell}</td>`)}
    </tr>`;
  }

  private renderRefusal(
    runner: Runner,
    { standings, size }: Race,
  ): TemplateResult | typeof nothing {
    const refused = standings.get(runner)?.refused;
    if (!refused) return nothing;
    const { race: words } = this.lesson;
    const forecast = words.forecast(
      size.dice,
      formatDuration(refused.log10Milliseconds, this.lesson),
    );
    return html`<p class="notice">
      ${words.refused[refused.because](words.runners[runner], refused.dice)} ${forecast}
    </p>`;
  }

  private start(): void {
    this.race = new Race(this.size, this.caller, () => this.requestUpdate());
    void this.race.run();
  }

  private draw(): void {
    const { race } = this;
    if (race)
      this.surface.draw(() => raceChart(race, this.measure, new Palette(this), this.lesson));
  }
}
