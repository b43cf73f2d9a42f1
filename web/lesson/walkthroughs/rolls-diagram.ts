import { range, ticks } from 'd3-array';
import type { Rect } from '../drawing/display-list.js';
import type { WalkthroughFrame } from './walkthrough.js';

export const LOWEST_OF_TWO = 2;

const LABELS = { width: 40, height: 22 };
const LARGEST_CELL = { width: 46, height: 33 };

// Smaller cells have no room for their totals, and the smallest none for an outline.
const SMALLEST_WITH_TEXT = { width: 20, height: 15 };
const SMALLEST_OUTLINED = 8;

/** Every roll of two dice, with those of one total lit. It shrinks to fit, and never scrolls. */
export function rollsDiagram(
  faces: number,
  total: number,
  corner: string,
): WalkthroughFrame['diagram'] {
  return (room) => {
    const [across, down] = (['width', 'height'] as const).map((side) =>
      Math.min(LARGEST_CELL[side], (room[side] - LABELS[side] - 3) / faces),
    ) as [number, number];
    const smaller = Math.min(across, down);
    const hasText = across >= SMALLEST_WITH_TEXT.width && down >= SMALLEST_WITH_TEXT.height;
    const isOutlined = smaller >= SMALLEST_OUTLINED;
    const gap = hasText ? 3 : Number(isOutlined);
    const cell = (row: number, column: number): Rect => ({
      x: LABELS.width + column * across + gap,
      y: LABELS.height + row * down + gap,
      width: across - gap,
      height: down - gap,
    });
    const all = { x: LABELS.width, y: LABELS.height, width: faces * across, height: faces * down };
    return {
      width: Math.floor(all.x + all.width + 3),
      height: Math.floor(all.y + all.height + 3),
      focus: [],
      draw(displayList) {
        displayList.label({ x: 0, y: 0, ...LABELS }, corner);
        for (const face of hasText ? range(1, faces + 1) : ticks(1, faces, 5)) {
          const { x, y, width, height } = cell(face - 1, face - 1);
          const left = Math.min(x + width / 2 - 12, all.x + all.width - 22);
          const top = Math.min(y + height / 2 - 7, all.y + all.height - 12);
          displayList.label({ x: left, y: 2, width: 24, height: 18 }, String(face));
          displayList.label({ x: 0, y: top, width: LABELS.width - 1, height: 14 }, String(face));
        }
        if (!isOutlined) displayList.box(all, 'filled');
        for (const row of range(faces)) {
          for (const column of range(faces)) {
            const sum = row + column + LOWEST_OF_TWO;
            if (sum !== total && !isOutlined) continue;
            displayList.box(cell(row, column), sum === total ? 'current' : 'filled', {
              text: hasText ? String(sum) : undefined,
              id: `${row},${column}`,
            });
          }
        }
      },
      stepAt({ x, y }) {
        const place = [Math.floor((y - all.y) / down), Math.floor((x - all.x) / across)] as const;
        return place.every((at) => at >= 0 && at < faces) ? place[0] + place[1] : undefined;
      },
    };
  };
}
