import type { ChartOptions, LegendItem } from 'chart.js';
import type { Palette } from '../../ui/palette.js';
import { Chart } from './chart-js.js';
import { LABEL_WIDTH, LETTER_PIXELS } from './labels.js';

const MOST_ROWS = 4;
const MARKER_PIXELS = 30;

/** How many letters each of `count` names may have, for their legend to leave the plot its room. */
export function legendLabelWidth(count: number, pixels: number): number {
  const pixelsEach = pixels / Math.ceil(count / MOST_ROWS) - MARKER_PIXELS;
  return Math.max(8, Math.min(LABEL_WIDTH, Math.floor(pixelsEach / LETTER_PIXELS)));
}

/** A legend of the first `datasets`, followed by a key to whatever else is drawn. */
export function legendOf(
  datasets: number,
  palette: Palette,
  key: LegendItem[] = [],
): NonNullable<ChartOptions['plugins']>['legend'] {
  const fontColor = palette.colour('--text');
  return {
    display: datasets + key.length > 0,
    onClick: () => undefined,
    // Left to itself, Chart.js cuts a legend off at half of the canvas.
    maxHeight: Infinity,
    labels: {
      color: fontColor,
      font: { family: palette.font, size: 12 },
      usePointStyle: true,
      boxHeight: 8,
      boxWidth: 8,
      padding: 8,
      generateLabels: (chart) => [
        ...Chart.defaults.plugins.legend.labels
          .generateLabels(chart)
          .filter(({ datasetIndex = 0 }) => datasetIndex < datasets),
        ...key.map((item) => ({ fontColor, ...item })),
      ],
    },
  };
}
