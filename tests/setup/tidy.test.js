import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { prepareTidy, withHeaders } from '../../scripts/tidy.js';

// Inside the checkout, where its rules apply.
const FOLDER = 'build/tidy-test';
const [source, header] = [`${FOLDER}/main.cpp`, `${FOLDER}/beside.h`];
mkdirSync(FOLDER, { recursive: true });
writeFileSync(source, '#include <vector>\n#include "beside.h"\nusing std::vector;\n');
writeFileSync(
  header,
  `#pragma once
  #include "beside.h"
  #include "core/limits.h"
  #include "support/brute_force.h"
  inline void BadName() {}`,
);
afterAll(() => rmSync(FOLDER, { recursive: true }));

test('a C++ file is linted again for any header that it reaches, and for no other', () => {
  expect(withHeaders(source)).toEqual([
    source,
    header,
    'wasm/core/limits.h',
    'tests/support/brute_force.h',
  ]);
});

test('clang-tidy finds a fault in a header, and one that a unity build hides', async () => {
  const tidy = await prepareTidy(process.env.PIPSUM_TOOLCHAIN, process.env.PIPSUM_LINTERS);
  const { message } = await tidy(source).catch((error) => error);
  expect(message).toMatch(/beside\.h.*readability-identifier-naming/);
  expect(message).toMatch(/main\.cpp.*misc-unused-using-decls/);
});
