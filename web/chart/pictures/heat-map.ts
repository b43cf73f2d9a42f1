import type { Chart, ScaleOptions } from 'chart.js';
import { cross, max } from 'd3-array';
import { formatNumber } from '../../i18n/numbers.js';
import { STRONGEST_SHADE } from '../../table/grids/grid-table.js';
import type { Cell, GridAxis } from '../../table/grids/grid.js';
import type { Palette } from '../../ui/palette.js';
import { withTicks } from '../drawing/axes.js';
import { LETTER_PIXELS, readableLabels, widthOf } from '../drawing/labels.js';
import { type Drawing, pixelAt } from './picture.js';

export interface HeatCell extends Cell {
  /** How many throws gave it. */
  thrown?: number;
  /** Whether the only throw gave it. */
  isMarked?: boolean;
}

/** The rows and columns to draw, by their indices on their axes. A margin is an axis's `size`. */
export interface HeatMap {
  rows: GridAxis;
  columns: GridAxis;
  down: number[];
  across: number[];
  /** By positions in `down` and `across`. */
  cellAt: (y: number, x: number) => HeatCell;
  hasMargins?: boolean;
  /** Whether its figures are written however small, as in a printed table. */
  isTable?: boolean;
}

// Even the least likely cell must look different from an impossible one.
const FAINTEST_SHADE = 0.07;

// A margin's bars are this long beside the cells, after a gap.
const MARGIN_SHARE = 0.16;
const GAP_PIXELS = 6;

const SMALLEST_FONT = 9;
const LABEL_LETTERS = 14;
const MOST_NAMES = 12;

// About what the labels of the rows, and the margin, take of the width.
const BESIDE_PIXELS = 150;

function axisOf(
  axis: GridAxis,
  indices: number[],
  hasMargins: boolean,
  pixels: number,
  palette: Palette,
): ScaleOptions<'linear'> {
  const count = indices.length - Number(hasMargins);
  const names = indices.slice(0, count).map(axis.labelAt);
  // A number is never cut short, and may be skipped. A name turns on its side instead.
  const areNames = names.some((name) => /\p{L}/u.test(name));
  const labels = areNames ? readableLabels(names, LABEL_LETTERS) : names;
  const rotation =
    areNames && labels.some((label) => LETTER_PIXELS * widthOf(label) > pixels / count) ? 90 : 0;
  const text = { color: palette.colour('--muted'), font: { family: palette.font } };
  return {
    type: 'linear',
    min: -0.5,
    max: count - 0.5 + (hasMargins ? Math.max(0.6, MARGIN_SHARE * count) : 0),
    grid: { display: false, drawTicks: false },
    border: { display: false },
    title: { ...text, display: true, text: axis.title, padding: 2 },
    ticks: {
      ...text,
      padding: 4,
      autoSkip: !areNames || count > MOST_NAMES,
      autoSkipPadding: 6,
      // Chart.js sets a turned label at the top to one side of its tick.
      labelOffset: rotation > 0 ? 2 * LETTER_PIXELS : 0,
      minRotation: rotation,
      maxRotation: rotation,
      callback: (at) => labels[Number(at)],
    },
    ...withTicks(() => [...labels.keys()]),
  };
}

function paint(
  chart: Chart,
  cells: HeatCell[][],
  { hasMargins, isTable }: HeatMap,
  palette: Palette,
): void {
  const { ctx, chartArea } = chart;
  const [left, top] = pixelAt(chart, -0.5, -0.5);
  const [nextX, nextY] = pixelAt(chart, 0.5, 0.5);
  const [width, height] = [nextX - left, nextY - top];
  const longest =
    max(cells.flat(), ({ text, shade }) => (shade === undefined ? 0 : text.length)) ?? 0;
  const fitting = Math.min(13, Math.floor((width - 3) / (0.6 * longest)), Math.floor(height - 3));
  const hasText = fitting >= SMALLEST_FONT || isTable === true;
  const fontSize = Math.max(SMALLEST_FONT, fitting);
  const mostThrown =
    max(
      cells.slice(0, -1).flatMap((row) => row.slice(0, -1)),
      ({ thrown }) => thrown,
    ) ?? 1;
  const gap = Math.min(width, height) > 8 ? 1 : 0;
  const [accent, ink] = [palette.colour('--accent'), palette.colour('--text')];
  const strongest = hasText ? STRONGEST_SHADE : 1;
  ctx.font = `${fontSize}px ${palette.font}`;
  ctx.lineWidth = 2;
  ctx.textAlign = 'center';
  ctx.textBaseline = 'middle';
  cells.forEach((row, rowIndex) =>
    row.forEach(({ text, shade, thrown = 0, isMarked }, column) => {
      const isBottom = hasMargins && rowIndex === cells.length - 1;
      const isRight = hasMargins && column === row.length - 1;
      if (isBottom && isRight) return;
      const x = Math.round(left + column * width) + (isRight ? GAP_PIXELS : 0);
      const y = Math.round(top + rowIndex * height) + (isBottom ? GAP_PIXELS : 0);
      const w = isRight ? chartArea.right - x : Math.round(left + (column + 1) * width) - x - gap;
      const h = isBottom
        ? chartArea.bottom - y
        : Math.round(top + (rowIndex + 1) * height) - y - gap;
      if (isBottom || isRight) {
        const share = shade ?? 0;
        ctx.fillStyle = palette.tint(palette.colour('--outline'), 0.38);
        ctx.fillRect(x, y, isRight ? share * w : w, isBottom ? share * h : h);
      } else if (shade !== undefined) {
        ctx.fillStyle = palette.tint(accent, FAINTEST_SHADE + (strongest - FAINTEST_SHADE) * shade);
        ctx.fillRect(x, y, w, h);
      }
      ctx.fillStyle = ctx.strokeStyle = ink;
      if (isMarked) ctx.strokeRect(x, y, w, h);
      const hasCount = hasText && thrown > 0 && h > 2 * fontSize + 2;
      const rise = hasCount ? fontSize / 2 + 1 : 0;
      if (hasText && shade !== undefined) ctx.fillText(text, x + w / 2, y + h / 2 - rise, w - 2);
      if (hasCount) ctx.fillText(`× ${formatNumber(thrown)}`, x + w / 2, y + h / 2 + rise, w);
      if (hasText || thrown === 0 || isBottom || isRight) return;
      ctx.beginPath();
      ctx.arc(
        x + w / 2,
        y + h / 2,
        0.35 * Math.min(w, h) * Math.sqrt(thrown / mostThrown),
        0,
        2 * Math.PI,
      );
      ctx.fill();
    }),
  );
}

/** Shaded cells, with their figures where those fit, and any margins as bars. */
export function heatMap(
  map: HeatMap,
  pixels: number,
  palette: Palette,
): Pick<Drawing, 'datasets' | 'options' | 'across' | 'paint'> {
  const { rows, columns, down, across, hasMargins = false } = map;
  const cells = down.map((_, y) => across.map((_, x) => map.cellAt(y, x)));
  // The points are unseen: they are what the mouse and the keys point at.
  const data = cross(down.keys(), across.keys(), (y, x) => ({ x, y }));
  return {
    datasets: [
      {
        type: 'line',
        data,
        showLine: false,
        pointRadius: 0,
        pointHoverRadius: 0,
      },
    ],
    options: {
      interaction: { mode: 'nearest', axis: 'xy', intersect: false },
      scales: {
        x: {
          ...axisOf(columns, across, hasMargins, pixels - BESIDE_PIXELS, palette),
          position: 'top',
          offset: false,
        },
        y: { ...axisOf(rows, down, hasMargins, Infinity, palette), reverse: true },
      },
    },
    across: across.length,
    paint: (chart) => paint(chart, cells, map, palette),
  };
}
