import { getRelativePosition } from 'chart.js/helpers';
import { css, html, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { PICTURE_WORDS } from '../../i18n/picture-words.js';
import { sentences } from '../../i18n/text.js';
import { Component } from '../../ui/component.js';
import { movedCursor } from '../../ui/cursor.js';
import { define } from '../../ui/define.js';
import { Palette } from '../../ui/palette.js';
import { writeMember } from '../data/members.js';
import { ChartCanvas } from '../drawing/chart-canvas.js';
import { distinctLabels, LABEL_WIDTH } from '../drawing/labels.js';
import { configurationOf, type Drawing, type Picture } from './picture.js';

/** A picture's canvas, read by mouse or keys. Emits `member` with the values of one that is picked. */
@define('pipsum-picture')
export class PictureCanvas extends Component {
  static override styles = [
    Component.styles,
    ChartCanvas.styles,
    css`
      :host {
        position: relative;
      }
      .frame {
        position: absolute;
        inset: 0;
        border-radius: 4px;
      }
      .opens {
        cursor: pointer;
      }
    `,
  ];

  @property({ attribute: false }) picture!: Picture;
  @state() private spoken = '';

  private drawing: Drawing | undefined;
  private cursor: number | undefined;
  private readonly chartCanvas = new ChartCanvas(this, () => this.draw());

  /** Points at the member that was opened last. */
  override focus(): void {
    this.renderRoot.querySelector<HTMLElement>('.frame')?.focus();
    const [paging] = this.picture.pagings;
    if (paging) this.pointAt(paging.index - paging.first);
  }

  draw(): void {
    this.chartCanvas.draw((pixels) => {
      const palette = new Palette(this);
      this.drawing = this.picture.draw(pixels, palette);
      return configurationOf(this.drawing, palette);
    });
    this.cursor = undefined;
  }

  protected override render(): TemplateResult {
    const { describe, enterOpens } = PICTURE_WORDS[this.words.locale];
    const { title, series } = this.picture;
    const opens = series.some(({ sweep }) => sweep);
    const label = describe(title, distinctLabels(series, LABEL_WIDTH).join(', '));
    return html`<div
        class=${opens ? 'frame opens' : 'frame'}
        role="application"
        tabindex="0"
        aria-label=${sentences(label, opens ? enterOpens : '')}
        ${this.chartCanvas.frameRef}
        @keydown=${this.onKey}
        @blur=${() => this.pointAt(undefined)}
        @click=${this.onClick}
      >
        <canvas aria-hidden="true"></canvas>
      </div>
      <span class="unseen" role="status">${this.spoken}</span>`;
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has('picture') || changed.has('look')) this.draw();
  }

  private readonly onKey = (event: KeyboardEvent): void => {
    const { drawing, cursor } = this;
    if (event.key === 'Enter' && cursor !== undefined) {
      // Or the key would go on to press the button that takes the focus.
      event.preventDefault();
      this.open(cursor);
    }
    const target = movedCursor(
      event,
      cursor,
      drawing?.datasets[0]?.data.length ?? 1,
      drawing?.across,
    );
    if (target !== undefined || event.key === 'Escape') this.pointAt(target);
  };

  private readonly onClick = (event: MouseEvent): void => {
    const { chart } = this.chartCanvas;
    if (!chart) return;
    const { x, y } = getRelativePosition(event, chart);
    // Anywhere in a member's column or on its label, but not on the legend.
    if (y >= chart.chartArea.top) this.open(Math.round(chart.scales.x?.getValueForPixel(x) ?? -1));
  };

  private open(index: number): void {
    const member = this.drawing?.memberAt?.(index);
    const [paging] = this.picture.pagings;
    if (!member || !paging) return;
    paging.index = paging.first + index;
    this.emit('member', writeMember(member));
  }

  private pointAt(index: number | undefined): void {
    const { drawing } = this;
    if (!drawing) return;
    this.cursor = index;
    const active =
      index === undefined
        ? []
        : drawing.datasets.map((_, datasetIndex) => ({ datasetIndex, index }));
    const lines = active.flatMap((point) => drawing.linesAt(point.datasetIndex, point.index));
    this.spoken = index === undefined ? '' : [drawing.titleAt(index), ...lines].join('; ');
    this.chartCanvas.pointAt(active);
  }
}
