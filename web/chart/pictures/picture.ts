import type { Chart, ChartOptions, Plugin } from 'chart.js';
import type { SweepMember } from '../../engine/results/sweep-result.js';
import type { Grid } from '../../table/grids/grid.js';
import type { Paging } from '../../table/grids/places.js';
import type { Palette } from '../../ui/palette.js';
import type { Series } from '../data/settings.js';
import { type ChartConfig, COLUMN_CHART } from '../drawing/chance-chart.js';
import { tooltipOf } from '../drawing/tooltip.js';

/** A chart of named outcomes, pairs or sweeps, for the screen or an image. */
export interface Picture {
  /** The rolls in it. */
  series: Series[];
  title: string;
  /** Sentences on how to read it, and on what it leaves out. */
  remarks: string[];
  /** In pixels: what suits it, and what it can do with in an element of fixed height. */
  height: number;
  leastHeight?: number;
  pagings: Paging[];
  /** If set, the screen shows this as a table, and only an image draws. */
  grid?: Grid;
  draw(pixels: number, palette: Palette): Drawing;
}

/** One page of a picture, at one width. Its datasets all have a point at each index. */
export interface Drawing {
  datasets: ChartConfig['data']['datasets'];
  options: ChartOptions<'bar' | 'line'>;
  /** How many points make a row, if the up and down keys move among them. */
  across?: number;
  /** What the tooltip says of an index: a title, and then some lines for each dataset. */
  titleAt: (index: number) => string;
  linesAt: (dataset: number, index: number) => string[];
  /** Adds what Chart.js has no element for. */
  paint?: (chart: Chart) => void;
  memberAt?: (index: number) => SweepMember | undefined;
}

// A chart keeps the plugins that it was made with, so each drawing hands its own over with its data.
const painter: Plugin = {
  id: 'painter',
  afterDatasetsDraw(chart) {
    chart.ctx.save();
    (chart.data as Pick<Drawing, 'paint'>).paint?.(chart);
    chart.ctx.restore();
  },
};

export function configurationOf(drawing: Drawing, palette: Palette): ChartConfig {
  const { datasets, options, paint, titleAt, linesAt } = drawing;
  const hasMarkers = options.plugins?.legend?.display === true;
  const tooltip = tooltipOf({ titleAt, label: linesAt, hasMarkers }, palette);
  const data = { datasets, paint };
  return {
    type: 'bar',
    data,
    options: {
      ...COLUMN_CHART,
      ...options,
      plugins: { legend: { display: false }, ...options.plugins, tooltip },
    },
    plugins: [painter],
  };
}

/** The pixel of a point given in the axes' values. */
export const pixelAt = ({ scales }: Chart, x: number, y: number): [number, number] => [
  scales.x?.getPixelForValue(x) ?? 0,
  scales.y?.getPixelForValue(y) ?? 0,
];
