import { sentences } from '../../i18n/text.js';
import { range } from 'd3-array';
import { type Challenge, facesOfDie, highestTotal, type TracedRun } from './walkthrough.js';

// A longer sum would push the diagram off a phone's screen.
const MOST_DIGITS_SPELT_OUT = 24;

export const CELL_STEPS = ['cell', 'add', 'finish'];

/** The steps that fill one cell from the cells of the row for one die fewer. */
export class CellWork {
  readonly k: number;
  readonly total: number;
  readonly first: number;
  readonly last: number;
  readonly lastAddition: number;
  /** The columns that the code really reads, from left to right. */
  readonly feeders: number[];

  /** `step` is any one of those steps. */
  constructor(
    private readonly tracedRun: TracedRun,
    step: number,
    readonly rows: { from: number; to: number },
  ) {
    const { trace } = tracedRun;
    let [first, last] = [step, step];
    while (trace.step(first).name !== 'cell') first--;
    while (['add', 'finish'].includes(trace.step(last + 1).name)) last++;
    const additions = range(first, last + 1).filter((at) => trace.step(at).name === 'add');
    ({ k: this.k, total: this.total } = trace.step(first));
    this.first = first;
    this.last = last;
    this.lastAddition = additions.at(-1) ?? first;
    this.feeders = additions.map((at) => this.total - trace.step(at).face).reverse();
  }

  source(column: number): bigint {
    return this.tracedRun.trace.count(this.first, this.rows.from, column) ?? 0n;
  }

  valueAt(step: number): bigint {
    return this.tracedRun.trace.count(step, this.rows.to, this.total) ?? 0n;
  }

  /** What the cell held before its first addition, if anything, and then what was added. */
  get terms(): bigint[] {
    const leftOver = this.valueAt(this.first);
    return [
      ...(leftOver === 0n ? [] : [leftOver]),
      ...this.feeders.map((column) => this.source(column)),
    ];
  }

  sentenceAt(step: number): string {
    const { trace, words } = this.tracedRun;
    const { k, total } = this;
    if (step === this.first) {
      const possible = this.feeders.filter(
        (column) => column >= k - 1 && column <= highestTotal(this.tracedRun, k - 1),
      ).length;
      return words.steps.cell(k, total, facesOfDie(this.tracedRun, k), possible);
    }
    const { face } = trace.step(step);
    const added = words.steps.add(
      face,
      total - face,
      this.source(total - face),
      this.valueAt(step),
    );
    if (step !== this.lastAddition) return added;
    const terms = this.terms.join('').length > MOST_DIGITS_SPELT_OUT ? [] : this.terms;
    return sentences(added, words.steps.complete(k, total, terms, this.valueAt(step)));
  }

  challenge(): Challenge {
    const { challenges } = this.tracedRun.words;
    const { k, total } = this;
    const faces = facesOfDie(this.tracedRun, k);
    const answer = this.valueAt(this.lastAddition);
    const outside = [total, total - faces - 1];
    return {
      askAt: this.first,
      revealAt: this.lastAddition,
      prompt: challenges.cell(k, total),
      answer,
      hint: challenges.cellHint(k - 1, Math.max(0, total - faces), total - 1),
      working: challenges.cellWorking(this.terms, answer),
      slips: [
        ...this.feeders.map((column): [bigint, string] => [
          answer - this.source(column),
          challenges.leftOut,
        ]),
        ...outside.map((column): [bigint, string] => [
          answer + this.source(column),
          challenges.tooFar(column, total - column),
        ]),
      ],
    };
  }
}
