import type { Plugin } from 'chart.js';
import { formatNumber, formatPercent } from '../../i18n/numbers.js';
import type { Words } from '../../i18n/words.js';
import type { Palette } from '../../ui/palette.js';
import { figuresOf } from '../data/conditions.js';
import type { Series } from '../data/settings.js';
import { heightAxis, levelAxis } from './axes.js';
import { type ChartConfig, COLUMN_CHART } from './chance-chart.js';
import { distinctLabels } from './labels.js';
import { markerFor } from './markers.js';

// Letters of a name that leave its figures room on the same line of an image.
const NAME_WIDTH = 64;

// With more conditions, the bars and their text are smaller.
const FEW = 5;

/** A line for each condition: its name, and all that is shown of it. */
export function describeConditions(series: Series[], words: Words): string[] {
  const labels = distinctLabels(series, NAME_WIDTH);
  return series.map((one, position) => {
    const { yes, details, thrown } = figuresOf(one, words);
    return `${labels[position] ?? ''}: ${[formatPercent(yes), ...details, thrown?.text ?? []].flat().join(' · ')}`;
  });
}

/** For an image: a level bar for each condition's chance of yes, with its figures above it. */
export function conditionsChart(series: Series[], palette: Palette, words: Words): ChartConfig {
  const [thickness, fontSize] = series.length > FEW ? [10, 13] : [32, 16];
  const captions: Plugin = {
    id: 'captions',
    afterDraw({ ctx, chartArea, scales }) {
      ctx.fillStyle = palette.colour('--text');
      ctx.font = `${fontSize}px ${palette.font}`;
      ctx.textBaseline = 'bottom';
      describeConditions(series, words).forEach((line, row) => {
        const top = (scales.y?.getPixelForValue(row) ?? 0) - thickness / 2;
        ctx.fillText(line, chartArea.left + 4, top - 3, chartArea.width - 4);
      });
    },
  };
  const data = series.map(({ result }, y) => {
    const { value, upperBound } = result.roughChanceOf(result.indicesBetween(1, 1));
    return { x: upperBound ? 0 : 100 * value, y };
  });
  const backgroundColor = series.map(({ slot }) => palette.colour(markerFor(slot).colour));
  return {
    type: 'bar',
    data: { datasets: [{ data, backgroundColor, barThickness: thickness, borderRadius: 3 }] },
    options: {
      ...COLUMN_CHART,
      indexAxis: 'y',
      scales: {
        x: { ...heightAxis(palette, (percent) => `${formatNumber(percent)}%`), min: 0, max: 100 },
        y: levelAxis(series.length),
      },
      plugins: { legend: { display: false } },
    },
    plugins: [captions],
  };
}
