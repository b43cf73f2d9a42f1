import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const SCRIPT = fileURLToPath(new URL('attempt-process.js', import.meta.url));

// The engine's 1 GB, its results, and Node's own; and a guard against hangs.
// macOS cannot cap memory this way.
const MEMORY_CAP = process.platform === 'darwin' ? '' : 'ulimit -d 2097152 && ';
const CAPS = `${MEMORY_CAP}ulimit -t 100 && exec "$@"`;

/** Makes an attempt in a process of its own, whose memory and time are capped. */
export function attempt(name, timeLimit, clock = 'real') {
  const command = [process.execPath, SCRIPT, name, String(timeLimit), clock];
  // Without the user's settings for Node, which can change its memory and slow its start.
  const env = { PATH: process.env.PATH };
  return JSON.parse(execFileSync('sh', ['-c', CAPS, 'sh', ...command], { env }));
}
