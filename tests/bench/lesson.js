import { chromium } from '@playwright/test';
import { serve } from '../../e2e/support/server.js';
import { checkTarget, printTable } from './report.js';

const FRAMES = 240;

// The longest traces that the limit allows, of each shape.
const RUNS = [
  'recursion&dice=5',
  'recursion&dice=12&faces=2',
  'table&dice=24',
  'two-rows&dice=9&faces=20',
  'forward&dice=33',
];

// Runs in the page: one step a frame, or a jump a frame as when scrubbing.
async function stepEachFrame(slider, { frames, jumps }) {
  const started = await new Promise(requestAnimationFrame);
  let now = started;
  for (let frame = 0; frame < frames; frame++) {
    slider.value = jumps ? (frame * 7919) % slider.max : slider.max - frames + frame;
    slider.dispatchEvent(new Event('input'));
    now = await new Promise(requestAnimationFrame);
  }
  return (1000 * frames) / (now - started);
}

const server = await serve('dist/site');
const browser = await chromium.launch({ executablePath: process.env.PIPSUM_CHROMIUM });
const rows = [];
for (const run of RUNS) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 1000 } });
  await page.goto(`${server.url}#learn=${run}`);
  const slider = page.getByRole('slider');
  await slider.waitFor();
  // Loading is measured elsewhere.
  await page.waitForTimeout(1000);
  rows.push({
    Run: run,
    Steps: (Number(await slider.getAttribute('max')) + 1).toLocaleString('en'),
    'Stepping, frames/s': await slider.evaluate(stepEachFrame, { frames: FRAMES, jumps: false }),
    'Scrubbing, frames/s': await slider.evaluate(stepEachFrame, { frames: FRAMES, jumps: true }),
  });
  await page.close();
}
printTable('The lesson at its limit', rows);
// One frame late in 240 already makes it 59.8.
checkTarget('the lowest stepping rate', Math.min(...rows.map((row) => row['Stepping, frames/s'])), {
  atLeast: 59,
});
await browser.close();
await server.stop();
