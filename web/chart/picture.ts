import type { Plugin } from 'chart.js';
import { shortened } from '../i18n/text.js';
import type { Words } from '../i18n/words.js';
import { type Picture, toPng } from '../ui/download.js';
import type { Palette } from '../ui/palette.js';
import { Drawing } from './drawing.js';
import { Chart } from './library.js';
import type { ChartSettings, Series } from './settings.js';

const WIDTH = 960;
const HEIGHT = 540;

function background(colour: string): Plugin {
  return {
    id: 'background',
    beforeDraw({ ctx, width, height }) {
      ctx.fillStyle = colour;
      ctx.fillRect(0, 0, width, height);
    },
  };
}

async function draw(
  series: Series[],
  settings: ChartSettings,
  palette: Palette,
  words: Words,
): Promise<Blob> {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const { options, ...configuration } = new Drawing(
    series,
    settings,
    WIDTH,
    palette,
    words,
  ).configuration();
  const text = [
    words.chart.titles[settings.view],
    ...(series.length === 1 ? series.map(({ name }) => shortened(name)) : []),
    ...(series.every(({ result }) => result.exact) ? [] : [words.common.approximate]),
  ].join(' · ');
  const title = {
    display: true,
    text,
    color: palette.colour('--text'),
    font: { family: palette.font, size: 18 },
  };
  const chart = new Chart(canvas, {
    ...configuration,
    options: {
      ...options,
      devicePixelRatio: 2,
      layout: { padding: 20 },
      plugins: { ...options?.plugins, title },
    },
    plugins: [background(palette.colour('--surface'))],
  });
  try {
    return await toPng(canvas);
  } finally {
    chart.destroy();
  }
}

/** A file name's stem, from the rolls' texts. */
export function fileStemOf(series: Series[]): string {
  const rolls = series.map(({ name }) => name.replace(/[^\p{L}\p{N}+-]/gu, '')).join('_');
  return `pipsum-${rolls.slice(0, 60)}`;
}

/** The chart as a PNG that stands on its own: titled, opaque, and the same size on every screen. */
export function pictureOf(
  series: Series[],
  settings: ChartSettings,
  palette: Palette,
  words: Words,
): Picture {
  return { name: `${fileStemOf(series)}.png`, make: () => draw(series, settings, palette, words) };
}
