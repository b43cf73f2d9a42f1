import { css, html, type PropertyValues, type TemplateResult } from 'lit';
import { property, query } from 'lit/decorators.js';
import { define } from '../ui/define.js';
import { DensityWatcher } from '../ui/density.js';
import { Palette } from '../ui/palette.js';
import { Part } from '../ui/part.js';
import { Painter } from './painter.js';
import { type Rect, Scene } from './scene.js';
import type { Frame, Picture } from './story.js';

const TALLEST = 400;
const TRAVEL_MS = 220;

// The labels that stay in view cover this much of the left and the top.
const MARGIN = { before: 72, after: 12 };

/** The least scrolling that shows `start` to `start + length`, if that fits. */
function scrollToShow(scroll: number, seen: number, start: number, length: number): number {
  if (Number.isNaN(start) || length > seen - MARGIN.before - MARGIN.after) return scroll;
  return Math.min(Math.max(scroll, start + length + MARGIN.after - seen), start - MARGIN.before);
}

/**
 * Shows a step's picture. However large that is, only the part in view is drawn, on a canvas that
 * stays put inside the scrolling area. Emits `pick` with a step.
 */
@define('pipsum-stage')
export class Stage extends Part {
  static override styles = [
    Part.styles,
    css`
      .scroller {
        max-height: ${TALLEST}px;
        overflow: auto;
        border-radius: 4px;
      }
      canvas {
        position: sticky;
        top: 0;
        left: 0;
        display: block;
      }
      .picks {
        cursor: pointer;
      }
    `,
  ];

  @property({ attribute: false }) frame: Frame | undefined;
  @property() label = '';
  @query('.scroller') private scroller!: HTMLElement;
  @query('.extent') private extent!: HTMLElement;
  @query('canvas') private canvas!: HTMLCanvasElement;

  /** What is on the canvas now. */
  scene: Scene | undefined;
  private picture: Picture | undefined;
  private painter: Painter | undefined;
  private shownAt = -Infinity;
  private travelEnd = 0;
  private animation = 0;
  private laidOutFor = 0;
  private readonly observer = new ResizeObserver(() => {
    // In the next frame, since laying out changes the size that is being observed.
    if (this.clientWidth !== this.laidOutFor) requestAnimationFrame(() => this.layOut());
  });

  constructor() {
    super();
    new DensityWatcher(this, () => this.paint());
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.observer.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.observer.disconnect();
    cancelAnimationFrame(this.animation);
  }

  protected override render(): TemplateResult {
    return html`<div
      class="scroller"
      role="application"
      aria-label=${this.label}
      tabindex="0"
      @scroll=${() => this.paint()}
    >
      <div class="extent"><canvas aria-hidden="true" @click=${this.onClick}></canvas></div>
    </div>`;
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has('look')) this.painter = undefined;
    if (!changed.has('frame') && !changed.has('look')) return;
    const now = performance.now();
    // A dot needs time to arrive, which steps in quick succession do not leave it.
    const travels =
      now - this.shownAt > TRAVEL_MS / 2 && !matchMedia('(prefers-reduced-motion: reduce)').matches;
    this.shownAt = now;
    this.travelEnd = travels ? now + TRAVEL_MS : 0;
    this.layOut();
  }

  private layOut(): void {
    const { scroller, extent } = this;
    this.laidOutFor = this.clientWidth;
    this.picture = this.laidOutFor > 0 ? this.frame?.picture(scroller.clientWidth) : undefined;
    if (!this.picture) return;
    const { width, height, focus } = this.picture;
    Object.assign(extent.style, { width: `${width}px`, height: `${height}px` });
    this.canvas.classList.toggle('picks', 'stepAt' in this.picture);
    let { x, y } = this.view();
    for (const rect of [...focus].reverse()) {
      x = scrollToShow(x, scroller.clientWidth, rect.x, rect.width);
      y = scrollToShow(y, scroller.clientHeight, rect.y, rect.height);
    }
    scroller.scrollTo(x, y);
    this.paint();
  }

  private view(): Rect {
    const { scrollLeft: x, scrollTop: y, clientWidth, clientHeight } = this.scroller;
    const { width = 0, height = 0 } = this.picture ?? {};
    return { x, y, width: Math.min(width, clientWidth), height: Math.min(height, clientHeight) };
  }

  private paint(): void {
    const { canvas, picture } = this;
    const context = canvas.getContext('2d');
    if (!picture || !context) return;
    const scene = (this.scene = new Scene(this.view()));
    picture.draw(scene);

    const { width, height } = scene.view;
    const pixels = {
      width: Math.round(width * devicePixelRatio),
      height: Math.round(height * devicePixelRatio),
    };
    if (canvas.width !== pixels.width || canvas.height !== pixels.height) {
      Object.assign(canvas, pixels);
      Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    }
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    const travelled = 1 - (this.travelEnd - performance.now()) / TRAVEL_MS;
    (this.painter ??= new Painter(new Palette(this))).paint(context, scene, travelled);

    cancelAnimationFrame(this.animation);
    const isMoving =
      travelled < 1 && scene.shapes.some((shape) => shape.is === 'line' && shape.moves);
    if (isMoving) this.animation = requestAnimationFrame(() => this.paint());
  }

  private readonly onClick = ({ offsetX, offsetY }: MouseEvent): void => {
    const { x, y } = this.view();
    const step = this.picture?.stepAt?.({ x: x + offsetX, y: y + offsetY });
    if (step !== undefined) this.emit('pick', step);
  };
}
