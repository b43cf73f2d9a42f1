import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unlessUnchanged } from '../../scripts/freshness.js';

const tool = (name) => join(process.env.PIPSUM_TOOLCHAIN, 'bin', name);

// For programs this short, the optimising compiler and the collector's threads only add time.
const QUICK_JVM = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-XX:-UsePerfData'];

const TOOLS = {
  cpp: {
    file: 'main.cpp',
    build: [tool('clang++'), '-std=c++17', '-O1', '-Wall', '-Wextra', '-Werror', 'main.cpp'],
    run: ['./a.out'],
  },
  java: {
    file: 'Main.java',
    build: [
      'javac',
      ...QUICK_JVM.map((flag) => `-J${flag}`),
      '-encoding',
      'UTF-8',
      '-Xlint:all',
      '-Werror',
      'Main.java',
    ],
    run: [
      'java',
      ...QUICK_JVM,
      '-Dfile.encoding=UTF-8',
      '-Dstderr.encoding=UTF-8',
      '-cp',
      '.',
      'Main',
    ],
  },
  python: { file: 'main.py', run: [tool('python3'), '-X', 'utf8', 'main.py'] },
};

export const LANGUAGES = Object.keys(TOOLS);

/**
 * Builds a program, unless it is as it was last time, and returns a way to run it. A run gives the
 * printed lines split at tabs or, if it fails, what it said.
 */
export async function build(language, label, source) {
  const {
    file,
    build: [compiler, ...flags] = [],
    run: [program, ...args],
  } = TOOLS[language];
  const name = `programs/${language}-${label}`;
  const cwd = `build/${name}`;
  const step = { name, inputs: [], settings: [source, compiler, ...flags], output: cwd };
  await unlessUnchanged(step, () => {
    rmSync(cwd, { recursive: true, force: true });
    mkdirSync(cwd, { recursive: true });
    writeFileSync(join(cwd, file), source);
    if (compiler) execFileSync(compiler, flags, { cwd });
  });
  return (...numbers) => {
    const { stdout, stderr, status } = spawnSync(program, [...args, ...numbers.map(String)], {
      cwd,
      encoding: 'utf8',
    });
    return status === 0
      ? stdout
          .trim()
          .split('\n')
          .map((line) => line.split('\t'))
      : stderr;
  };
}
