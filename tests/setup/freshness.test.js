import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { filesIn, unlessUnchanged } from '../../scripts/freshness.js';

const FOLDER = 'build/freshness-test';
const write = (name, text) => writeFileSync(`${FOLDER}/${name}`, text);

async function isRun(changes = {}, work = () => undefined) {
  const step = { name: 'test', inputs: filesIn(`${FOLDER}/in`), output: `${FOLDER}/out` };
  const spy = vi.fn(work);
  await unlessUnchanged({ ...step, ...changes }, spy);
  return spy.mock.calls.length > 0;
}

beforeEach(async () => {
  for (const name of ['in', 'out']) mkdirSync(`${FOLDER}/${name}`, { recursive: true });
  write('in/a', 'one');
  await isRun({}, () => write('out/b', 'made'));
});

afterEach(() => {
  for (const path of [FOLDER, 'build/done/test']) rmSync(path, { recursive: true });
});

test('a step is skipped while its files have the same contents', async () => {
  write('in/a', 'one');
  expect(await isRun()).toBe(false);
});

test.each([
  ['an input is edited', () => write('in/a', 'two')],
  ['an input is added', () => write('in/c', '')],
  ['an input is removed', () => rmSync(`${FOLDER}/in/a`)],
  ['an output is edited', () => write('out/b', 'spoilt')],
  ['the outputs are removed', () => rmSync(`${FOLDER}/out`, { recursive: true })],
])('it runs once more when %s', async (_, change) => {
  change();
  expect([await isRun(), await isRun()]).toEqual([true, false]);
});

test('it runs again with other settings, after a failure, and after an edit during it', async () => {
  const other = { settings: ['other'] };
  await expect(isRun(other, () => Promise.reject(new Error('failed')))).rejects.toThrow('failed');
  expect(await isRun(other, () => write('in/a', 'two'))).toBe(true);
  expect([await isRun(other), await isRun(other)]).toEqual([true, false]);
});
