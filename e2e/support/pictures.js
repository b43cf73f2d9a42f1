import { expect } from '@playwright/test';

export const MOVE = 'r = 2d6+1, if r >= 10 then "strong" else if r >= 7 then "weak" else "miss"';
export const PAIR = 'p = 2d6, joint(highest(p), p)';
export const BEST_THREE = 'n = 3..10, nd6kh3';
export const RULEBOOK = 'n = 1..10, dc = 4..6, count(nd6, >= dc) >= 2';
export const NAMED_SWEEP = 'n = 1..3, if highest(nd2) = 2 then "hit" else "miss"';

/** Each dataset's values along an axis, to six decimals. */
export const valuesIn = (picture, axis = 'y') =>
  picture.evaluate(
    (element, along) =>
      element.chartCanvas.chart?.data.datasets.map(({ data }) =>
        data.map((point) => Number(point[along]?.toFixed(6))),
      ),
    axis,
  );

export const expectValues = (picture, axis, values) =>
  expect.poll(() => valuesIn(picture, axis)).toEqual(values);

/** What a screen reader hears after these keys. */
export async function heardAfter(picture, ...keys) {
  for (const key of keys) await picture.getByRole('application').press(key);
  return picture.getByRole('status').textContent();
}

/** The texts of a table's cells, row by row. */
export const cellsIn = (root) =>
  root
    .locator('tr')
    .evaluateAll((rows) =>
      rows.map(({ cells }) =>
        [...cells].filter((cell) => !cell.ariaHidden).map((cell) => cell.textContent.trim()),
      ),
    );

/** A saved PNG's size, and how many of its pixels have the accent's colour. */
export function measurePng(page, bytes) {
  return page.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const { width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(image, 0, 0);
    const pixels = new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
    return { width, height, accented: pixels.filter((pixel) => pixel === 0xffc9562f).length };
  }, bytes.toString('base64'));
}
