import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SEEDS } from './seeds.js';

/** Writes a language's seeds into `folder`, and gives their paths. */
export function writeCorpus(language, folder) {
  mkdirSync(folder, { recursive: true });
  return SEEDS[language].texts.map((text, i) => {
    const path = join(folder, `seed-${i}`);
    writeFileSync(path, text);
    return path;
  });
}

/** What check.cpp counted in a run. */
export const countsIn = (log) =>
  Object.fromEntries(
    [...log.matchAll(/^Counted (.+): (\d+)$/gm)].map(([, what, times]) => [what, Number(times)]),
  );
