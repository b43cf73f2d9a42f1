import type { Chart } from 'chart.js';
import { formatNumber, formatPercent } from '../../i18n/numbers.js';
import { PICTURE_WORDS } from '../../i18n/picture-words.js';
import type { Words } from '../../i18n/words.js';
import { Paging, placeIn } from '../../table/grids/places.js';
import type { Palette } from '../../ui/palette.js';
import { labelAt } from '../data/kinds.js';
import type { Series } from '../data/settings.js';
import { levelAxis, linearHeights } from '../drawing/axes.js';
import { distinctLabels, LABEL_WIDTH, LETTER_PIXELS, readableLabels } from '../drawing/labels.js';
import { legendOf } from '../drawing/legend.js';
import { markerFor, MOST_SERIES } from '../drawing/markers.js';
import { mergeNames } from './merge-names.js';
import { outcomeLines } from './outcome-lines.js';
import { type Drawing, type Picture, pixelAt } from './picture.js';
import { Stacks } from './stacks.js';

// Level bars leave a name the chart's whole width, above its bar.
const LEVEL = {
  indexAxis: 'y',
  interaction: { mode: 'index', axis: 'y', intersect: false },
} as const;

const FIGURE_PIXELS = 90;
const LEAST_WANTED = 240;

function paintLabels(
  chart: Chart,
  palette: Palette,
  names: string[],
  figures: string[] = [],
): void {
  const { ctx, chartArea } = chart;
  const room = chartArea.width - (figures.length > 0 ? FIGURE_PIXELS : 4);
  const labels = readableLabels(names, Math.floor(room / LETTER_PIXELS));
  ctx.fillStyle = palette.colour('--text');
  ctx.textBaseline = 'bottom';
  labels.forEach((label, row) => {
    const { height } = chart.getDatasetMeta(0).data[row]?.getProps(['height']) as {
      height: number;
    };
    const y = pixelAt(chart, 0, row)[1] - height / 2 - 2;
    ctx.font = `14px ${palette.font}`;
    ctx.textAlign = 'left';
    ctx.fillText(label, chartArea.left + 4, y, room);
    const x = chartArea.left + 12 + Math.min(room, ctx.measureText(label).width);
    ctx.font = `700 14px ${palette.font}`;
    ctx.fillText(figures[row] ?? '', x, y);
  });
}

function barsOf(series: Series, shown: number[], palette: Palette, words: Words): Drawing {
  const { result, slot, question, throws } = series;
  const indicesAt = (row: number) => result.indicesOf(shown[row] ?? 0);
  const chances = shown.map((_, row) => result.roughChanceOf(indicesAt(row)));
  const thrown = throws ? shown.map((_, row) => throws.countIn(indicesAt(row)) / throws.count) : [];
  // Every page has the same scale.
  const likeliest = result.probabilityAt(result.firstMode);
  const { axis } = linearHeights([likeliest, ...thrown].map(Math.log10), palette);
  const names = shown.map((index) => labelAt(result, index, words));
  const colour = palette.colour(markerFor(slot).colour);
  const asked = question?.indicesIn(result).from;
  const datasets: Drawing['datasets'] = [
    {
      type: 'bar',
      order: 1,
      data: chances.map(({ value, upperBound }, y) => ({ x: upperBound ? 0 : value, y })),
      backgroundColor: shown.map((index) =>
        palette.tint(colour, (asked ?? index) === index ? 1 : 0.42),
      ),
      hoverBackgroundColor: palette.tint(colour, 0.75),
      borderColor: colour,
      borderWidth: 1,
      borderRadius: 3,
      categoryPercentage: 0.5,
      maxBarThickness: 32,
    },
  ];
  const cross = {
    pointStyle: 'crossRot',
    strokeStyle: palette.colour('--text'),
    lineWidth: 2,
  } as const;
  if (throws) {
    datasets.push({
      type: 'line',
      data: thrown.map((x, y) => ({ x, y })),
      showLine: false,
      borderColor: cross.strokeStyle,
      pointStyle: cross.pointStyle,
      pointRadius: thrown.map((share) => (share > 0 ? 6 : 0)),
      pointBorderWidth: 2,
      clip: 8,
    });
  }
  const key = throws
    ? [{ ...cross, text: words.throwing.key(formatNumber(throws.count), throws.count) }]
    : [];
  return {
    datasets,
    options: {
      ...LEVEL,
      scales: { x: { ...axis, suggestedMax: likeliest }, y: levelAxis(shown.length) },
      plugins: { legend: legendOf(0, palette, key) },
    },
    across: 1,
    titleAt: (row) => names[row] ?? '',
    linesAt: (dataset, row) =>
      dataset > 0 ? [] : outcomeLines(result, indicesAt(row), throws, words),
    paint: (chart) => paintLabels(chart, palette, names, chances.map(formatPercent)),
  };
}

/** Labelled bars for one roll of named outcomes; for several, a bar each, stacked to 100%. */
export function namedPicture(series: Series[], words: Words): Picture {
  const common = { series, title: PICTURE_WORDS[words.locale].outcomes, remarks: [] };
  const [only, another] = series;
  if (only && !another) {
    const { result } = only;
    const paging = new Paging(placeIn('picture', result), 'outcomes', result.size);
    const leastHeight = 70 + 36 * Math.min(result.size, paging.perPage);
    return {
      ...common,
      height: Math.max(LEAST_WANTED, leastHeight),
      leastHeight,
      pagings: [paging],
      draw: (_, palette) => barsOf(only, paging.indices, palette, words),
    };
  }
  const names = mergeNames(series.map(({ result }) => result.names ?? []));
  const rolls = series.map(({ name }) => name);
  return {
    ...common,
    height: 80 + 56 * series.length + 5 * Math.min(names.length, MOST_SERIES),
    pagings: [],
    draw(pixels, palette) {
      const stacks = new Stacks(
        series.map(({ result }) => result),
        names,
        true,
        palette,
        words,
      );
      const labels = distinctLabels(series, LABEL_WIDTH);
      return {
        datasets: stacks.datasets(pixels),
        options: {
          ...LEVEL,
          scales: { x: stacks.axis, y: { ...levelAxis(series.length), stacked: true } },
          plugins: { legend: stacks.legend },
        },
        across: 1,
        titleAt: (row) => labels[row] ?? '',
        linesAt: stacks.linesAt,
        paint(chart) {
          paintLabels(chart, palette, rolls);
          stacks.paint(chart);
        },
      };
    },
  };
}
