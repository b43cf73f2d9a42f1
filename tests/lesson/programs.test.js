import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import listings from 'pipsum:listings';
import { describe, expect, test } from 'vitest';
import { load } from '../../dist/lib/index.js';
import { unlessUnchanged } from '../../scripts/freshness.js';
import { programOf } from '../../web/lesson/programs.ts';
import { METHODS, runMethod, SIZES } from './worker-jobs.js';

const engine = await load();

const tool = (name) => join(process.env.PIPSUM_TOOLCHAIN, 'bin', name);

// For programs this short, the optimising compiler and the collector's threads only add time.
const QUICK_JVM = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-XX:-UsePerfData'];

const LANGUAGES = {
  cpp: {
    file: 'main.cpp',
    build: [tool('clang++'), '-std=c++17', '-O1', '-Wall', '-Wextra', '-Werror', 'main.cpp'],
    run: ['./a.out'],
  },
  java: {
    file: 'Main.java',
    build: ['javac', ...QUICK_JVM.map((flag) => `-J${flag}`), '-Xlint:all', '-Werror', 'Main.java'],
    run: ['java', ...QUICK_JVM, '-cp', '.', 'Main'],
  },
  python: { file: 'main.py', run: [tool('python3'), 'main.py'] },
};

/** Builds what Copy gives, unless that is as it was last time, and returns a way to run it. */
async function build(choices) {
  const {
    file,
    build: [compiler, ...flags] = [],
    run: [program, ...args],
  } = LANGUAGES[choices.language];
  const name = `programs/${Object.values(choices).join('-')}`;
  const cwd = `build/${name}`;
  const source = programOf(listings, { mistakes: [], ...choices });
  const step = { name, inputs: [], settings: [source, compiler, ...flags], output: cwd };
  await unlessUnchanged(step, () => {
    rmSync(cwd, { recursive: true, force: true });
    mkdirSync(cwd, { recursive: true });
    writeFileSync(join(cwd, file), source);
    if (compiler) execFileSync(compiler, flags, { cwd });
  });
  return (...numbers) => {
    const { stdout, status } = spawnSync(program, [...args, ...numbers.map(String)], {
      cwd,
      encoding: 'utf8',
    });
    return status === 0
      ? stdout
          .trim()
          .split('\n')
          .map((line) => line.split('\t').map(Number))
      : 'refused';
  };
}

const row = (total, ways, chance) => [
  total,
  ...(ways === undefined ? [] : [Number(ways)]),
  expect.toSatisfy((printed) => Math.abs(printed / chance - 1) < 1e-6),
];

describe.each(Object.keys(LANGUAGES))('the %s program', (language) => {
  test.each(METHODS)("for %s prints the engine's table", async (method) => {
    const tableFor = ({ dice, faces }) => {
      const result = engine.sum(dice, faces);
      return Array.from(result.outcomes, (total) =>
        row(
          total,
          method === 'forward' ? undefined : result.exactly(total).ways,
          result.exactly(total).value,
        ),
      );
    };
    const run = await build({ language, method, dice: 4, faces: 10 });
    expect(run()).toEqual(tableFor({ dice: 4, faces: 10 }));
    expect(run(-1, 6)).toBe('refused');
    // Python would need minutes to recurse through 11 dice.
    for (const size of SIZES.filter(
      ({ dice }) => dice < 11 || method !== 'recursion' || language !== 'python',
    )) {
      expect(run(size.dice, size.faces), JSON.stringify(size)).toEqual(tableFor(size));
    }
  });

  test.each(['uncleared', 'edge', 'int32'])(
    'makes the mistake "%s" just as the page shows it',
    async (mistake) => {
      const choices = { method: 'mistaken', dice: 14, faces: 6, mistakes: [mistake] };
      const { ways, chances } = runMethod(choices);
      expect(ways).not.toEqual(runMethod({ ...choices, mistakes: [] }).ways);
      expect((await build({ ...choices, language }))()).toEqual(
        Array.from(ways, (count, i) => row(14 + i, count, chances[i])),
      );
    },
  );
});
