import type { ImageFile } from '../../ui/image-file.js';
import { byOutputChart, byOutputTitle } from '../outputs/by-output-chart.js';
import type { SeriesList } from '../outputs/series-list.js';
import { IMAGE_WIDTH, type ImageSource, titledImage } from './chart-image.js';

/** The chart of means, or the transposed chart, as a PNG. */
export function byOutputImage(seriesList: SeriesList, source: ImageSource): ImageFile {
  const { settings, palette, words } = source;
  const titles = [byOutputTitle(seriesList, settings, words)];
  return titledImage(
    source,
    { titles, remarks: [] },
    seriesList.alongAxis,
    byOutputChart(seriesList, settings, IMAGE_WIDTH, palette, words),
  );
}
