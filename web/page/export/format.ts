import type { Series } from '../../chart/data/settings.js';
import type { Result } from '../../engine/results/result.js';
import type { PageWords } from '../../i18n/page-words.js';

export interface NamedDistribution extends Pick<Series, 'sweep' | 'plot' | 'question'> {
  name: string;
  result: Result;
  /** Its position among a program's outputs. */
  index?: number;
  /** Whether its text has been edited since it was calculated. */
  outOfDate?: boolean;
  /** Of a member of a sweep. */
  values?: Record<string, number>;
}

/** How to write some results as text, a row at a time. */
export interface FormatWriter {
  extension: string;
  type: string;
  /** What it writes, if that is not the rolls as they were given. */
  rolls?: NamedDistribution[];
  /** How many rows a roll has, if that is not one for each outcome or pair. */
  rowsIn?: (roll: NamedDistribution) => number | undefined;
  start?: string;
  beforeRoll?: (roll: NamedDistribution, position: number) => string;
  row: (roll: NamedDistribution, index: number, isFirst: boolean) => string;
  afterRoll?: string;
  end?: string;
  /** Warnings for an export of this many rows, such as a spreadsheet's limits. */
  warnings?: (rows: number) => string[];
}

export type Format = (rolls: NamedDistribution[], words: PageWords) => FormatWriter;
