import type { NamedResult } from '../../engine/results/lazy-program.js';
import type { Result } from '../../engine/results/result.js';
import { formatNumber } from '../../i18n/numbers.js';
import type { Words } from '../../i18n/words.js';
import type { Series } from '../data/settings.js';
import { MOST_SERIES } from '../drawing/markers.js';
import { isHidden, type OutputChoice } from './output-choice.js';

// With more, a chart would have less than two pixels for each.
export const MOST_ALONG_AXIS = 250;

/** Its name and result are unpacked when they are read, so a spread would not copy them. */
export interface VisibleOutput {
  readonly index: number;
  readonly name: string;
  readonly result: Result;
}

class LazyOutput implements VisibleOutput {
  constructor(
    readonly index: number,
    private readonly output: NamedResult,
  ) {}

  get name(): string {
    return this.output.name;
  }

  get result(): Result {
    return this.output.distribution;
  }
}

interface Batch {
  outputs: VisibleOutput[];
  first: number;
  all: number;
  before: VisibleOutput | undefined;
  after: VisibleOutput | undefined;
}

/** Says which outputs the chart shows, or nothing when it shows them all. */
export function describeBatch({ outputs, first, all }: Batch, words: Words): string | undefined {
  return outputs.length < all
    ? words.outputs.batch(
        formatNumber(first + 1),
        formatNumber(first + outputs.length),
        formatNumber(all),
      )
    : undefined;
}

/**
 * Picks the outputs that a chart draws. When they do not all fit, it splits them into batches and
 * takes the selected output's.
 */
export class SeriesList {
  /** Those that are not hidden, and have outcomes. */
  readonly visible: VisibleOutput[];
  readonly selected: VisibleOutput | undefined;
  /** Up to twelve, for the chart of chances. */
  readonly series: (Series & VisibleOutput)[];
  /** For the charts that have outputs along their axis. */
  readonly alongAxis: VisibleOutput[];
  private readonly place: number;

  constructor(
    outputs: NamedResult[],
    readonly choice: OutputChoice,
  ) {
    this.visible = [];
    outputs.forEach((output, index) => {
      if (output.outline.size > 0 && !isHidden(choice.hidden, index))
        this.visible.push(new LazyOutput(index, output));
    });
    this.place = Math.max(
      0,
      this.visible.findIndex(({ index }) => index >= choice.selected),
    );
    this.selected = this.visible[this.place];
    this.alongAxis = this.batchOf(MOST_ALONG_AXIS);
    this.series = this.batchOf(MOST_SERIES).map((one, position) => ({
      index: one.index,
      name: one.name,
      result: one.result,
      // While all outputs fit, hiding one does not change the others' colours and markers.
      slot: outputs.length <= MOST_SERIES ? one.index : position,
      selected: one === this.selected,
    }));
  }

  /** The outputs in the chart, and the visible ones just before and after them, for paging. */
  get batch(): Batch {
    const { plot } = this.choice;
    const outputs = plot === 'chances' ? this.series : this.alongAxis;
    const first = this.place - (this.place % (plot === 'chances' ? MOST_SERIES : MOST_ALONG_AXIS));
    const { visible } = this;
    return {
      outputs,
      first,
      all: visible.length,
      before: visible[first - 1],
      after: visible[first + outputs.length],
    };
  }

  private batchOf(size: number): VisibleOutput[] {
    const first = this.place - (this.place % size);
    return this.visible.slice(first, first + size);
  }
}
