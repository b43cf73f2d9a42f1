import type { Series } from '../../chart/data/settings.js';
import type { Failure } from '../../engine/api/wasm-engine.js';
import {
  type Contest,
  contestFrom,
  contestOf,
  doublesTellApart,
} from '../../engine/results/contest.js';
import { Result } from '../../engine/results/result.js';
import { RollResult } from '../../engine/results/roll-result.js';
import { JobClient } from '../../engine/workers/job-client.js';
import { runInSlices } from '../../engine/workers/time-slices.js';

// Progress that is gone sooner than this would only flicker.
const QUIET_MS = 300;

type Contender = Pick<Series, 'name' | 'result'>;

type Status =
  | { is: 'asked' | 'working'; fractionDone: number }
  | { is: 'cancelled' }
  | { is: 'failed'; failure: Failure }
  | { is: 'answered'; contests: Contest[] };

/** The first with the second, the first with the third, and so on. */
export const pairsOf = <Item>(items: Item[]): [Item, Item][] =>
  items.flatMap((first, position) =>
    items.slice(position + 1).map((second): [Item, Item] => [first, second]),
  );

/** Keeps the contest of each of `pairsOf` some rolls up to date, without blocking the page. */
export class LiveContests {
  status: Status = { is: 'answered', contests: [] };
  private rolls: Contender[] = [];
  private work: AbortController | undefined;
  private readonly client = new JobClient();
  // An edit to one roll leaves the others' contests as they were.
  private readonly known = new WeakMap<Result, WeakMap<Result, Contest>>();

  constructor(private readonly onChange: () => void) {}

  setRolls(rolls: Contender[]): void {
    const isSame =
      rolls.length === this.rolls.length &&
      rolls.every(({ result }, position) => result === this.rolls[position]?.result);
    this.rolls = rolls;
    if (!isSame) void this.start();
  }

  /** Work that fits in one slice of time is answered before this returns. */
  start(): Promise<void> {
    this.stop();
    const pairs = pairsOf(this.rolls.map(({ result }) => result));
    return pairs.every((pair) => doublesTellApart(...pair))
      ? this.workOut(pairs)
      : this.askEngine();
  }

  cancel(): void {
    this.stop();
    if ('fractionDone' in this.status) this.change({ is: 'cancelled' });
  }

  private stop(): void {
    this.work?.abort();
    this.client.cancel();
  }

  private change(status: Status): void {
    this.status = status;
    this.onChange();
  }

  private workOut(pairs: [Result, Result][]): Promise<void> {
    const { signal } = (this.work = new AbortController());
    const started = performance.now();
    return runInSlices(this.stepsToAnswer(pairs), signal, (fractionDone) =>
      this.change({
        is: performance.now() - started < QUIET_MS ? 'asked' : 'working',
        fractionDone,
      }),
    );
  }

  private *stepsToAnswer(pairs: [Result, Result][]): Generator<number> {
    const contests: Contest[] = [];
    for (const [first, second] of pairs) {
      const known = this.known.get(first) ?? new WeakMap<Result, Contest>();
      this.known.set(first, known);
      let contest = known.get(second);
      for (const steps = contestOf(first, second); !contest;) {
        const { done, value } = steps.next();
        if (done) known.set(second, (contest = value));
        yield (contests.length + (done ? 1 : value)) / pairs.length;
      }
      contests.push(contest);
    }
    this.change({ is: 'answered', contests });
  }

  /** It works the rolls out again, with their totals as fractions. */
  private async askEngine(): Promise<void> {
    this.change({ is: 'asked', fractionDone: 0 });
    const input = this.rolls.map(
      ({ name, result }) => (result instanceof RollResult ? result.notation : undefined) ?? name,
    );
    const reply = await this.client.ask({ kind: 'compare', input }, (fractionDone) =>
      this.change({ is: 'working', fractionDone }),
    );
    if ('failure' in reply) {
      this.change({ is: 'failed', failure: reply.failure });
    } else {
      const contests = reply.records.map((record) => contestFrom(new Result(record, 'en')));
      this.change({ is: 'answered', contests });
    }
  }
}
