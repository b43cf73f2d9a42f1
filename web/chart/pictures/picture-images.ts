import { type ImageFile, toPng } from '../../ui/image-file.js';
import { splitByKind } from '../data/kinds.js';
import type { Series } from '../data/settings.js';
import {
  chancesImage,
  IMAGE_WIDTH,
  type ImageSource,
  rollTitlesOf,
  titledImage,
} from '../panels/chart-image.js';
import { configurationOf } from './picture.js';
import { picturesOf } from './pictures.js';

// Safari on a phone draws nothing on a larger canvas.
const MOST_PIXELS = 16_000_000;

/** One above another. */
async function stacked(files: ImageFile[]): Promise<Blob> {
  const parts = await Promise.all(files.map(async (file) => createImageBitmap(await file.make())));
  const { width = 0, height = 0 } = parts[0] ?? {};
  const scale = parts.length * width * height > MOST_PIXELS ? 0.5 : 1;
  const canvas = Object.assign(document.createElement('canvas'), {
    width: scale * width,
    height: scale * height * parts.length,
  });
  parts.forEach((part, i) =>
    canvas.getContext('2d')?.drawImage(part, 0, i * scale * height, canvas.width, scale * height),
  );
  return toPng(canvas);
}

/** Every picture of some rolls, and then the chart of any that have none, as one PNG. */
export function drawPictures(series: Series[], source: ImageSource): Promise<Blob> {
  const { palette, words } = source;
  const { others } = splitByKind(series);
  const files = picturesOf(others, words).map((picture) => {
    const captions = {
      titles: [picture.title, ...rollTitlesOf(picture.series)],
      remarks: [...picture.remarks, ...picture.pagings.flatMap((paging) => paging.describe(words))],
    };
    const configuration = configurationOf(picture.draw(IMAGE_WIDTH, palette), palette);
    return titledImage(source, captions, picture.series, configuration);
  });
  const rest = series.filter((one) => !others.includes(one));
  return stacked(rest.length > 0 ? [...files, chancesImage(rest, source)] : files);
}
