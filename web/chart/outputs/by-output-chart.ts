// The charts that have a program's outputs along their axis.
import type { ChartDataset, ScaleOptions } from 'chart.js';
import { formatFigure, formatPercent, formatTotal } from '../../i18n/numbers.js';
import type { Words } from '../../i18n/words.js';
import type { Palette } from '../../ui/palette.js';
import type { ChartSettings } from '../data/settings.js';
import { heightAxis, linearHeights, logHeights, namesAxis } from '../drawing/axes.js';
import { type ChartConfig, COLUMN_CHART } from '../drawing/chance-chart.js';
import { legendOf } from '../drawing/legend.js';
import { lineStyleOf } from '../drawing/markers.js';
import { tooltipOf } from '../drawing/tooltip.js';
import type { SeriesList, VisibleOutput } from './series-list.js';
import { chanceIn, Transposition } from './transposition.js';

type Datasets = ChartConfig['data']['datasets'];

const MOST_MARKERS = 40;

// In a tooltip's title, which wraps.
const TITLE_WIDTH = 64;

/** What differs between these charts. */
interface ChartParts {
  datasets: Datasets;
  y: ScaleOptions<'linear'>;
  describe: (dataset: number, output: VisibleOutput) => string;
}

function meansChart(outputs: VisibleOutput[], palette: Palette, words: Words): ChartParts {
  const { figures, common } = words;
  const accent = palette.colour('--accent');
  const span = (
    label: string,
    of: (output: VisibleOutput) => number[],
    strength: number,
    maxBarThickness: number,
  ) =>
    ({
      type: 'bar',
      label,
      data: outputs.map((output, x) => ({ x, y: of(output) })),
      backgroundColor: palette.tint(accent, strength),
      pointStyle: 'rect',
      grouped: false,
      maxBarThickness,
    }) as unknown as ChartDataset<'bar', never[]>;
  const datasets: Datasets = [
    {
      type: 'line',
      label: figures.mean,
      data: outputs.map(({ result }, x) => ({ x, y: result.mean })),
      ...lineStyleOf(0, palette),
      pointRadius: outputs.length > MOST_MARKERS ? 1.5 : 4.5,
    },
    span(
      words.outputs.spread,
      ({ result: { mean, standardDeviation } }) => [
        mean - standardDeviation,
        mean + standardDeviation,
      ],
      0.4,
      28,
    ),
    span(figures.range, ({ result }) => [result.min, result.max], 0.16, 8),
  ];
  const describe = (dataset: number, { result }: VisibleOutput): string =>
    [
      `${figures.mean}: ${formatFigure(result.mean)}`,
      `${figures.standardDeviation}: ${formatFigure(result.standardDeviation)}`,
      `${figures.range}: ${common.range(formatTotal(result.min), formatTotal(result.max))}`,
    ][dataset] ?? '';
  return { datasets, y: { ...heightAxis(palette, formatFigure), beginAtZero: false }, describe };
}

function transposedChart(
  seriesList: SeriesList,
  { view, log }: ChartSettings,
  palette: Palette,
  words: Words,
): ChartParts {
  const outputs = seriesList.alongAxis;
  const { totals } = new Transposition(seriesList);
  const lines = totals.map((total) =>
    outputs.map(({ result }) => {
      const { log10, upperBound } = chanceIn(result, total, view);
      // An upper bound is not the true chance, and 0 has no place on a log scale: both leave a gap.
      return upperBound || (log && log10 === -Infinity) ? undefined : log10;
    }),
  );
  const heights = (log ? logHeights : linearHeights)(
    lines.flat().flatMap((log10) => log10 ?? []),
    palette,
  );
  const eventOf = (line: number): string => words.chart.point[view](formatTotal(totals[line] ?? 0));
  const datasets: Datasets = lines.map((log10s, line) => ({
    type: 'line',
    label: eventOf(line),
    data: log10s.map((log10, x) => ({ x, y: log10 === undefined ? null : heights.of(log10) })),
    ...lineStyleOf(line, palette),
    pointRadius: log10s.map((_, x) =>
      (x + line) % Math.ceil(outputs.length / MOST_MARKERS) === 0 ? 4.5 : 0,
    ),
  }));
  const describe = (line: number, { result }: VisibleOutput): string =>
    `${eventOf(line)}: ${formatPercent(chanceIn(result, totals[line] ?? 0, view))}`;
  return { datasets, y: heights.axis, describe };
}

export function byOutputChart(
  seriesList: SeriesList,
  settings: ChartSettings,
  pixels: number,
  palette: Palette,
  words: Words,
): ChartConfig {
  const outputs = seriesList.alongAxis;
  const { datasets, y, describe } =
    seriesList.choice.plot === 'means'
      ? meansChart(outputs, palette, words)
      : transposedChart(seriesList, settings, palette, words);
  const tooltip = {
    named: outputs,
    titleWidth: TITLE_WIDTH,
    label: (dataset: number, index: number) =>
      outputs.slice(index, index + 1).map((output) => describe(dataset, output)),
    hasMarkers: true,
  };
  return {
    type: 'bar',
    data: { datasets },
    options: {
      ...COLUMN_CHART,
      scales: { x: namesAxis(outputs, pixels, palette), y },
      plugins: { legend: legendOf(datasets.length, palette), tooltip: tooltipOf(tooltip, palette) },
    },
  };
}

export function byOutputTitle(
  { choice }: SeriesList,
  { view }: ChartSettings,
  words: Words,
): string {
  return choice.plot === 'means'
    ? words.outputs.meansTitle
    : words.outputs.byOutput(words.chart.titles[view]);
}
