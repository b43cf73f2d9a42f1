import type { Palette } from '../../ui/palette.js';
import type { DisplayList, Shape, Tone } from './display-list.js';

interface ToneStyle {
  fill?: string;
  stroke?: string;
  text: string;
  weight?: number;
  dashed?: boolean;
}

const TONE_STYLES: Record<Tone, ToneStyle> = {
  empty: { stroke: '--line', text: '--muted' },
  filled: { fill: '--sunken', stroke: '--outline', text: '--text' },
  faded: { stroke: '--line', text: '--muted' },
  absent: { stroke: '--outline', text: '--muted', dashed: true },
  feeder: { fill: '--accent-wash', stroke: '--accent', text: '--text', weight: 1.5 },
  source: { fill: '--accent-wash', stroke: '--accent', text: '--text', weight: 3 },
  current: { fill: '--accent', stroke: '--accent', text: '--on-accent', weight: 3 },
  stale: { fill: '--notice-wash', stroke: '--notice', text: '--notice', weight: 1.5, dashed: true },
  wrong: { fill: '--danger-wash', stroke: '--danger', text: '--danger', weight: 3 },
  right: { fill: '--good-wash', stroke: '--good', text: '--good', weight: 1.5 },
  label: { fill: '--surface', text: '--muted' },
};

/** Draws a display list on a canvas, in the theme's colours. */
export class CanvasRenderer {
  private readonly colours = new Map<string, string>();
  private readonly font: string;

  constructor(private readonly palette: Palette) {
    this.font = palette.font;
  }

  /** `travelled` is how far a moving dot has come, from 0 to 1; at 1 there is none. */
  paint(context: CanvasRenderingContext2D, { shapes, view }: DisplayList, travelled = 1): void {
    context.save();
    context.translate(-view.x, -view.y);
    context.fillStyle = this.colour('--surface');
    context.fillRect(view.x, view.y, view.width, view.height);
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    for (const shape of shapes) {
      const look = TONE_STYLES[shape.tone];
      const isThin = shape.is === 'line' || shape.height < 20;
      context.lineWidth = (look.weight ?? 1) * (isThin ? 0.75 : 1);
      context.setLineDash(look.dashed ? [3, 3] : []);
      context.strokeStyle = this.colour(look.stroke ?? look.text);
      context.beginPath();
      if (shape.is === 'box') this.paintBox(context, shape, look);
      else this.paintLine(context, shape, travelled);
    }
    context.restore();
  }

  private paintBox(
    context: CanvasRenderingContext2D,
    box: Shape & { is: 'box' },
    look: ToneStyle,
  ): void {
    const { x, y, width, height, text, round } = box;
    context.roundRect(x, y, width, height, round ? height : Math.min(5, width / 4, height / 4));
    if (look.fill) {
      context.fillStyle = this.colour(look.fill);
      context.fill();
    }
    if (look.stroke) context.stroke();
    if (!text) return;
    const size = width < 24 || height < 14 ? 11 : height < 24 ? 12 : 13;
    context.font = `${(look.weight ?? 1) > 2 ? 700 : 400} ${size}px ${this.font}`;
    context.fillStyle = this.colour(look.text);
    context.fillText(text, x + width / 2, y + height / 2 + 1, width - 3);
  }

  private paintLine(
    context: CanvasRenderingContext2D,
    { through, moves }: Shape & { is: 'line' },
    travelled: number,
  ): void {
    for (const { x, y } of through) context.lineTo(x, y);
    context.stroke();
    const [from, to] = through;
    if (!moves || !from || !to || travelled >= 1) return;
    context.beginPath();
    context.arc(
      from.x + (to.x - from.x) * travelled,
      from.y + (to.y - from.y) * travelled,
      5,
      0,
      2 * Math.PI,
    );
    context.fillStyle = context.strokeStyle;
    context.fill();
  }

  private colour(property: string): string {
    const colour = this.colours.get(property) ?? this.palette.colour(property);
    this.colours.set(property, colour);
    return colour;
  }
}
