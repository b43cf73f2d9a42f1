import { max, range } from 'd3-array';
import type { DisplayList, Rect } from './display-list.js';
import { drawCell, type Grid, type GridContent, type GridPlan } from './grid.js';

export interface Spacing {
  /** What is left free above the table. */
  top?: number;
  /** Between rows, for the lines that join cells. */
  rowGap?: number;
  cellHeight?: number;
}

const HEADER = 20;
const GAP = 3;
const CHARACTER = 8;
const NARROWEST = 27;
const WIDEST = 64;

/** A table whose totals run across. Columns that do not fit wrap into another band below. */
export class WrappedGrid implements Grid {
  readonly width: number;
  readonly height: number;
  readonly bands: number;
  private readonly perBand: number;
  private readonly pitch: number;
  private readonly bandHeight: number;
  private readonly spacing: Required<Spacing>;

  constructor(
    private readonly plan: GridPlan,
    width: number,
    { top = 0, rowGap = GAP, cellHeight = 22 }: Spacing = {},
  ) {
    const { rows, columns, labelWidth } = plan;
    const free = width - labelWidth - GAP;
    const characters = max(range(rows), (row) => plan.characters(row)) ?? 1;
    const needed = Math.min(free, Math.max(NARROWEST, CHARACTER * characters + 3 * GAP));
    this.bands = Math.ceil(columns / Math.max(1, Math.floor(free / needed)));
    this.perBand = Math.ceil(columns / this.bands);
    this.pitch = Math.max(needed, Math.min(WIDEST, Math.floor(free / this.perBand)));
    this.spacing = { top, rowGap, cellHeight };
    this.bandHeight = HEADER + rows * (cellHeight + rowGap) - rowGap + GAP;
    this.width = labelWidth + this.perBand * this.pitch + GAP;
    this.height = top + this.bands * this.bandHeight;
  }

  cell(row: number, column: number): Rect {
    const { top, rowGap, cellHeight } = this.spacing;
    const band = Math.floor(column / this.perBand);
    return {
      x: this.plan.labelWidth + (column % this.perBand) * this.pitch + GAP,
      y: top + band * this.bandHeight + HEADER + row * (cellHeight + rowGap),
      width: this.pitch - GAP,
      height: cellHeight,
    };
  }

  draw(displayList: DisplayList, content: GridContent): void {
    const { plan, perBand } = this;
    const bandAt = (y: number): number => Math.floor((y - this.spacing.top) / this.bandHeight);
    const columns = range(
      Math.max(0, bandAt(displayList.view.y)) * perBand,
      Math.min(plan.columns, (bandAt(displayList.view.y + displayList.view.height) + 1) * perBand),
    );
    const side = { x: 0, width: plan.labelWidth };
    for (const column of columns) {
      const first = this.cell(0, column);
      const header = { ...first, y: first.y - HEADER + GAP, height: HEADER - 2 * GAP };
      const startsBand = column % perBand === 0;
      displayList.label(header, content.columnLabel(column));
      if (startsBand) displayList.label({ ...header, ...side }, content.corner);
      for (const row of range(plan.rows)) {
        if (startsBand)
          displayList.label({ ...this.cell(row, column), ...side }, content.rowLabel(row));
        drawCell(displayList, this, content, [row, column]);
      }
    }
    content.drawLines?.();
  }
}
