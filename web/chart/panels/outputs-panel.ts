import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { formatTotal } from '../../i18n/numbers.js';
import { Component } from '../../ui/component.js';
import { define } from '../../ui/define.js';
import { iconButton } from '../../ui/icons.js';
import { Palette } from '../../ui/palette.js';
import { segments } from '../../ui/segments.js';
import { type ChartSettings, DEFAULT_SETTINGS, type Series } from '../data/settings.js';
import { ChartCanvas } from '../drawing/chart-canvas.js';
import { byOutputChart, byOutputTitle } from '../outputs/by-output-chart.js';
import type { OutputChoice } from '../outputs/output-choice.js';
import { describeBatch, type SeriesList } from '../outputs/series-list.js';
import { Transposition } from '../outputs/transposition.js';
import './chart-panel.js';
import { panelStyles, renderViews } from './panel-parts.js';

/** A program's outputs in one of three charts. Emits `settings` and `choice`; its parent keeps them. */
@define('pipsum-outputs-panel')
export class OutputsPanel extends Component {
  static override styles = [
    Component.styles,
    panelStyles,
    css`
      pipsum-chart-panel {
        flex: auto;
      }
      .choices {
        order: -2;
      }
      .frame,
      canvas {
        position: absolute;
        inset: 0;
        overflow: hidden;
      }
    `,
  ];

  @property({ attribute: false }) seriesList!: SeriesList;
  /** The series of `seriesList`, with the question's shading if there is one. */
  @property({ attribute: false }) series: Series[] = [];
  @property({ attribute: false }) settings: ChartSettings = DEFAULT_SETTINGS;
  @property({ type: Boolean }) outOfDate = false;
  /** Without buttons, but for those that reach outputs or totals that do not fit. */
  @property({ type: Boolean }) bare = false;

  private readonly chartCanvas = new ChartCanvas(this, () => this.draw());

  protected override render(): TemplateResult {
    const { outputs } = this.words;
    const { visible, choice } = this.seriesList;
    const hasChoice = !this.bare && (visible.length > 1 || choice.plot !== 'chances');
    const batches = this.renderBatches();
    return html`<div class="panel">
      <div class="row apart choices" ?hidden=${!hasChoice && !batches}>
        ${hasChoice ? segments(outputs.plot, outputs.plots, choice.plot, (plot) => this.choose({ plot })) : nothing}
        ${batches}
      </div>
      ${choice.plot === 'chances' || visible.length === 0 ? this.renderChances() : this.renderByOutput()}
    </div>`;
  }

  protected override updated(changed: PropertyValues): void {
    if (['seriesList', 'settings', 'look', 'words'].some((name) => changed.has(name))) this.draw();
  }

  private renderChances(): TemplateResult {
    return html`<pipsum-chart-panel
      .words=${this.words}
      .look=${this.look}
      .series=${this.series}
      .settings=${this.settings}
      .bare=${this.bare}
      .outOfDate=${this.outOfDate}
      @settings=${(event: CustomEvent<ChartSettings>) => this.emit('settings', event.detail)}
    ></pipsum-chart-panel>`;
  }

  private renderByOutput(): TemplateResult {
    const { seriesList, settings, words } = this;
    const isTransposed = seriesList.choice.plot === 'transposed';
    const onChange = (changes: Partial<ChartSettings>): void =>
      this.emit('settings', { ...settings, ...changes });
    return html`${isTransposed && !this.bare ? renderViews(settings, words, onChange) : nothing}
      <div class="stage tall">
        <div
          class=${this.outOfDate ? 'frame dimmed' : 'frame'}
          role="img"
          aria-label=${byOutputTitle(seriesList, settings, words)}
          ${this.chartCanvas.frameRef}
        >
          <canvas></canvas>
        </div>
        ${this.outOfDate ? html`<span class="badge">${words.common.outOfDate}</span>` : nothing}
      </div>
      ${isTransposed ? this.renderTotals() : nothing}`;
  }

  private renderBatches(): TemplateResult | undefined {
    const { outputs: words } = this.words;
    const batch = this.seriesList.batch;
    const { before, after } = batch;
    const scope = describeBatch(batch, this.words);
    if (!scope) return undefined;
    return html`<div class="row pager">
      ${iconButton('left', words.earlier, () => this.choose({ selected: before?.index }), { enabled: !!before, quiet: true })}
      <span class="small">${scope}</span>
      ${iconButton('right', words.later, () => this.choose({ selected: after?.index }), { enabled: !!after, quiet: true })}
    </div>`;
  }

  private renderTotals(): TemplateResult | typeof nothing {
    const { chart } = this.words;
    const { totals, lower, higher } = new Transposition(this.seriesList);
    if (lower === undefined && higher === undefined) return nothing;
    return html`<div class="row pager">
      ${iconButton('left', chart.panLeft, () => this.choose({ from: lower }), { enabled: lower !== undefined, quiet: true })}
      <span class="small"
        >${chart.showing(formatTotal(totals[0] ?? 0), formatTotal(totals.at(-1) ?? 0))}</span
      >
      ${iconButton('right', chart.panRight, () => this.choose({ from: higher }), { enabled: higher !== undefined, quiet: true })}
    </div>`;
  }

  private draw(): void {
    this.chartCanvas.draw((pixels) =>
      byOutputChart(this.seriesList, this.settings, pixels, new Palette(this), this.words),
    );
  }

  private choose(changes: Partial<OutputChoice>): void {
    this.emit('choice', { ...this.seriesList.choice, ...changes });
  }
}
