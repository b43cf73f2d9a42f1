import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sum } from 'd3-array';
import { afterAll, expect, test } from 'vitest';
import { countsIn, writeCorpus } from './corpus.js';

const scratch = mkdtempSync(join(tmpdir(), 'pipsum-'));
afterAll(() => rmSync(scratch, { recursive: true }));

function replay(language, files) {
  // libFuzzer would run some inputs twice to look for a leak. LeakSanitizer still looks at the end.
  const { status, stderr } = spawnSync(
    `build/native/${language}_fuzzer`,
    ['-detect_leaks=0', ...files],
    {
      encoding: 'utf8',
    },
  );
  expect(status, stderr.slice(-3000)).toBe(0);
  return countsIn(stderr);
}

test.each([
  ['roll', {}],
  // The plain methods remember no calls, so they cannot finish the 78th Fibonacci number.
  ['program', { 'skipped for time-limit': 1 }],
])('the %s fuzzer passes its corpus, and skips %j', (language, skipped) => {
  const files = writeCorpus(language, join(scratch, language));
  const { answered, refused, compared, thrown = 0, ...others } = replay(language, files);
  expect(answered + refused).toBe(files.length);
  expect(answered).toBeGreaterThan(files.length / 2);
  expect(thrown > answered / 2).toBe(language === 'roll');
  expect(others).toEqual(skipped);
  expect(compared + sum(Object.values(skipped))).toBe(2 * answered);
});
