import type { BarElement, Chart } from 'chart.js';
import { sort, sum } from 'd3-array';
import { foldedName } from '../../engine/results/named-outcomes.js';
import type { Result } from '../../engine/results/result.js';
import { formatNumber, formatPercent, formatShare } from '../../i18n/numbers.js';
import { PICTURE_WORDS } from '../../i18n/picture-words.js';
import { shortened } from '../../i18n/text.js';
import type { Words } from '../../i18n/words.js';
import type { Palette } from '../../ui/palette.js';
import { formatName } from '../data/kinds.js';
import { heightAxis } from '../drawing/axes.js';
import { distinctLabels } from '../drawing/labels.js';
import { legendLabelWidth, legendOf } from '../drawing/legend.js';
import { markerFor, MOST_SERIES } from '../drawing/markers.js';

// With more bars, the lines between their parts would hide them.
const MOST_OUTLINED = 40;
const NARROWEST_LABELLED = 62;

// Outcomes tend to be written from best to worst, and a miss should not be the green one.
const COLOUR_ORDER = [2, 0, 1, 3, 4, 5];

/** A named outcome's part of each bar. */
interface Layer {
  name: string;
  shares: number[];
  textAt: (bar: number) => string;
  colour: string;
  ink: string;
}

/** The names that take most of some bar, in their order, leaving one colour for all the others. */
function likeliestOf(names: string[], results: Result[]): string[] {
  const peaks = new Map<string, number>();
  for (const result of results) {
    result.names?.forEach((name, index) => {
      const key = foldedName(name);
      peaks.set(key, Math.max(peaks.get(key) ?? 0, result.probabilityAt(index)));
    });
  }
  const kept = new Set(
    sort(names, (name) => -(peaks.get(foldedName(name)) ?? 0)).slice(0, MOST_SERIES - 1),
  );
  return names.filter((name) => kept.has(name));
}

/** Bars that each divide 100% among named outcomes. If colours run out, the rarest go together. */
export class Stacks {
  private readonly layers: Layer[];

  constructor(
    private readonly results: Result[],
    names: string[],
    private readonly isLevel: boolean,
    private readonly palette: Palette,
    words: Words,
  ) {
    const own = names.length > MOST_SERIES ? likeliestOf(names, results) : names;
    this.layers = own.map((name, slot) => {
      const chances = results.map((result) => result.roughChanceOf(result.indicesOf(name)));
      const { colour } = markerFor(COLOUR_ORDER[slot % COLOUR_ORDER.length] ?? 0);
      const filled = slot < COLOUR_ORDER.length;
      return {
        name: formatName(name, words),
        shares: chances.map(({ value, upperBound }) => (upperBound ? 0 : value)),
        textAt: (bar) => (chances[bar] ? formatPercent(chances[bar]) : ''),
        colour: palette.tint(palette.colour(colour), filled ? 1 : 0.4),
        ink: palette.colour(filled ? '--surface' : '--text'),
      };
    });
    if (own === names) return;
    const shown = new Set(own.map(foldedName));
    const shares = results.map((result) =>
      sum(result.names ?? [], (name, index) =>
        shown.has(foldedName(name)) ? 0 : result.probabilityAt(index),
      ),
    );
    this.layers.push({
      name: PICTURE_WORDS[words.locale].others(formatNumber(names.length - own.length)),
      shares,
      textAt: (bar) => (shares[bar] ? formatShare(shares[bar]) : ''),
      colour: palette.tint(palette.colour('--outline'), 0.4),
      ink: palette.colour('--text'),
    });
  }

  /** The axis along the bars. */
  get axis() {
    const label = (share: number): string => `${Math.round(100 * share)}%`;
    return { ...heightAxis(this.palette, label), stacked: true, min: 0, max: 1 };
  }

  get legend() {
    return legendOf(this.layers.length, this.palette);
  }

  datasets(pixels: number) {
    const { layers, results, isLevel, palette } = this;
    const labels = distinctLabels(layers, legendLabelWidth(layers.length, pixels));
    const isDense = results.length > MOST_OUTLINED;
    return layers.map(({ shares, colour }, layer) => ({
      type: 'bar' as const,
      label: labels[layer],
      data: shares.map((share, bar) => (isLevel ? { x: share, y: bar } : { x: bar, y: share })),
      backgroundColor: colour,
      hoverBackgroundColor: palette.tint(colour, 0.85),
      borderColor: palette.colour('--surface'),
      borderWidth: isDense ? 0 : 1,
      inflateAmount: isDense ? 0.5 : 0,
      pointStyle: 'rect',
      categoryPercentage: 1,
      barPercentage: isDense ? 1 : 0.9,
      maxBarThickness: isLevel ? 26 : 96,
    }));
  }

  readonly linesAt = (layer: number, bar: number): string[] =>
    this.layers
      .slice(layer, layer + 1)
      .flatMap(({ name, textAt }) => (textAt(bar) ? `${shortened(name)}: ${textAt(bar)}` : []));

  /** Writes in each part its name and its chance, or as much of that as fits. */
  readonly paint = (chart: Chart): void => {
    const { ctx } = chart;
    ctx.font = `600 12px ${this.palette.font}`;
    ctx.textAlign = 'center';
    ctx.textBaseline = 'middle';
    // Where only the shortest figures would fit, it is tidier to have none.
    if (!this.isLevel && chart.chartArea.width / this.results.length < NARROWEST_LABELLED) return;
    this.layers.forEach(({ name, textAt, ink }, layer) => {
      ctx.fillStyle = ink;
      chart.getDatasetMeta(layer).data.forEach((part, bar) => {
        const { width, height } = part.getProps(['width', 'height']) as Record<
          'width' | 'height',
          number
        >;
        const { x, y } = (part as BarElement).getCenterPoint();
        const chance = textAt(bar);
        const lines = [[name, chance], [`${name} ${chance}`], [chance]].find(
          (tried) =>
            15 * tried.length < height &&
            tried.every((line) => ctx.measureText(line).width + 4 < width),
        );
        lines?.forEach((line, i) =>
          ctx.fillText(line, x ?? 0, (y ?? 0) + 15 * (i - (lines.length - 1) / 2)),
        );
      });
    });
  };
}
