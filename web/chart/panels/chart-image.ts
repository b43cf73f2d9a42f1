import type { Plugin } from 'chart.js';
import type { Result } from '../../engine/results/result.js';
import { shortened } from '../../i18n/text.js';
import type { Words } from '../../i18n/words.js';
import { type ImageFile, toPng } from '../../ui/image-file.js';
import type { Palette } from '../../ui/palette.js';
import { accuracyOf, splitByKind } from '../data/kinds.js';
import type { ChartSettings, Series } from '../data/settings.js';
import { ChanceChart, type ChartConfig } from '../drawing/chance-chart.js';
import { Chart } from '../drawing/chart-js.js';
import { conditionsChart, describeConditions } from '../drawing/conditions-chart.js';
import { describeColumns } from './panel-parts.js';

export const IMAGE_WIDTH = 960;
const IMAGE_HEIGHT = 540;

function background(colour: string): Plugin {
  return {
    id: 'background',
    beforeDraw({ ctx, width, height }) {
      ctx.fillStyle = colour;
      ctx.fillRect(0, 0, width, height);
    },
  };
}

/** The text around the chart, since an image has no page to explain it. */
interface Captions {
  titles: string[];
  remarks: string[];
}

async function draw(
  { options, ...configuration }: ChartConfig,
  { titles, remarks }: Captions,
  palette: Palette,
): Promise<Blob> {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: IMAGE_WIDTH,
    height: IMAGE_HEIGHT,
  });
  const title = {
    display: true,
    text: titles.join(' · '),
    color: palette.colour('--text'),
    font: { family: palette.font, size: 18 },
  };
  const subtitle = {
    display: remarks.length > 0,
    text: remarks,
    position: 'bottom',
    color: palette.colour('--muted'),
    font: { family: palette.font, size: 13 },
    padding: { top: 8 },
  } as const;
  const chart = new Chart(canvas, {
    ...configuration,
    options: {
      ...options,
      devicePixelRatio: 2,
      layout: { padding: 20 },
      plugins: { ...options?.plugins, title, subtitle },
    },
    plugins: [background(palette.colour('--surface')), ...(configuration.plugins ?? [])],
  });
  try {
    return await toPng(canvas);
  } finally {
    chart.destroy();
  }
}

/** The state of the chart on the screen, and the captions that any image of it must carry. */
export interface ImageSource extends Captions {
  stem: string;
  settings: ChartSettings;
  /** The width of the chart on the screen, which decides how it is thinned. */
  pixels: number;
  palette: Palette;
  words: Words;
}

/** A PNG that stands on its own: titled, opaque, and the same size on every screen. */
export function titledImage(
  source: ImageSource,
  own: Captions,
  drawn: { result: Result }[],
  configuration: ChartConfig,
): ImageFile {
  const { exact, cutoff } = accuracyOf(drawn, source.words);
  const titles = [
    ...own.titles,
    ...(exact ? [] : [source.words.common.approximate]),
    ...source.titles,
  ];
  const remarks = [...own.remarks, ...(cutoff ? [cutoff] : []), ...source.remarks];
  return {
    name: `${source.stem}.png`,
    make: () => draw(configuration, { titles, remarks }, source.palette),
  };
}

/** A chart of one roll has no legend to name it. */
export const rollTitlesOf = (series: Series[]): string[] =>
  series.length === 1 ? series.map(({ name }) => shortened(name.replace(/\s+/g, ' '), 48)) : [];

export function chancesImage(series: Series[], source: ImageSource): ImageFile {
  const { settings, pixels, palette, words } = source;
  const { conditions, totals, others } = splitByKind(series);
  if (others.length > 0) {
    const make = async (): Promise<Blob> =>
      (await import('../pictures/picture-images.js')).drawPictures(series, source);
    return { name: `${source.stem}.png`, make };
  }
  if (totals.length === 0) {
    const captions = { titles: [words.condition.title], remarks: [] };
    return titledImage(source, captions, series, conditionsChart(series, palette, words));
  }
  const chanceChart = new ChanceChart(totals, settings, pixels, palette, words, IMAGE_WIDTH);
  const titles = [words.chart.titles[settings.view], ...rollTitlesOf(totals)];
  const remarks = [
    ...describeColumns(totals, settings, chanceChart.columns.width, words),
    ...describeConditions(conditions, words).map((line) => `${words.condition.title} · ${line}`),
  ];
  return titledImage(source, { titles, remarks }, series, chanceChart.configuration());
}
