import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sourcesMatching } from '../../scripts/freshness.js';

// What each folder of wasm/ may include beside itself. The languages are kept from ops/, so that
// only the evaluator chooses a method.
const MAY_INCLUDE = {
  core: [],
  ops: ['core'],
  roll: ['ops', 'core'],
  notation: ['roll', 'core'],
  anydice: ['roll', 'core'],
  lesson: ['ops', 'core'],
  bindings: ['notation', 'anydice', 'lesson', 'roll', 'core'],
};

function forbiddenIncludes(path, text) {
  const layer = path.split('/')[1];
  const allowed = [layer, ...MAY_INCLUDE[layer]];
  return [...text.matchAll(/^\s*#\s*include\s*["<](.+?)[">]/gm)]
    .map(([, name]) => name)
    .filter((name) => {
      const [folder] = name.split('/');
      if (folder === 'emscripten') return layer !== 'bindings';
      return name.includes('..') || (folder in MAY_INCLUDE && !allowed.includes(folder));
    })
    .map((name) => `${path}: ${name}`);
}

test('each layer of the engine includes only the layers that it may', () => {
  const files = sourcesMatching(/^wasm\/.+\/.*\.(cpp|h)$/);
  expect(files.length).toBeGreaterThan(100);
  expect(files.flatMap((path) => forbiddenIncludes(path, readFileSync(path, 'utf8')))).toEqual([]);
});

test.each([
  ['wasm/core/a.h', '"ops/tally.h"'],
  ['wasm/core/a.h', '"../ops/tally.h"'],
  ['wasm/notation/parse/a.h', '<ops/tally.h>'],
  ['wasm/anydice/a.cpp', '"notation/syntax.h"'],
  ['wasm/roll/a.cpp', '<emscripten/val.h>'],
])('%s may not include %s', (path, name) => {
  expect(forbiddenIncludes(path, `#include ${name}\n`)).toHaveLength(1);
});
