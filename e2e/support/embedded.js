import { expect } from '@playwright/test';
import { chartIn } from './calculator.js';

/** A host page with the script from `site`, which is another origin and sends no CORS headers. */
export const pageWith = (site, body, head = '') =>
  `<!doctype html><html lang="en"><title>Host</title>${head}<script src="${site}pipsum.js"></script><body>${body}`;

export async function heightsIn(element) {
  const plot = element.locator('pipsum-plot');
  return (await plot.count()) > 0 ? (await chartIn(plot))?.datasets[0].heights : undefined;
}

export const expectTotals = (element, count) =>
  expect.poll(() => heightsIn(element)).toHaveLength(count);

export const schemeOf = (element) =>
  element.locator('.theme').evaluate((frame) => getComputedStyle(frame).colorScheme);
