import { bisectRight, group, range } from 'd3-array';
import type { DisplayList, Rect, Tone } from '../drawing/display-list.js';
import type { TracedRun } from './walkthrough.js';

/** The calls with the same number of dice fixed, in the order in which they are made. */
interface Level {
  madeAt: number[];
  totals: number[];
}

/** Calls that have the same dice left and the same total, and so do the same work. */
export interface RepeatedCalls {
  depth: number;
  total: number;
  positions: number[];
}

const NODE = 24;
const LABELS = 56;

// Calls closer than this get no circle, and closer than a few pixels no mark of their own.
const SMALLEST_CIRCLE = 15;
const SMALLEST_TICK = 2.5;

// On a phone the tally wraps, and needs the height.
const levelHeight = (width: number): number => (width < 480 ? 42 : 54);

/** The recursion's calls, read from its trace. The whole tree always fits the width. */
export class CallTree {
  readonly repeats: RepeatedCalls[];
  private readonly levels: Level[];

  constructor(private readonly tracedRun: TracedRun) {
    const { trace, dice } = tracedRun;
    this.levels = range(dice + 1).map((depth) =>
      depth === 0 ? { madeAt: [0], totals: [0] } : { madeAt: [], totals: [] },
    );
    trace.steps.forEach(({ name, k: left, total, face }, step) => {
      const level = name === 'fix' ? this.levels[dice - left + 1] : undefined;
      level?.madeAt.push(step);
      level?.totals.push(total + face);
    });
    // The last level's calls only tally, so they count as repeats only where there are no others.
    const levels = this.levels.slice(0, dice > 2 ? dice : undefined);
    this.repeats = levels.flatMap(({ totals }, depth) =>
      [...group(totals.keys(), (position) => totals[position] ?? 0)]
        .filter(([, positions]) => positions.length > 1)
        .map(([total, positions]) => ({ depth, total, positions })),
    );
  }

  heightIn(width: number): number {
    return (this.levels.length - 1) * levelHeight(width) + NODE + 14;
  }

  /** The position, level by level, of the calls that are running at a step. */
  pathAt(step: number, depth: number): number[] {
    return this.levels.slice(0, depth + 1).map(({ madeAt }) => bisectRight(madeAt, step) - 1);
  }

  totalAt(depth: number, position: number): number {
    return this.levels[depth]?.totals[position] ?? 0;
  }

  node(view: Rect, depth: number, position: number, size = NODE): Rect {
    const x = view.x + LABELS + (position + 0.5) * this.spacing(view, depth);
    return {
      x: x - size / 2,
      y: depth * levelHeight(view.width) + 4 + (NODE - size) / 2,
      width: size,
      height: size,
    };
  }

  drawMade(displayList: DisplayList, step: number): void {
    const { view } = displayList;
    const { dice, faces, words } = this.tracedRun;
    this.levels.forEach(({ madeAt }, depth) => {
      const y = depth * levelHeight(view.width) + 4;
      if (y + NODE < view.y || y - levelHeight(view.width) > view.y + view.height) return;
      displayList.label(
        { x: view.x, y, width: LABELS - 10, height: NODE },
        words.labels.left(dice - depth),
      );
      const made = bisectRight(madeAt, step);
      const spacing = this.spacing(view, depth);
      if (spacing < SMALLEST_TICK) {
        if (made > 0)
          displayList.box(
            { x: view.x + LABELS, y: y + 8, width: made * spacing, height: 8 },
            'filled',
          );
        return;
      }
      for (let position = 0; position < made; position++) {
        const node = this.drawNode(displayList, depth, position, 'filled');
        const parent =
          depth > 0 &&
          this.node(view, depth - 1, Math.floor(position / faces), this.sizeAt(view, depth - 1));
        if (parent) displayList.link(parent, node, spacing < SMALLEST_CIRCLE ? 'empty' : 'filled');
      }
    });
  }

  drawPath(displayList: DisplayList, path: number[]): void {
    const nodes = path.map((position, depth) => this.node(displayList.view, depth, position));
    nodes.forEach((node, depth) => {
      const isLast = depth === path.length - 1;
      const parent = nodes[depth - 1];
      if (parent) displayList.link(parent, node, isLast ? 'source' : 'feeder');
      displayList.box(node, isLast ? 'current' : 'feeder', {
        round: true,
        text: String(this.totalAt(depth, path[depth] ?? 0)),
      });
    });
  }

  /** Lights the calls, and under each the stretch of rolls that it counts. */
  drawRepeat(displayList: DisplayList, { depth, positions }: RepeatedCalls): void {
    const { view } = displayList;
    const spacing = this.spacing(view, depth);
    const { dice } = this.tracedRun;
    for (const position of positions) {
      const node = this.drawNode(displayList, depth, position, 'current');
      if (depth === dice) continue;
      const rolls = {
        x: view.x + LABELS + position * spacing,
        y: dice * levelHeight(view.width) + 8,
        width: spacing,
        height: 16,
      };
      displayList.link(node, rolls, 'feeder');
      displayList.box(rolls, 'feeder');
    }
  }

  private drawNode(displayList: DisplayList, depth: number, position: number, tone: Tone): Rect {
    const size = this.sizeAt(displayList.view, depth);
    const text = size >= SMALLEST_CIRCLE - 1 ? String(this.totalAt(depth, position)) : undefined;
    // A lit total is bold, and needs the whole circle.
    const node = this.node(
      displayList.view,
      depth,
      position,
      text && tone === 'current' ? NODE : size,
    );
    displayList.box(node, tone, { round: true, text, id: `call ${depth},${position}` });
    return node;
  }

  private sizeAt(view: Rect, depth: number): number {
    return Math.max(2, Math.min(NODE, this.spacing(view, depth) - 1));
  }

  private spacing(view: Rect, depth: number): number {
    return (view.width - LABELS - NODE / 2) / this.tracedRun.faces ** depth;
  }
}
