import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { serve } from '../../e2e/support/server.js';
import { checkTarget, median, printTable } from './report.js';

const VISITS = 7;
const KEYSTROKES = 15;

// Even with a blank page, Chromium keeps two cores busy for most of a second in a new profile.
const BROWSER_SETTLING_MS = 1500;

// Runs in the page: notes when each frame with a new chart has been drawn.
function watchDrawing() {
  const dispatch = EventTarget.prototype.dispatchEvent;
  window.nextChart = () => new Promise((resolve) => (window.onChart = resolve));
  window.firstChart = window.nextChart();
  addEventListener('keydown', (event) => (window.lastKey = event.timeStamp), true);
  EventTarget.prototype.dispatchEvent = function (event) {
    if (event.type === 'drawn') {
      const resolve = window.onChart;
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    }
    return dispatch.call(this, event);
  };
}

async function visit(browser, url) {
  const page = await browser.newPage();
  const bodies = [];
  page.on(
    'response',
    (response) => response.url().startsWith('http') && bodies.push(response.body()),
  );
  await page.addInitScript(watchDrawing);
  await page.waitForTimeout(BROWSER_SETTLING_MS);
  await page.goto(url);
  const time = await page.evaluate(() => window.firstChart);
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  return { page, time, bytes };
}

async function timeKeystrokes(page, roll) {
  const field = page.getByRole('textbox', { name: 'Roll 1' });
  const times = [];
  for (let key = 0; key < KEYSTROKES; key++) {
    await field.fill(roll.slice(0, -1));
    await page.waitForTimeout(100);
    await page.evaluate(() => void (window.typed = window.nextChart()));
    await field.press(roll.at(-1));
    times.push(await page.evaluate(async () => (await window.typed) - window.lastKey));
  }
  return { Roll: roll, 'Median, ms': median(times), 'Slowest, ms': Math.max(...times) };
}

const server = await serve('dist/site');
const browser = await chromium.launch({ executablePath: process.env.PIPSUM_CHROMIUM });
const visits = [];
for (let i = 0; i < VISITS; i++) {
  await visits.at(-1)?.page.close();
  visits.push(await visit(browser, server.url));
}
const times = visits.map(({ time }) => time);
printTable(`First chart, empty cache, Chromium ${browser.version()}`, [
  {
    'Median, ms': median(times),
    'Slowest, ms': Math.max(...times),
    'Gzipped, KB': visits[0].bytes / 1000,
  },
]);
checkTarget('the time to the first chart in ms', median(times), { atMost: 600 });
checkTarget('the download in KB', visits[0].bytes / 1000, { atMost: 450 });

const typing = [];
for (const roll of ['3d6', '100d6', '1000d6'])
  typing.push(await timeKeystrokes(visits.at(-1).page, roll));
printTable('Keystroke to chart', typing);
checkTarget('the slowest median in ms', Math.max(...typing.map((row) => row['Median, ms'])), {
  atMost: 50,
});
await browser.close();
await server.stop();
