export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface CanvasPoint {
  x: number;
  y: number;
}

/** A shape's role, which sets its style. Tones differ in outline or weight as well as in colour. */
export type Tone =
  | 'empty'
  | 'filled'
  | 'faded'
  | 'absent'
  | 'feeder'
  | 'source'
  | 'current'
  | 'stale'
  | 'wrong'
  | 'right'
  | 'label';

export type Shape =
  | ({ is: 'box'; tone: Tone; text?: string; round?: boolean; id?: string } & Rect)
  | { is: 'line'; tone: Tone; through: CanvasPoint[]; moves?: boolean };

/**
 * A diagram as a list of plain shapes, so that the screen, a saved image and a test all see the
 * same thing.
 */
export class DisplayList {
  readonly shapes: Shape[] = [];

  /** `view` is the visible rectangle; a diagram need draw nothing outside it. */
  constructor(readonly view: Rect) {}

  box(rect: Rect, tone: Tone, more: { text?: string; round?: boolean; id?: string } = {}): void {
    this.shapes.push({ is: 'box', ...rect, tone, ...more });
  }

  label(rect: Rect, text: string): void {
    this.box(rect, 'label', { text });
  }

  line(tone: Tone, through: CanvasPoint[], moves = false): void {
    this.shapes.push({ is: 'line', tone, through, moves });
  }

  /** Joins the facing edges of two boxes. A dot travels along the line that is a `source`. */
  link(from: Rect, to: Rect, tone: Tone, sideways = false): void {
    const edge = ({ x, y, width, height }: Rect, other: Rect): CanvasPoint =>
      sideways
        ? { x: x < other.x ? x + width : x, y: y + height / 2 }
        : { x: x + width / 2, y: y < other.y ? y + height : y };
    this.line(tone, [edge(from, to), edge(to, from)], tone === 'source');
  }
}

export function boundingBox(...rects: Rect[]): Rect {
  const [x, y] = [
    Math.min(...rects.map((rect) => rect.x)),
    Math.min(...rects.map((rect) => rect.y)),
  ];
  return {
    x,
    y,
    width: Math.max(...rects.map((rect) => rect.x + rect.width)) - x,
    height: Math.max(...rects.map((rect) => rect.y + rect.height)) - y,
  };
}
