import type { Result } from '../../engine/results/result.js';
import type { PageWords } from '../../i18n/page-words.js';

export interface NamedDistribution {
  name: string;
  result: Result;
  /** Its position among a program's outputs. */
  index?: number;
  /** Whether its text has been edited since it was calculated. */
  outOfDate?: boolean;
}

/** How to write some results as text, a row at a time. */
export interface FormatWriter {
  extension: string;
  type: string;
  start?: string;
  beforeRoll?: (roll: NamedDistribution, position: number) => string;
  row: (roll: NamedDistribution, index: number, isFirst: boolean) => string;
  afterRoll?: string;
  end?: string;
  /** Warnings for an export of this many rows, such as a spreadsheet's limits. */
  warnings?: (rows: number) => string[];
}

export type Format = (rolls: NamedDistribution[], words: PageWords) => FormatWriter;
