import type { ChartConfiguration, ChartDataset, LegendItem } from 'chart.js';
import { waysOrApproximate } from '../../i18n/chance-text.js';
import { formatNumber, formatPercent, formatTotal } from '../../i18n/numbers.js';
import type { Words } from '../../i18n/words.js';
import type { Palette } from '../../ui/palette.js';
import { normalLog10 } from '../data/normal.js';
import { shownRange, unitOf } from '../data/range.js';
import { type Columns, columnsFor, type Point, sample, totalsOf } from '../data/sampling.js';
import type { ChartSettings, Series } from '../data/settings.js';
import { describeThrows, tallyAt } from '../data/tally.js';
import { AXIS_PIXELS, type HeightScale, linearHeights, logHeights, totalsAxis } from './axes.js';
import { distinctLabels } from './labels.js';
import { legendLabelWidth, legendOf } from './legend.js';
import { lineStyleOf, markerFor } from './markers.js';
import { tooltipOf } from './tooltip.js';

type Kinds = 'bar' | 'line';
type Data = { x: number; y: number | null }[];
export type ChartConfig = ChartConfiguration<Kinds, Data>;

interface SampledSeries extends Series {
  label: string;
  points: (Point | undefined)[];
  /** Of each column, the height of the cross that marks the throws there. */
  tally: (number | undefined)[];
}

const MOST_MARKERS = 40;

// Letters allowed for a name in the legend's entry for the question.
const WIDTH_IN_KEY = 12;

/** Options for a chart that is read a column at a time, and sized by its frame. */
export const COLUMN_CHART = {
  animation: false,
  responsive: false,
  interaction: { mode: 'index', intersect: false },
  layout: { padding: { top: 6, right: 6 } },
} as const;

/**
 * Builds the Chart.js configuration of a chart of chances, for one width. The first datasets are
 * the series, in order.
 */
export class ChanceChart {
  readonly columns: Columns;
  private readonly series: SampledSeries[];
  private readonly heights: HeightScale;

  constructor(
    series: Series[],
    private readonly settings: ChartSettings,
    pixels: number,
    private readonly palette: Palette,
    private readonly words: Words,
    // A saved image keeps the screen's columns, but has its own width for the legend.
    legendPixels = pixels,
  ) {
    this.columns = columnsFor(
      shownRange(series, settings.zoom),
      unitOf(series),
      pixels - AXIS_PIXELS,
    );
    const labels = distinctLabels(series, legendLabelWidth(series.length, legendPixels));
    this.series = series.map((one, position) => {
      const points = sample(one.result, this.columns, settings.view);
      return {
        ...one,
        label: labels[position] ?? '',
        points,
        tally: points.map((point) => tallyAt(one, point)),
      };
    });
    const log10s = this.series
      .flatMap(({ points, tally }) => [...points.map((point) => point?.log10), ...tally])
      .filter((log10) => log10 !== undefined);
    this.heights = (settings.log ? logHeights : linearHeights)(log10s, palette);
  }

  /** The exact figures of one series in one column; nothing where it has no total. */
  describe(seriesIndex: number, column: number, isBrief = false): string[] {
    const series = this.series[seriesIndex];
    const point = series?.points[column];
    if (!series || !point) return [];
    const chance = series.result.chanceOf(point.indices);
    const event = this.words.chart.point[this.settings.view](formatTotal(point.total));
    const ways = waysOrApproximate(chance, series.result, this.words);
    const figures = `${event}: ${formatPercent(chance)}`;
    const details = isBrief
      ? []
      : [ways ?? [], describeThrows(series, point, this.words) ?? []].flat();
    return this.series.length === 1
      ? [figures, ...details]
      : [[series.label, figures, ...details].join(' · ')];
  }

  configuration(): ChartConfig {
    const { palette, series } = this;
    const selected = series.filter((one) => one.selected);
    const withCurve = this.settings.normal
      ? selected.filter((one) => one.result.variance > 0 && one.result.step > 0)
      : [];
    const isComparison = series.length > 1;
    const lines = isComparison ? series.map((one) => this.line(one)) : [];
    const bars = selected.map((one) => this.bars(one));
    return {
      type: 'bar',
      data: {
        datasets: [
          ...lines,
          ...bars,
          ...withCurve.map((one) => this.normalCurve(one)),
          ...selected.flatMap((one) => this.tally(one)),
        ],
      },
      options: {
        ...COLUMN_CHART,
        scales: {
          x: totalsAxis(this.columns, this.words.chart.total, palette),
          y: this.heights.axis,
        },
        plugins: {
          legend: legendOf(
            isComparison ? series.length : 0,
            palette,
            selected.flatMap((one) => this.keyTo(one, withCurve.includes(one))),
          ),
          tooltip: tooltipOf(
            { label: (...place) => this.describe(...place), hasMarkers: isComparison },
            palette,
          ),
        },
      },
    };
  }

  // A null leaves a gap, so that no line crosses totals that cannot be rolled.
  private dataOf(log10s: (number | undefined)[]): Data {
    return log10s.map((log10, x) => ({
      x,
      y: log10 === undefined ? null : this.heights.of(log10),
    }));
  }

  /** What the shading, the curve and the crosses mean. */
  private keyTo(series: SampledSeries, hasCurve: boolean): LegendItem[] {
    const { chart, throwing } = this.words;
    const { question, result, throws } = series;
    const { colour, strong, weak } = this.shadesOf(series);
    const swatch = { pointStyle: 'rect', strokeStyle: colour, lineWidth: 1 } as const;
    const mark = { strokeStyle: this.palette.colour('--text'), lineWidth: 2 };
    const key: LegendItem[] = [];
    if (question) {
      const chance = formatPercent(result.roughChanceOf(question.indicesIn(result)));
      const text = chart.shaded(question.describe(this.words, result), chance);
      if (this.series.length > 1) {
        const whose = distinctLabels(this.series, WIDTH_IN_KEY)[this.series.indexOf(series)] ?? '';
        key.push({ ...swatch, fillStyle: strong, text: `${whose} · ${text}` });
      } else {
        key.push(
          { ...swatch, fillStyle: strong, text },
          { ...swatch, fillStyle: weak, text: chart.unshaded },
        );
      }
    }
    if (hasCurve) key.push({ ...mark, pointStyle: 'line', text: chart.normal });
    if (throws)
      key.push({
        ...mark,
        pointStyle: 'crossRot',
        text: throwing.key(formatNumber(throws.count), throws.count),
      });
    return key;
  }

  // In a comparison the bars are a backdrop to the lines.
  private shadesOf({
    slot,
  }: SampledSeries): Record<'colour' | 'strong' | 'weak' | 'hovered', string> {
    const colour = this.palette.colour(markerFor(slot).colour);
    const faded = (strength: number): string => this.palette.tint(colour, strength);
    return this.series.length > 1
      ? { colour, strong: faded(0.4), weak: faded(0.1), hovered: faded(0.4) }
      : { colour, strong: colour, weak: faded(0.42), hovered: faded(0.75) };
  }

  private bars(series: SampledSeries): ChartDataset<'bar', Data> {
    const { label, points, question, result } = series;
    const { colour, strong, weak, hovered } = this.shadesOf(series);
    const isBackdrop = this.series.length > 1;
    const indices = question?.indicesIn(result);
    const isShaded = (point: Point | undefined): boolean =>
      indices
        ? point !== undefined && point.index >= indices.from && point.index < indices.to
        : !isBackdrop;
    return {
      type: 'bar',
      label,
      order: 2,
      data: this.dataOf(points.map((point) => point?.log10)),
      base: this.heights.base,
      backgroundColor: points.map((point) => (isShaded(point) ? strong : weak)),
      hoverBackgroundColor: hovered,
      borderColor: colour,
      borderWidth: isBackdrop || points.length > 100 ? 0 : 1,
      categoryPercentage: 1,
      barPercentage: points.length > 100 ? 1 : 0.86,
      inflateAmount: points.length > 100 ? 0.5 : 0,
      maxBarThickness: 96,
      borderRadius: points.length > 50 ? 0 : 3,
    };
  }

  private line({ label, points, slot, result }: SampledSeries): ChartDataset<'line', Data> {
    const stride = points.length > MOST_MARKERS ? Math.ceil((2 * points.length) / MOST_MARKERS) : 1;
    // Where markers would crowd, the series take turns; the first and last of a stretch keep theirs.
    const hasMarker = (column: number): boolean =>
      (column + slot) % stride === 0 ||
      result.step !== 1 ||
      !points[column - 1] ||
      !points[column + 1];
    return {
      type: 'line',
      label,
      order: 1,
      data: this.dataOf(points.map((point) => point?.log10)),
      ...lineStyleOf(slot, this.palette),
      // Totals a step other than 1 apart have impossible ones between them.
      showLine: result.step === 1,
      pointRadius: points.map((_, column) => (hasMarker(column) ? 4.5 : 0)),
    };
  }

  private tally({ points, throws, tally }: SampledSeries): ChartDataset<'line', Data>[] {
    if (!throws) return [];
    const data = this.dataOf(tally);
    const marks = {
      pointStyle: 'crossRot',
      pointRadius: points.length > 100 ? 2 : 6,
      pointBorderWidth: 2,
      clip: 8,
    };
    return [
      {
        type: 'line',
        label: this.words.throwing.tally,
        order: -1,
        data,
        showLine: false,
        borderColor: this.palette.colour('--text'),
        ...marks,
      },
    ];
  }

  private normalCurve({ label, points, result }: SampledSeries): ChartDataset<'line', Data> {
    const log10s = points.map((point, column) =>
      normalLog10(result, point?.total ?? totalsOf(this.columns, column).low, this.settings.view),
    );
    return {
      type: 'line',
      label: this.words.chart.normalOf(label),
      order: 0,
      data: this.dataOf(log10s),
      borderColor: this.palette.colour('--text'),
      borderWidth: 1.5,
      cubicInterpolationMode: 'monotone',
      pointRadius: 0,
      pointHoverRadius: 0,
    };
  }
}
