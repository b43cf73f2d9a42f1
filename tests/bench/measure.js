import { execFileSync, spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const beside = (name) => fileURLToPath(new URL(name, import.meta.url));

function runForJson(program, args, env) {
  return JSON.parse(execFileSync(program, args.map(String), { env, maxBuffer: 2 ** 26 }));
}

// The collection between runs must be over when the clock starts, not go on in other threads.
const COLLECTING = ['--expose-gc', '--single-threaded-gc'];

/** The first of the `times` is a new process's first call; every one is on a new engine. */
export function measureEngine(roll, runs, options = {}) {
  return runForJson(process.execPath, [
    ...COLLECTING,
    beside('engine-process.js'),
    roll,
    runs,
    JSON.stringify(options),
  ]);
}

export function measurePeer(peer, roll, runs) {
  const env = { ...process.env, PYTHONINTMAXSTRDIGITS: '0' };
  // Where these are set they hold NumPy to slower kernels, which would flatter Pipsum.
  delete env.OPENBLAS_CORETYPE;
  delete env.OPENBLAS_L2_SIZE;
  return runForJson(
    process.env.PIPSUM_PYTHON,
    [beside('peers.py'), peer, ...roll.split('d'), runs],
    env,
  );
}

export const canImportIcepool = () =>
  spawnSync(process.env.PIPSUM_PYTHON, ['-c', 'import icepool']).status === 0;

/** One run in a new process, since Icepool remembers its answers. */
export const measureIcepool = (expression) =>
  runForJson(process.env.PIPSUM_PYTHON, [beside('icepool_peer.py'), expression], process.env);
