import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { styleMap } from 'lit/directives/style-map.js';
import { Component } from '../../ui/component.js';
import { movedCursor } from '../../ui/cursor.js';
import { define } from '../../ui/define.js';
import { Palette } from '../../ui/palette.js';
import { totalsOf } from '../data/sampling.js';
import { type ChartSettings, DEFAULT_SETTINGS, type Series } from '../data/settings.js';
import { ChanceChart } from '../drawing/chance-chart.js';
import { ChartCanvas } from '../drawing/chart-canvas.js';
import { distinctLabels, LABEL_WIDTH } from '../drawing/labels.js';

const SHORTEST_DRAG_PIXELS = 8;

/** The canvas, with dragging and keys. Emits `zoom` with a range, and `drawn` with its columns. */
@define('pipsum-plot')
export class Plot extends Component {
  static override styles = [
    Component.styles,
    ChartCanvas.styles,
    css`
      .frame {
        height: 100%;
        border-radius: 4px;
      }
      .selection {
        position: absolute;
        inset-block: 0;
        background: var(--accent);
        opacity: 0.15;
        pointer-events: none;
      }
    `,
  ];

  @property({ attribute: false }) series: Series[] = [];
  @property({ attribute: false }) settings: ChartSettings = DEFAULT_SETTINGS;
  @property({ type: Boolean }) zoomable = true;
  @state() private drag: { from: number; to: number } | undefined;
  @state() private spoken = '';

  private chanceChart: ChanceChart | undefined;
  private cursor: number | undefined;
  private readonly chartCanvas = new ChartCanvas(this, () => this.draw());

  protected override render(): TemplateResult {
    const { chart } = this.words;
    const names = distinctLabels(this.series, LABEL_WIDTH).join(', ');
    return html`<div
        class="frame"
        role="application"
        tabindex="0"
        aria-label=${chart.describe(chart.titles[this.settings.view], names)}
        ${this.chartCanvas.frameRef}
        @keydown=${this.onKey}
        @blur=${() => this.pointAt(undefined)}
        @pointerdown=${this.onPointerDown}
        @pointermove=${this.onPointerMove}
        @pointerup=${this.onPointerUp}
        @pointercancel=${() => (this.drag = undefined)}
      >
        <canvas aria-hidden="true"></canvas>
        ${this.renderSelection()}
      </div>
      <span class="unseen" role="status">${this.spoken}</span>`;
  }

  protected override updated(changed: PropertyValues): void {
    if (['series', 'settings', 'look', 'words'].some((name) => changed.has(name))) this.draw();
  }

  private renderSelection(): TemplateResult | typeof nothing {
    if (!this.drag) return nothing;
    const { from, to } = this.drag;
    const style = styleMap({ left: `${Math.min(from, to)}px`, width: `${Math.abs(to - from)}px` });
    return html`<div class="selection" style=${style}></div>`;
  }

  private draw(): void {
    this.chartCanvas.draw((pixels) => {
      this.chanceChart = new ChanceChart(
        this.series,
        this.settings,
        pixels,
        new Palette(this),
        this.words,
      );
      return this.chanceChart.configuration();
    });
    this.cursor = undefined;
    if (this.chanceChart) this.emit('drawn', this.chanceChart.columns);
  }

  private readonly onKey = (event: KeyboardEvent): void => {
    const target = movedCursor(event, this.cursor, this.chanceChart?.columns.count ?? 1);
    if (target !== undefined || event.key === 'Escape') this.pointAt(target);
  };

  private pointAt(index: number | undefined): void {
    const { chanceChart } = this;
    if (!chanceChart) return;
    this.cursor = index;
    const active =
      index === undefined ? [] : this.series.map((_, datasetIndex) => ({ datasetIndex, index }));
    this.spoken = active
      .flatMap((point) => chanceChart.describe(point.datasetIndex, point.index))
      .join('; ');
    this.chartCanvas.pointAt(active);
  }

  private xOf(event: PointerEvent): number {
    return event.clientX - this.getBoundingClientRect().left;
  }

  private readonly onPointerDown = (event: PointerEvent): void => {
    // A finger reads the tooltip and scrolls the page; it zooms with the buttons.
    if (!this.zoomable || event.pointerType === 'touch' || event.button !== 0) return;
    (event.target as Element).setPointerCapture(event.pointerId);
    this.drag = { from: this.xOf(event), to: this.xOf(event) };
  };

  private readonly onPointerMove = (event: PointerEvent): void => {
    if (this.drag) this.drag = { ...this.drag, to: this.xOf(event) };
  };

  private readonly onPointerUp = (): void => {
    const { drag, chanceChart } = this;
    const axis = this.chartCanvas.chart?.scales.x;
    this.drag = undefined;
    if (!drag || !chanceChart || !axis || Math.abs(drag.to - drag.from) < SHORTEST_DRAG_PIXELS)
      return;
    const totalsAt = (pixel: number) => {
      const column = Math.round(axis.getValueForPixel(pixel) ?? 0);
      return totalsOf(
        chanceChart.columns,
        Math.max(0, Math.min(column, chanceChart.columns.count - 1)),
      );
    };
    const [left, right] = [Math.min(drag.from, drag.to), Math.max(drag.from, drag.to)];
    this.emit('zoom', { low: totalsAt(left).low, high: totalsAt(right).high });
  };
}
