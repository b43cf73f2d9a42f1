import { toPng } from '../../ui/image-file.js';
import type { Palette } from '../../ui/palette.js';
import { wrapText } from '../../ui/wrap.js';
import type { WalkthroughFrame } from '../walkthroughs/walkthrough.js';
import { CanvasRenderer } from './canvas-renderer.js';
import { DisplayList } from './display-list.js';

const SCALE = 2;
const PADDING = 24;
const LINE_HEIGHT = 24;
const ROOM = { width: 860, height: 720 };

// A larger diagram is cropped around its current cell.
const LARGEST = { width: 2400, height: 1600 };

/** One step as a PNG, with its title above and its sentence below. */
export function snapshotOf(
  frame: WalkthroughFrame,
  title: string,
  palette: Palette,
): Promise<Blob> {
  const diagram = frame.diagram(ROOM);
  const [focus] = diagram.focus;
  const [width, height] = [
    Math.min(diagram.width, LARGEST.width),
    Math.min(diagram.height, LARGEST.height),
  ];
  const centred = (at: number | undefined, seen: number, all: number): number =>
    Math.max(0, Math.min((at ?? 0) - seen / 2, all - seen));
  const displayList = new DisplayList({
    x: centred(focus?.x, width, diagram.width),
    y: centred(focus?.y, height, diagram.height),
    width,
    height,
  });
  diagram.draw(displayList);

  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d');
  if (!context) throw new Error('There is no canvas to draw on.');
  const font = `16px ${palette.font}`;
  context.font = font;
  const textWidth = Math.max(width, ROOM.width);
  const lines = wrapText(context, frame.sentence, textWidth);
  const top = PADDING + 1.5 * LINE_HEIGHT;
  canvas.width = SCALE * (textWidth + 2 * PADDING);
  canvas.height = SCALE * (top + height + (lines.length + 0.5) * LINE_HEIGHT + PADDING);
  context.fillStyle = palette.colour('--surface');
  context.fillRect(0, 0, canvas.width, canvas.height);

  context.setTransform(SCALE, 0, 0, SCALE, SCALE * PADDING, SCALE * top);
  context.fillStyle = palette.colour('--text');
  context.font = `700 ${font}`;
  context.fillText(title, 0, -LINE_HEIGHT);
  context.font = font;
  lines.forEach((line, i) => context.fillText(line, 0, height + (i + 1.3) * LINE_HEIGHT));
  context.rect(0, 0, width, height);
  context.clip();
  new CanvasRenderer(palette).paint(context, displayList);
  return toPng(canvas);
}
