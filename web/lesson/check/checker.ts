import { least } from 'd3-array';
import type { Failure } from '../../engine/api/wasm-engine.js';
import type { JobClient } from '../../engine/workers/job-client.js';
import { LESSON_WORDS } from '../../i18n/lesson-words.js';
import type { Locale } from '../../i18n/locale.js';
import { ContentLoader, exactResult } from '../chapter/content.js';
import { DEFAULT_LESSON, type DiceSize } from '../chapter/state.js';
import { type Cause, findCauses } from './causes.js';
import { grade, type Grading } from './grading.js';
import { hypothesesOf } from './hypotheses.js';
import { findList, findTable } from './layouts.js';
import { readNumbers, type Unreadable } from './printed-numbers.js';
import { type PrintedTable, tableOf } from './printed-table.js';

/**
 * A cause, with the run and step that show it. The run has fewer dice if the reader's are too many
 * to trace.
 */
export interface Reproduction extends DiceSize {
  mistakes: Cause;
  step?: number;
}

export interface Verdict extends Grading {
  table: PrintedTable;
  /** Missing when the answer is right, or the dice are too many to try any. */
  causes?: Reproduction[];
  /** When the values are right and only their totals are not, how far too high those are. */
  offset?: number;
}

export type CheckOutcome = Verdict | Unreadable | { failure: Failure };

// An array that is off by one misses a total or has one too many.
const NEAR_FIT = 1;

/**
 * Checks what a program printed. A newer check on the same client leaves the older one unsettled.
 */
export class Checker {
  constructor(
    private readonly client: Pick<JobClient, 'ask'>,
    private readonly locale: Locale,
  ) {}

  async check(output: string, given: Partial<DiceSize>): Promise<CheckOutcome> {
    const printed = readNumbers(output);
    if ('problem' in printed) return printed;
    const checked = await this.checkTable(tableOf(output, printed, findTable), given);
    if (!('table' in checked) || !checked.table.totals || isConvincing(checked)) return checked;
    // The counts "1 2 3 4 5", with "6 5 4 3 2" on the next line, look like totals over counts.
    const asList = await this.checkTable(tableOf(output, printed, findList), given);
    return 'table' in asList && isConvincing(asList) ? asList : checked;
  }

  private async checkTable(
    table: PrintedTable | Unreadable,
    given: Partial<DiceSize>,
  ): Promise<CheckOutcome> {
    if ('problem' in table) return table;
    const wrong: Verdict[] = [];
    for (const hypotheses of hypothesesOf(table, given)) {
      const gradings: Grading[] = [];
      for (const hypothesis of hypotheses) {
        const reply = await exactResult(this.client, hypothesis, this.locale);
        if ('failure' in reply) return reply;
        const grading = await grade(table, hypothesis, reply.result);
        if (grading.wrongTotals.length === 0) return { ...grading, table };
        gradings.push(grading);
      }
      for (const grading of gradings) {
        const verdict = await this.explain(table, grading);
        if (isExplained(verdict)) return verdict;
        wrong.push(verdict);
      }
    }
    return least(wrong, unlikeliness) ?? { problem: 'tooManyDice' };
  }

  private async explain(table: PrintedTable, grading: Grading): Promise<Verdict> {
    const { hypothesis, right } = grading;
    const offset = (table.totals?.[0] ?? right.min) - right.min;
    if (offset !== 0) {
      const moved = { ...hypothesis, totals: hypothesis.totals.map((total) => total - offset) };
      const { wrongTotals } = await grade(table, moved, right);
      if (wrongTotals.length === 0) return { ...grading, table, offset };
    }
    const found = hypothesis.misfits > NEAR_FIT ? [] : await findCauses(grading, this.client);
    const causes: Reproduction[] = [];
    for (const mistakes of found ?? []) causes.push(await this.locate(mistakes, hypothesis));
    return { ...grading, table, causes: found && causes };
  }

  private async locate(mistakes: Cause, { dice, faces }: DiceSize): Promise<Reproduction> {
    const loader = new ContentLoader(this.client, LESSON_WORDS[this.locale], this.locale);
    const state = { ...DEFAULT_LESSON, chapter: 'break' as const, mistakes };
    for (let fewer = dice; fewer > 0; fewer = Math.floor(0.75 * fewer)) {
      const { walkthrough } = await loader.load(state, { dice: fewer, faces });
      const step = walkthrough?.firstWrongStep;
      if (step !== undefined) return { mistakes, dice: fewer, faces, step };
      if (walkthrough) break;
    }
    return { mistakes, dice, faces };
  }
}

const isExplained = ({ causes, offset }: Verdict): boolean => Boolean(causes?.length || offset);

const isConvincing = (verdict: Verdict): boolean =>
  isExplained(verdict) || unlikeliness(verdict) < NEAR_FIT;

/**
 * Ranks hypotheses, lowest first: those with most numbers right, then those with the fewest
 * misfits.
 */
function unlikeliness({ wrongTotals, totals, hypothesis }: Verdict): number {
  const share = wrongTotals.length / totals.length;
  return share < 0.5 ? share : Math.max(hypothesis.misfits, NEAR_FIT);
}
