import { css, html, type PropertyValues, type TemplateResult } from 'lit';
import { property, query } from 'lit/decorators.js';
import { Component } from '../../ui/component.js';
import { define } from '../../ui/define.js';
import { DensityWatcher } from '../../ui/density.js';
import { icon } from '../../ui/icons.js';
import { Palette } from '../../ui/palette.js';
import { LessonComponent } from '../chapter/lesson-component.js';
import { CanvasRenderer } from '../drawing/canvas-renderer.js';
import { DisplayList, type Rect } from '../drawing/display-list.js';
import { EDGES, edgesWithMore, viewOnFocus } from '../drawing/scrolling.js';
import type { AvailableSize, Diagram, WalkthroughFrame } from '../walkthroughs/walkthrough.js';

const TRAVEL_MS = 220;
const KEY_SCROLL = 60;

/**
 * Shows a step's diagram. However large that is, only the part in view is drawn, on a canvas that
 * stays put inside the scrolling area. Emits `pick` with a step.
 */
@define('pipsum-stage')
export class DiagramView extends LessonComponent {
  static override styles = [
    Component.styles,
    css`
      .window {
        position: relative;
      }
      .scroller {
        /* The rest of the screen is for the buttons and the sentence. */
        max-height: clamp(240px, 100svh - 256px, var(--tallest-picture, 540px));
        overflow: auto;
        border-radius: 4px;
      }
      .extent {
        /* The canvas keeps its old size until it is painted, and must not bring in scroll bars. */
        overflow: clip;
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
      .small {
        margin-bottom: 4px;
      }
      .more {
        position: absolute;
        inset: 0;
        display: grid;
        place-content: center;
        background: color-mix(in srgb, var(--accent) 22%, transparent);
        color: var(--accent);
        pointer-events: none;
      }
      .more.left,
      .more.right {
        width: 8px;
      }
      .more.top,
      .more.bottom {
        height: 8px;
      }
      .more.right {
        left: auto;
      }
      .more.bottom {
        top: auto;
      }
      .more svg.icon {
        width: 16px;
        height: 16px;
        border-radius: 50%;
        background: var(--accent);
        color: var(--on-accent);
      }
      .more.top svg,
      .more.bottom svg {
        rotate: 90deg;
      }
    `,
  ];

  @property({ attribute: false }) frame: WalkthroughFrame | undefined;
  @query('.scroller') private scroller!: HTMLElement;
  @query('.extent') private extent!: HTMLElement;
  @query('canvas') private canvas!: HTMLCanvasElement;

  /** What is on the canvas now. */
  displayList: DisplayList | undefined;
  private diagram: Diagram | undefined;
  private renderer: CanvasRenderer | undefined;
  private shownAt = -Infinity;
  private travelEnd = 0;
  private animation = 0;
  private room = { width: 0, height: 0 };
  private readonly observer = new ResizeObserver(() => {
    // In the next frame, since laying out changes the size that is being observed.
    requestAnimationFrame(this.onResize);
  });

  constructor() {
    super();
    new DensityWatcher(this, () => this.paint());
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.observer.observe(this);
    addEventListener('resize', this.onResize);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.observer.disconnect();
    removeEventListener('resize', this.onResize);
    cancelAnimationFrame(this.animation);
  }

  protected override render(): TemplateResult {
    const { player } = this.lesson;
    return html`<p class="small turned" hidden>${player.turned}</p>
      <p class="small scrolls for-mouse" hidden>${player.scrolls}</p>
      <div class="window">
        <div
          class="scroller"
          role="application"
          aria-label=${player.picture}
          tabindex="0"
          @scroll=${() => this.paint()}
          @keydown=${this.onKey}
        >
          <div class="extent"><canvas aria-hidden="true" @click=${this.onClick}></canvas></div>
        </div>
        ${EDGES.map((edge, i) => html`<div class="more ${edge}" hidden>${icon(i % 2 === 0 ? 'left' : 'right')}</div>`)}
      </div>`;
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has('look')) this.renderer = undefined;
    if (!changed.has('frame') && !changed.has('look')) return;
    const now = performance.now();
    // The moving dot is not animated when steps come too fast for it to arrive.
    const travels =
      now - this.shownAt > TRAVEL_MS / 2 && !matchMedia('(prefers-reduced-motion: reduce)').matches;
    this.shownAt = now;
    this.travelEnd = travels ? now + TRAVEL_MS : 0;
    this.layOut();
  }

  private measureRoom(): AvailableSize {
    const height = this.hasUpdated ? parseFloat(getComputedStyle(this.scroller).maxHeight) : 0;
    return { width: this.clientWidth, height };
  }

  private layOut(): void {
    const { scroller, extent, frame } = this;
    this.room = this.measureRoom();
    this.diagram = undefined;
    if (!frame || this.room.width === 0) return;
    const fit = (width: number): Diagram => {
      const diagram = frame.diagram({ ...this.room, width });
      Object.assign(extent.style, { width: `${diagram.width}px`, height: `${diagram.height}px` });
      return diagram;
    };
    const before = { x: scroller.scrollLeft, y: scroller.scrollTop };
    let diagram = fit(this.room.width);
    // A scroll bar has taken some of the width.
    if (scroller.clientWidth < this.room.width) diagram = fit(scroller.clientWidth);
    this.diagram = diagram;
    this.canvas.classList.toggle('picks', 'stepAt' in diagram);
    this.show('.turned', diagram.isTurned ?? false);
    const { x, y } = viewOnFocus(diagram, { ...this.view(), ...before });
    scroller.scrollTo(x, y);
    this.paint();
  }

  private view(): Rect {
    const { scrollLeft: x, scrollTop: y, clientWidth, clientHeight } = this.scroller;
    const { width = 0, height = 0 } = this.diagram ?? {};
    return { x, y, width: Math.min(width, clientWidth), height: Math.min(height, clientHeight) };
  }

  private paint(): void {
    const { canvas, diagram } = this;
    const context = canvas.getContext('2d');
    if (!diagram || !context) return;
    const displayList = (this.displayList = new DisplayList(this.view()));
    diagram.draw(displayList);
    const more = edgesWithMore(diagram, displayList.view);
    for (const edge of EDGES) this.show(`.more.${edge}`, more.includes(edge));
    this.show('.scrolls', more.length > 0);

    const { width, height } = displayList.view;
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
    (this.renderer ??= new CanvasRenderer(new Palette(this))).paint(
      context,
      displayList,
      travelled,
    );

    cancelAnimationFrame(this.animation);
    const isMoving =
      travelled < 1 && displayList.shapes.some((shape) => shape.is === 'line' && shape.moves);
    if (isMoving) this.animation = requestAnimationFrame(() => this.paint());
  }

  private show(selector: string, isShown: boolean): void {
    this.renderRoot.querySelector(selector)?.toggleAttribute('hidden', !isShown);
  }

  private readonly onResize = (): void => {
    const { width, height } = this.measureRoom();
    if (width !== this.room.width || height !== this.room.height) this.layOut();
  };

  // Shift with Left or Right scrolls sideways. Without Shift they step, and the browser handles Up
  // and Down.
  private readonly onKey = (event: KeyboardEvent): void => {
    const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!event.shiftKey || !direction) return;
    event.preventDefault();
    this.scroller.scrollLeft += direction * KEY_SCROLL;
  };

  private readonly onClick = ({ offsetX, offsetY }: MouseEvent): void => {
    const { x, y } = this.view();
    const step = this.diagram?.stepAt?.({ x: x + offsetX, y: y + offsetY });
    if (step !== undefined) this.emit('pick', step);
  };
}
