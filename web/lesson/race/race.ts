import { range } from 'd3-array';
import type { RaceMethod } from '../../engine/api/lesson-requests.js';
import type { Failure } from '../../engine/api/wasm-engine.js';
import type { JobClient } from '../../engine/workers/job-client.js';
import type { DiceSize } from '../chapter/state.js';
import { noStandings, type Standing } from './laps.js';

const LONGEST_LAP_MS = 20_000;
const MOST_TABLE_BYTES = 400e6;

// Every size up to here is run, and beyond it only round ones.
const EVERY_SIZE_UP_TO = 12;

export function sizesUpTo(dice: number): number[] {
  const round = [20, 50, 100, 200, 500].filter((size) => size < dice);
  return [...range(1, Math.min(dice, EVERY_SIZE_UP_TO + 1)), ...round, dice];
}

/** log10 of a method's number of steps, to within a constant factor. */
function log10Steps(runner: RaceMethod, { dice, faces }: DiceSize): number {
  if (runner === 'recursion') return faces > 1 ? dice * Math.log10(faces) : Math.log10(dice);
  return (runner === 'engine' || faces === 1 ? 1 : 2) * Math.log10(dice);
}

const wordsPerCount = ({ dice, faces }: DiceSize): number =>
  Math.max(1, (dice * Math.log2(faces)) / 64);

/** log10 of how much longer a step takes on a big integer than on one word. */
function log10StepCost(runner: RaceMethod, size: DiceSize): number {
  const words = wordsPerCount(size);
  // Recursion's time is far beyond reach before its counts outgrow a word.
  return words > 1 && runner !== 'forward' && runner !== 'recursion' ? Math.log10(5 + words) : 0;
}

function tableBytes(runner: RaceMethod, size: DiceSize): number {
  const cells = runner === 'table' || runner === 'memo' ? size.dice * size.dice * size.faces : 0;
  return cells * (16 + 4 * wordsPerCount(size));
}

export type RaceResults = Pick<Race, 'size' | 'standings'>;

/**
 * Times every method at growing numbers of dice. It estimates each run from the last, and stops a
 * method that would take too long.
 */
export class Race {
  readonly standings = noStandings();
  running: { runner: RaceMethod; dice: number; fractionDone: number } | undefined;
  failure: Failure | undefined;

  constructor(
    readonly size: DiceSize,
    private readonly client: JobClient,
    private readonly onChange: () => void,
  ) {}

  async run(): Promise<void> {
    for (const dice of sizesUpTo(this.size.dice)) {
      for (const [runner, standing] of this.standings) {
        if (!standing.refused && !this.failure) await this.runLap(runner, standing, dice);
      }
    }
    this.stop();
  }

  stop(): void {
    this.client.cancel();
    this.running = undefined;
    this.onChange();
  }

  private estimate(
    runner: RaceMethod,
    { laps }: Standing,
    dice: number,
  ): { steps: number; log10Milliseconds: number } {
    const last = laps.at(-1);
    if (!last) return { steps: 0, log10Milliseconds: -Infinity };
    const [from, to] = [
      { ...this.size, dice: last.dice },
      { ...this.size, dice },
    ];
    const growth = log10Steps(runner, to) - log10Steps(runner, from);
    const slowing = log10StepCost(runner, to) - log10StepCost(runner, from);
    return {
      steps: last.steps * 10 ** growth,
      log10Milliseconds: Math.log10(last.milliseconds) + growth + slowing,
    };
  }

  private async runLap(runner: RaceMethod, standing: Standing, dice: number): Promise<void> {
    const size = { ...this.size, dice };
    const refuse = (because: 'time' | 'memory'): void => {
      standing.refused = {
        dice,
        because,
        log10Milliseconds: this.estimate(runner, standing, this.size.dice).log10Milliseconds,
      };
    };
    const { steps: expectedSteps, log10Milliseconds } = this.estimate(runner, standing, dice);
    const isTooSlow = log10Milliseconds > Math.log10(LONGEST_LAP_MS);
    if (isTooSlow || tableBytes(runner, size) > MOST_TABLE_BYTES) {
      refuse(isTooSlow ? 'time' : 'memory');
      return;
    }

    const report = (fractionDone: number): void => {
      this.running = { runner, dice, fractionDone };
      this.onChange();
    };
    report(0);
    const reply = await this.client.ask(
      { kind: 'lap', input: { ...size, runner, expectedSteps } },
      report,
    );
    if (!('failure' in reply)) standing.laps.push({ ...reply, dice });
    else if (reply.failure.reason.key === 'time-limit') refuse('time');
    else if (reply.failure.reason.key === 'out-of-memory') refuse('memory');
    else this.failure = reply.failure;
  }
}
