// A race's results as text, for links and snippets:
// "table 1:14:0.0004 2:49:0.0006; recursion 1:14:0.0001 2:time:5.3".
// A lap, which is one timed run, is dice:steps:milliseconds.
// A run that was skipped is dice:reason:log10 of the estimated milliseconds.
import type { RaceMethod } from '../../engine/api/lesson-requests.js';

// Recursion runs last at each size, so that the others are not kept waiting for it.
export const RUNNERS: RaceMethod[] = [
  'engine',
  'memo',
  'table',
  'copy-back',
  'swap-roles',
  'window',
  'forward',
  'recursion',
];

/** One method's results so far. */
export interface Standing {
  laps: { dice: number; steps: number; milliseconds: number }[];
  /** Why it went no further, with the time that the reader's own size would take. */
  refused?: { dice: number; because: 'time' | 'memory'; log10Milliseconds: number };
}

export type Standings = Map<RaceMethod, Standing>;

export const noStandings = (): Standings =>
  new Map(RUNNERS.map((runner) => [runner, { laps: [] }]));

// Times are shown to two digits.
const short = (time: number): number => Number(time.toPrecision(3));

export function writeLaps(standings: Standings): string {
  const parts = [...standings].map(([runner, { laps, refused }]) => [
    runner,
    ...laps.map(({ dice, steps, milliseconds }) => `${dice}:${steps}:${short(milliseconds)}`),
    ...(refused
      ? [`${refused.dice}:${refused.because}:${refused.log10Milliseconds.toFixed(3)}`]
      : []),
  ]);
  return parts.flatMap((part) => (part.length > 1 ? part.join(' ') : [])).join('; ');
}

export function readLaps(text: string): Standings | undefined {
  const standings = noStandings();
  for (const part of text.split(';')) {
    const [runner, ...entries] = part.trim().split(/\s+/);
    const standing = standings.get(runner as RaceMethod);
    if (!standing) return undefined;
    for (const entry of entries) {
      const [, dice, middle, last] =
        /^(\d{1,4}):([1-9]\d{0,15}|time|memory):(.+)$/.exec(entry) ?? [];
      const time = Number(last);
      if (!Number.isFinite(time)) return undefined;
      if (middle === 'time' || middle === 'memory')
        standing.refused = { dice: Number(dice), because: middle, log10Milliseconds: time };
      else if (time <= 0) return undefined;
      else standing.laps.push({ dice: Number(dice), steps: Number(middle), milliseconds: time });
    }
  }
  return standings;
}

/** The text itself, if it can be read. */
export const checkLaps = (text: string): string | undefined => readLaps(text) && text;
