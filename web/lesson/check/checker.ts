import { least } from 'd3-array';
import type { Failure } from '../../engine/api/wasm-engine.js';
import type { JobClient } from '../../engine/workers/job-client.js';
import { LESSON_WORDS } from '../../i18n/lesson-words.js';
import type { Locale } from '../../i18n/locale.js';
import { calculate, ContentLoader } from '../chapter/content.js';
import { DEFAULT_LESSON, type Size } from '../chapter/state.js';
import { type Cause, findCauses } from './causes.js';
import { mark, type Marking } from './grading.js';
import { readingsOf } from './hypotheses.js';
import { findList, findTable } from './layouts.js';
import { readNumbers, type Unreadable } from './printed-numbers.js';
import { type PrintedTable, tableOf } from './printed-table.js';

/** A cause, and the run in which it can be watched. That has fewer dice if the reader's are too many. */
export interface Reproduction extends Size {
  mistakes: Cause;
  step?: number;
}

export interface Verdict extends Marking {
  table: PrintedTable;
  /** Missing when the answer is right, or the dice are too many to try any. */
  causes?: Reproduction[];
  /** When the values are right and only their totals are not, how far too high those are. */
  offset?: number;
}

export type Checked = Verdict | Unreadable | { failure: Failure };

// An array that is off by one misses a total or has one too many.
const NEAR_FIT = 1;

/** Checks what a program printed. A newer check on the same caller leaves the older one unsettled. */
export class Checker {
  constructor(
    private readonly client: Pick<JobClient, 'ask'>,
    private readonly locale: Locale,
  ) {}

  async check(output: string, given: Partial<Size>): Promise<Checked> {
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
    given: Partial<Size>,
  ): Promise<Checked> {
    if ('problem' in table) return table;
    const wrong: Verdict[] = [];
    for (const readings of readingsOf(table, given)) {
      const markings: Marking[] = [];
      for (const reading of readings) {
        const reply = await calculate(this.client, reading, this.locale);
        if ('failure' in reply) return reply;
        const marking = await mark(table, reading, reply.result);
        if (marking.wrongTotals.length === 0) return { ...marking, table };
        markings.push(marking);
      }
      for (const marking of markings) {
        const verdict = await this.explain(table, marking);
        if (isExplained(verdict)) return verdict;
        wrong.push(verdict);
      }
    }
    return least(wrong, unlikeliness) ?? { problem: 'tooManyDice' };
  }

  private async explain(table: PrintedTable, marking: Marking): Promise<Verdict> {
    const { reading, right } = marking;
    const offset = (table.totals?.[0] ?? right.min) - right.min;
    if (offset !== 0) {
      const moved = { ...reading, totals: reading.totals.map((total) => total - offset) };
      const { wrongTotals } = await mark(table, moved, right);
      if (wrongTotals.length === 0) return { ...marking, table, offset };
    }
    const found = reading.misfits > NEAR_FIT ? [] : await findCauses(marking, this.client);
    const causes: Reproduction[] = [];
    for (const mistakes of found ?? []) causes.push(await this.locate(mistakes, reading));
    return { ...marking, table, causes: found && causes };
  }

  private async locate(mistakes: Cause, { dice, faces }: Size): Promise<Reproduction> {
    const loader = new ContentLoader(this.client, LESSON_WORDS[this.locale], this.locale);
    const state = { ...DEFAULT_LESSON, chapter: 'break' as const, mistakes };
    for (let fewer = dice; fewer > 0; fewer = Math.floor(0.75 * fewer)) {
      const { story } = await loader.load(state, { dice: fewer, faces });
      const step = story?.firstWrongStep;
      if (step !== undefined) return { mistakes, dice: fewer, faces, step };
      if (story) break;
    }
    return { mistakes, dice, faces };
  }
}

const isExplained = ({ causes, offset }: Verdict): boolean => Boolean(causes?.length || offset);

const isConvincing = (verdict: Verdict): boolean =>
  isExplained(verdict) || unlikeliness(verdict) < NEAR_FIT;

/** A reading under which most numbers are right comes first, and then one of the right shape. */
function unlikeliness({ wrongTotals, totals, reading }: Verdict): number {
  const share = wrongTotals.length / totals.length;
  return share < 0.5 ? share : Math.max(reading.misfits, NEAR_FIT);
}
