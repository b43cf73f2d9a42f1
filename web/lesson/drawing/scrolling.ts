import type { Diagram } from '../walkthroughs/walkthrough.js';
import type { Rect } from './display-list.js';

export const EDGES = ['left', 'right', 'top', 'bottom'] as const;

// Kept clear around the cells in use, for the arrows that show there is more to scroll to.
const MARGIN = 14;

/** Along one direction, the least scrolling that shows a stretch, if that fits. */
function scrollToShow(
  scroll: number,
  { seen, covered }: { seen: number; covered: number },
  [start, length]: [number, number],
): number {
  const margin = Math.min(MARGIN, (seen - covered - length) / 2);
  if (margin < 0) return scroll;
  return Math.min(Math.max(scroll, start + length + margin - seen), start - covered - margin);
}

/**
 * Scrolls `view` as little as possible to show the diagram's focus, skipping rectangles that cannot
 * fit.
 */
export function viewOnFocus(diagram: Diagram, view: Rect): Rect {
  const { left = 0, top = 0 } = diagram.stickyMargins ?? {};
  let { x, y } = view;
  for (const rect of [...diagram.focus].reverse()) {
    x = scrollToShow(x, { seen: view.width, covered: left }, [rect.x, rect.width]);
    y = scrollToShow(y, { seen: view.height, covered: top }, [rect.y, rect.height]);
  }
  return {
    ...view,
    x: Math.max(0, Math.min(x, diagram.width - view.width)),
    y: Math.max(0, Math.min(y, diagram.height - view.height)),
  };
}

export function edgesWithMore(diagram: Diagram, view: Rect): (typeof EDGES)[number][] {
  const beyond = {
    left: view.x,
    right: diagram.width - view.x - view.width,
    top: view.y,
    bottom: diagram.height - view.y - view.height,
  };
  // Scroll positions are fractions of a pixel on dense screens.
  return EDGES.filter((edge) => beyond[edge] > 1);
}
