export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Spot {
  x: number;
  y: number;
}

/** What a shape means. Each has an outline or weight of its own, as well as a colour. */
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
  | { is: 'line'; tone: Tone; through: Spot[]; moves?: boolean };

/** One picture as plain shapes, so that the screen, a saved file and a test all see the same thing. */
export class Scene {
  readonly shapes: Shape[] = [];

  /** `view` is the part that can be seen; a picture need draw nothing outside it. */
  constructor(readonly view: Rect) {}

  box(rect: Rect, tone: Tone, more: { text?: string; round?: boolean; id?: string } = {}): void {
    this.shapes.push({ is: 'box', ...rect, tone, ...more });
  }

  label(rect: Rect, text: string): void {
    this.box(rect, 'label', { text });
  }

  line(tone: Tone, through: Spot[], moves = false): void {
    this.shapes.push({ is: 'line', tone, through, moves });
  }

  /** From one box to another in a different row. A dot travels along the one that is a `source`. */
  link(from: Rect, to: Rect, tone: Tone): void {
    const edge = (rect: Rect, bottom: boolean): Spot => ({
      x: rect.x + rect.width / 2,
      y: rect.y + (bottom ? rect.height : 0),
    });
    this.line(tone, [edge(from, from.y < to.y), edge(to, from.y > to.y)], tone === 'source');
  }
}

export const contains = (rect: Rect, { x, y }: Spot): boolean =>
  x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;

export function around(...rects: Rect[]): Rect {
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
