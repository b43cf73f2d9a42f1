import { range } from 'd3-array';
import type { Rect, Scene, Tone } from './scene.js';

export interface CellLook {
  tone: Tone;
  text?: string;
}

export interface GridPlan {
  rows: number;
  columns: number;
  /** The number of characters in the longest cell. */
  characters: number;
  labelWidth: number;
  /** Room between rows, for the lines that join cells. */
  rowGap?: number;
  top?: number;
}

export interface GridLabels {
  corner: string;
  row(row: number): string;
  column(column: number): string;
}

const HEADER = 22;
const CELL_HEIGHT = 30;
const GAP = 3;
const NARROWEST = 27;
const WIDEST = 46;

/** Where the cells of a table go, given the width at hand. */
export class Grid {
  readonly width: number;
  readonly height: number;
  private readonly pitch: { x: number; y: number };
  private readonly top: number;

  constructor(
    private readonly plan: GridPlan,
    available: number,
  ) {
    const { rows, columns, characters, labelWidth, rowGap = 22, top = 0 } = plan;
    const stretched = Math.min(WIDEST, Math.floor((available - labelWidth - GAP) / columns));
    this.pitch = {
      x: Math.max(NARROWEST, 9 * characters + 10, stretched),
      y: CELL_HEIGHT + rowGap,
    };
    this.top = top;
    this.width = labelWidth + columns * this.pitch.x + GAP;
    this.height = top + HEADER + rows * this.pitch.y - rowGap + 2 * GAP;
  }

  cell(row: number, column: number): Rect {
    return {
      x: this.plan.labelWidth + column * this.pitch.x + GAP,
      y: this.top + HEADER + row * this.pitch.y + GAP,
      width: this.pitch.x - GAP,
      height: CELL_HEIGHT,
    };
  }

  /** Draws the cells in view, and `between` under labels that stay in view as the rest scrolls. */
  draw(
    scene: Scene,
    labels: GridLabels,
    look: (row: number, column: number) => CellLook | undefined,
    between?: () => void,
  ): void {
    const { view } = scene;
    const { labelWidth } = this.plan;
    const inView = (from: number, length: number, pitch: number, count: number): number[] =>
      range(
        Math.max(0, Math.floor(from / pitch)),
        Math.min(count, Math.ceil((from + length) / pitch)),
      );
    const rows = inView(view.y - this.top - HEADER, view.height, this.pitch.y, this.plan.rows);
    const columns = inView(view.x - labelWidth, view.width, this.pitch.x, this.plan.columns);

    for (const row of rows) {
      for (const column of columns) {
        const cell = look(row, column);
        if (cell)
          scene.box(this.cell(row, column), cell.tone, { text: cell.text, id: `${row},${column}` });
      }
    }
    between?.();

    const header = { y: Math.max(this.top, view.y), height: HEADER };
    const side = { x: view.x, width: labelWidth };
    scene.label({ ...view, ...header }, '');
    for (const column of columns)
      scene.label({ ...this.cell(0, column), ...header }, labels.column(column));
    scene.label({ ...side, y: header.y, height: view.height }, '');
    for (const row of rows) scene.label({ ...this.cell(row, 0), ...side }, labels.row(row));
    scene.label({ ...side, ...header }, labels.corner);
  }
}
