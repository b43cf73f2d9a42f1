import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { serve } from '../../e2e/support/server.js';
import { checkTarget, median, printTable } from './report.js';

const VISITS = 7;
const KEYSTROKES = 15;
const PROGRAM_RUNS = 5;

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

/** The longest task on the main thread, from typing `roll` to a million throws and a typed seed. */
async function timeThrows(browser, url, roll) {
  const page = await browser.newPage();
  await page.addInitScript(() => {
    window.longest = 0;
    new PerformanceObserver((tasks) => {
      for (const { duration } of tasks.getEntries())
        window.longest = Math.max(window.longest, duration);
    }).observe({ type: 'longtask' });
  });
  const outcome = page.getByText(/throws averaged/);
  await page.goto(url);
  await page.getByRole('button', { name: 'Once' }).waitFor();
  await page.waitForTimeout(BROWSER_SETTLING_MS);
  await page.evaluate(() => (window.longest = 0));
  await page.getByRole('textbox', { name: 'Roll 1' }).fill(roll);
  await page.locator('.summary').getByText(roll).waitFor();
  await page.getByRole('button', { name: '1,000,000×' }).click();
  await outcome.waitFor();
  await page.getByLabel('Seed').pressSequentially('dragon', { delay: 100 });
  await outcome.waitFor();
  const longest = await page.evaluate(() => window.longest);
  await page.close();
  return { Roll: roll, 'Longest task, ms': longest };
}

/** From the press of Run to the frame with the chart and the table of outputs, on a fresh page. */
async function timeOutputs(browser, url, program) {
  const page = await browser.newPage();
  await page.addInitScript(watchDrawing);
  await page.goto(`${url}#program=output d4`);
  await page.evaluate(() => window.firstChart);
  await page.waitForTimeout(BROWSER_SETTLING_MS);
  const editor = page.locator('pipsum-editor').getByRole('textbox');
  await editor.fill(program);
  await editor.press('Control+Enter');
  // The old chart is drawn again meanwhile, as out of date.
  const time = await page.locator('pipsum-outputs-table').evaluate(async (table) => {
    let drawn;
    do drawn = await window.nextChart();
    while (table.outputs.length === 1);
    return drawn - window.lastKey;
  });
  await page.getByLabel('Pages of outputs').getByText('1–25 of 100,000').waitFor();
  await page.close();
  return time;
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

const throwing = [];
for (const roll of ['1000000d6', 'd10000000', 'd3000000*2'])
  throwing.push(await timeThrows(browser, server.url, roll));
printTable('Throwing a million times', throwing);
checkTarget('the longest task in ms', Math.max(...throwing.map((row) => row['Longest task, ms'])), {
  atMost: 250,
});

const outputs = [];
for (const output of ['N', 'd6 + N', '3d6 + N named "[N]"']) {
  const program = `loop N over {1..100000} { output ${output} }`;
  const runs = [];
  for (let i = 0; i < PROGRAM_RUNS; i++) runs.push(await timeOutputs(browser, server.url, program));
  outputs.push({ Program: program, 'Median, ms': median(runs), 'Slowest, ms': Math.max(...runs) });
}
printTable('100,000 outputs, from Run to the first view', outputs);
checkTarget('the slowest median in ms', Math.max(...outputs.map((row) => row['Median, ms'])), {
  atMost: 1000,
});
await browser.close();
await server.stop();
