import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { ChartCanvas } from '../../chart/drawing/chart-canvas.js';
import { markerIcon } from '../../chart/drawing/markers.js';
import type { RaceMethod } from '../../engine/api/lesson-requests.js';
import { JobClient } from '../../engine/workers/job-client.js';
import { formatNumber } from '../../i18n/numbers.js';
import { explain } from '../../i18n/phrases.js';
import { Component } from '../../ui/component.js';
import { define } from '../../ui/define.js';
import { Palette } from '../../ui/palette.js';
import { problem } from '../../ui/problem.js';
import { segments } from '../../ui/segments.js';
import { LessonComponent } from '../chapter/lesson-component.js';
import type { DiceSize, LessonState } from '../chapter/state.js';
import { formatDuration } from './duration.js';
import { readLaps, RUNNERS, type Standing, writeLaps } from './laps.js';
import { Race, type RaceResults } from './race.js';
import { type Measure, raceChart } from './race-chart.js';

// Enough to see recursion lose, and the most that it finishes in a moment.
const TELLING_DICE = 11;

/**
 * The race: a button that starts it, its chart, and each method's latest result. Emits `move` with
 * changes to the state.
 */
@define('pipsum-race')
export class RaceView extends LessonComponent {
  static override styles = [
    Component.styles,
    ChartCanvas.styles,
    css`
      .frame {
        height: 320px;
      }
      th:first-child {
        text-align: start;
      }
      th .row {
        flex-wrap: nowrap;
        font-weight: 400;
        white-space: normal;
      }
    `,
  ];

  @property({ attribute: false }) size: DiceSize = { dice: 11, faces: 6 };
  /** The results of an earlier race, shown until one is run here. */
  @property() laps = '';
  @state() private race: Race | undefined;
  @state() private measure: Measure = 'time';

  private results: RaceResults | undefined;
  private reported = '';
  private readonly client = new JobClient();
  private readonly chartCanvas = new ChartCanvas(this, () => this.draw());

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.race?.stop();
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { race, size } = this;
    const isOtherSize = race?.size.dice !== size.dice || race.size.faces !== size.faces;
    const isOtherRace = changed.has('laps') && this.laps !== this.reported;
    if ((changed.has('size') && isOtherSize) || isOtherRace) {
      this.race = undefined;
      race?.stop();
    }
    const standings = this.race?.standings ?? readLaps(this.laps);
    this.results = standings && { size: this.race?.size ?? size, standings };
  }

  protected override render(): TemplateResult {
    const { race: words } = this.lesson;
    const { race, results, size } = this;
    const running = race?.running;
    const doing = running && words.running(words.runners[running.runner], running.dice);
    return html`<div class="stack">
      <div class="row">
        <button
          class=${running ? '' : 'primary'}
          @click=${() => (running ? race.stop() : this.start(size))}
        >
          ${running ? this.words.common.cancel : words.start(size.dice)}
        </button>
        ${!running && size.dice < TELLING_DICE ? html`<button @click=${() => this.start({ ...size, dice: TELLING_DICE })}>${words.start(TELLING_DICE)}</button>` : nothing}
        ${running ? html`<span class="small">${doing}</span><progress aria-label=${words.progress} .value=${running.fractionDone}></progress>` : nothing}
      </div>
      ${race?.failure ? problem('race-problem', explain(race.failure.reason, this.words.locale)) : nothing}
      ${results && !race ? html`<p class="small">${words.earlier}</p>` : nothing}
      ${results ? this.renderResults(results) : nothing}
      <div role="status">
        ${results && !running ? RUNNERS.map((runner) => this.renderRefusal(runner, results)) : nothing}
      </div>
    </div>`;
  }

  protected override updated(): void {
    this.draw();
  }

  private renderResults({ standings }: RaceResults): TemplateResult {
    const { race: words, choices } = this.lesson;
    return html`<div>
        ${segments(words.measure, words.measures, this.measure, (measure) => (this.measure = measure))}
      </div>
      <div class="frame" role="img" aria-label=${words.chart} ${this.chartCanvas.frameRef}>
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
            ${[...standings].map(([runner, standing], slot) => this.renderStanding(runner, standing, slot))}
          </tbody>
        </table>
      </div>`;
  }

  private renderStanding(runner: RaceMethod, { laps }: Standing, slot: number): TemplateResult {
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
    runner: RaceMethod,
    { standings, size }: RaceResults,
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

  private start(size: DiceSize): void {
    const race = new Race(size, this.client, () => {
      if (race !== this.race) return;
      this.requestUpdate();
      if (!race.running) this.report({ laps: writeLaps(race.standings) });
    });
    this.race = race;
    this.report({ laps: '', ...(size.dice !== this.size.dice && { dice: String(size.dice) }) });
    void race.run();
  }

  private report(changes: Partial<LessonState> & { laps: string }): void {
    this.reported = changes.laps;
    this.emit('move', changes);
  }

  private draw(): void {
    const { results } = this;
    if (results)
      this.chartCanvas.draw(() => raceChart(results, this.measure, new Palette(this), this.lesson));
  }
}
