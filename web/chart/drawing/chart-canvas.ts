import type { ActiveDataPoint, ChartConfiguration } from 'chart.js';
import { css, type ReactiveController, type ReactiveControllerHost } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { DensityWatcher } from '../../ui/density.js';
import { Chart } from './chart-js.js';

/** Owns a Chart.js chart, and keeps it sized to its frame while the component is connected. */
export class ChartCanvas implements ReactiveController {
  /**
   * The canvas fills its frame without affecting the frame's size, which the component must set.
   */
  static readonly styles = css`
    .frame {
      position: relative;
      overflow: hidden;
    }
    .frame canvas {
      position: absolute;
      inset: 0;
    }
    @media print {
      .frame canvas {
        width: 100% !important;
        height: 100% !important;
        object-fit: contain;
      }
    }
  `;

  chart: Chart | undefined;
  private frame: Element | undefined;
  private size = { width: 0, height: 0 };
  private readonly observer = new ResizeObserver(() => {
    if (
      this.frame?.clientWidth !== this.size.width ||
      this.frame.clientHeight !== this.size.height
    ) {
      this.onResize();
    }
  });

  constructor(
    host: ReactiveControllerHost,
    private readonly onResize: () => void,
  ) {
    host.addController(this);
    new DensityWatcher(host, onResize);
  }

  private readonly attach = (frame: Element | undefined): void => {
    this.hostDisconnected();
    this.frame = frame;
    this.hostConnected();
  };

  /** For the element that holds the canvas, and whose size it takes. */
  readonly frameRef = ref(this.attach);

  hostConnected(): void {
    if (this.frame) this.observer.observe(this.frame);
  }

  hostDisconnected(): void {
    this.observer.disconnect();
    this.chart?.destroy();
    this.chart = undefined;
    this.size = { width: 0, height: 0 };
  }

  /** Shows the tooltip of these points, as if the mouse were on them. */
  pointAt(active: ActiveDataPoint[]): void {
    this.chart?.setActiveElements(active);
    this.chart?.tooltip?.setActiveElements(active, { x: 0, y: 0 });
    this.chart?.render();
  }

  /** Does nothing while the frame is hidden; it asks for a new drawing when it appears. */
  draw(configure: (pixels: number) => object): void {
    const canvas = this.frame?.querySelector('canvas');
    if (!this.frame?.isConnected || !canvas || this.frame.clientWidth === 0) return;
    const { clientWidth: width, clientHeight: height } = this.frame;
    const drawing = configure(width) as ChartConfiguration;
    const options = { ...drawing.options, maintainAspectRatio: false };
    const isResized =
      width !== this.size.width ||
      height !== this.size.height ||
      this.chart?.currentDevicePixelRatio !== devicePixelRatio;
    this.size = { width, height };
    if (!this.chart) {
      this.chart = new Chart(Object.assign(canvas, this.size), { ...drawing, options });
      return;
    }
    this.chart.tooltip?.setActiveElements([], { x: 0, y: 0 });
    this.chart.data = drawing.data;
    this.chart.options = options;
    if (isResized) this.chart.resize(width, height);
    this.chart.update();
  }
}
