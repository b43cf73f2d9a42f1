import { sum } from 'd3-array';
import { kindOf } from '../../chart/data/kinds.js';
import type { Range } from '../../chart/data/settings.js';
import type { IndexRange } from '../../engine/results/result.js';
import { runInSlices } from '../../engine/workers/time-slices.js';
import type { PageWords } from '../../i18n/page-words.js';
import type { Format, FormatWriter, NamedDistribution } from './format.js';

const SAMPLED_ROLLS = 100;
const SAMPLED_ROWS = 16;
// Between readings of the clock. It is few, since one row can have thousands of digits.
const PIECES_PER_STEP = 8;

export const EVERY_TOTAL: Range = { low: -Infinity, high: Infinity };

/** The rows of some results that lie in a range, in one format. */
export class TextExport {
  readonly rows: number;
  readonly writer: FormatWriter;
  private readonly rolls: NamedDistribution[];

  constructor(
    format: Format,
    rolls: NamedDistribution[],
    private readonly range: Range,
    words: PageWords,
  ) {
    this.writer = format(rolls, words);
    this.rolls = this.writer.rolls ?? rolls;
    this.rows = this.rowsOf(this.rolls);
  }

  get warnings(): string[] {
    return this.writer.warnings?.(this.rows) ?? [];
  }

  /** Estimates the size from a sample of evenly spread rows. */
  estimateBytes(): number {
    const withRows = this.rolls.filter((roll) => this.rowsOf([roll]) > 0);
    const stride = Math.ceil(withRows.length / SAMPLED_ROLLS);
    const sampled = withRows.filter((_, position) => position % stride === 0);
    const sampledRows = this.rowsOf(sampled);
    return sampledRows && (this.bytesOf(sampled) * this.rows) / sampledRows;
  }

  private rowsOf(rolls: NamedDistribution[]): number {
    return sum(
      rolls.map((roll) => this.indicesOf(roll)),
      ({ from, to }) => to - from,
    );
  }

  private bytesOf(rolls: NamedDistribution[]): number {
    return sum(rolls, (roll) => {
      const { from, to } = this.indicesOf(roll);
      const samples = Math.min(SAMPLED_ROWS, to - from);
      const indices = Array.from(
        { length: samples },
        (_, i) => from + Math.floor(((i + 0.5) * (to - from)) / samples),
      );
      return sum(
        indices,
        (index) => (this.writer.row(roll, index, false).length * (to - from)) / samples,
      );
    });
  }

  /**
   * Writes in time slices, and gives nothing if `signal` aborts. Each slice becomes a blob, which
   * the browser can move out of memory.
   */
  async write(
    signal?: AbortSignal,
    onProgress?: (fractionDone: number) => void,
  ): Promise<Blob | undefined> {
    const slices: Blob[] = [];
    let text = '';
    function* steps(pieces: Iterable<string>): Generator<number> {
      let written = 0;
      for (const piece of pieces) {
        text += piece;
        if (++written % PIECES_PER_STEP === 0) yield written;
      }
    }
    await runInSlices(steps(this.pieces()), signal, (written) => {
      slices.push(new Blob([text]));
      text = '';
      onProgress?.(written / this.rows);
    });
    if (signal?.aborted) return undefined;
    return new Blob([...slices, text], { type: this.writer.type });
  }

  /** All at once, for small exports. */
  toString(): string {
    return [...this.pieces()].join('');
  }

  private indicesOf(roll: NamedDistribution): IndexRange {
    const { result, values } = roll;
    // Only these are on the chart's axis, so no zoom leaves any of the others out.
    if (kindOf(roll) === 'totals' && !values)
      return result.indicesBetween(this.range.low, this.range.high);
    return { from: 0, to: this.writer.rowsIn?.(roll) ?? (result.joint?.pairs ?? result).size };
  }

  private *pieces(): Generator<string> {
    const { writer, rolls } = this;
    yield writer.start ?? '';
    for (const [position, roll] of rolls.entries()) {
      const { from, to } = this.indicesOf(roll);
      yield writer.beforeRoll?.(roll, position) ?? '';
      for (let index = from; index < to; index++) yield writer.row(roll, index, index === from);
      yield writer.afterRoll ?? '';
    }
    yield writer.end ?? '';
  }
}
