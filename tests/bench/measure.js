import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

function runForJson(program, script, args, env) {
  const path = fileURLToPath(new URL(script, import.meta.url));
  return JSON.parse(
    execFileSync(program, [path, ...args.map(String)], { env, maxBuffer: 2 ** 26 }),
  );
}

/** The first of the `times` is a new process's first call; every one is on a new engine. */
export function measureEngine(roll, runs, options = {}) {
  return runForJson(process.execPath, 'engine-process.js', [roll, runs, JSON.stringify(options)], {
    ...process.env,
    NODE_OPTIONS: '--expose-gc',
  });
}

export function measurePeer(peer, roll, runs) {
  const env = { ...process.env, PYTHONINTMAXSTRDIGITS: '0' };
  // Where these are set they hold NumPy to slower kernels, which would flatter Pipsum.
  delete env.OPENBLAS_CORETYPE;
  delete env.OPENBLAS_L2_SIZE;
  return runForJson(process.env.PIPSUM_PYTHON, 'peers.py', [peer, ...roll.split('d'), runs], env);
}
