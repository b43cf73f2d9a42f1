import { bisectRight, cumsum, range, sum } from 'd3-array';
import type { AvailableSize, StickyMargins } from '../walkthroughs/walkthrough.js';
import type { DisplayList, Rect } from './display-list.js';
import { clamp, drawCell, type Grid, type GridContent, type GridPlan } from './grid.js';

const STICKY_MARGINS = { left: 40, top: 22 };
const CHARACTER = 6.7;
const PADDING = 6;
const NARROWEST_CELL = 36;
const LEAST_GAP = 10;
const MOST_SPARE = 110;
const LINE = { lowest: 14, highest: 28, gap: 2 };
const LOWEST_CELL = 13;

// For the outline of the last cells.
const EDGE = 2;

/** A table on its side: totals run down, so its width depends only on the number of rows. */
export class TurnedGrid implements Grid {
  readonly width: number;
  readonly height: number;
  readonly stickyMargins: StickyMargins = STICKY_MARGINS;
  /** Where each row starts, and where one more would. */
  private readonly starts: number[];
  private readonly gap: number;
  private readonly line: number;

  constructor(
    private readonly plan: GridPlan,
    room: AvailableSize,
  ) {
    const { rows, columns } = plan;
    const needed = range(rows).map((row) =>
      Math.max(NARROWEST_CELL, Math.ceil(CHARACTER * plan.characters(row)) + PADDING),
    );
    const free = room.width - STICKY_MARGINS.left - sum(needed);
    const spare = clamp(Math.floor(free / rows), LEAST_GAP, MOST_SPARE);
    // Most of the spare width goes between the rows, where the lines that join cells run.
    this.gap = Math.max(LEAST_GAP, Math.round(0.65 * spare));
    this.starts = [...cumsum([STICKY_MARGINS.left, ...needed.map((width) => width + spare)])];
    this.width = STICKY_MARGINS.left + sum(needed) + rows * spare;
    const fitting = Math.floor((room.height - STICKY_MARGINS.top - EDGE) / columns);
    // A table that has to scroll anyway is not squeezed as well.
    this.line = fitting < LINE.lowest ? 22 : Math.min(fitting, LINE.highest);
    this.height = STICKY_MARGINS.top + columns * this.line + EDGE;
  }

  cell(row: number, column: number): Rect {
    const [start = 0, end = 0] = [this.starts[row], this.starts[row + 1]];
    const height = Math.max(LOWEST_CELL, this.line - LINE.gap);
    return {
      x: start + this.gap / 2,
      y: STICKY_MARGINS.top + (column + 1) * this.line - height,
      width: end - start - this.gap,
      height,
    };
  }

  draw(displayList: DisplayList, content: GridContent): void {
    const { view } = displayList;
    const rowAt = (x: number): number => bisectRight(this.starts, x) - 1;
    const rows = range(
      Math.max(0, rowAt(view.x + STICKY_MARGINS.left)),
      Math.min(this.plan.rows, rowAt(view.x + view.width) + 1),
    );
    const columns = range(
      Math.max(0, Math.floor(view.y / this.line)),
      Math.min(
        this.plan.columns,
        Math.ceil((view.y + view.height - STICKY_MARGINS.top) / this.line),
      ),
    );
    for (const row of rows)
      for (const column of columns) drawCell(displayList, this, content, [row, column]);
    content.drawLines?.();

    const header = { y: view.y, height: STICKY_MARGINS.top };
    const side = { x: view.x, width: STICKY_MARGINS.left };
    displayList.label({ ...view, ...header }, '');
    for (const row of rows) {
      const { x, width } = this.cell(row, 0);
      displayList.label(
        { x: x - this.gap / 2, width: width + this.gap, ...header },
        content.rowLabel(row),
      );
    }
    displayList.label({ ...view, ...side }, '');
    for (const column of columns)
      displayList.label({ ...this.cell(0, column), ...side }, content.columnLabel(column));
    displayList.label({ ...side, ...header }, content.corner);
  }
}
