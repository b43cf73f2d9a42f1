import type { Result } from '../../engine/results/result.js';
import type { PageWords } from '../../i18n/page-words.js';

export interface NamedDistribution {
  name: string;
  result: Result;
  /** Its position among a program's outputs. */
  index?: number;
  /** Whether the text that made it is no longer the text on the screen. */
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
  /** What would be lost of so many rows in the programs that open such files. */
  warnings?: (rows: number) => string[];
}

export type Format = (rolls: NamedDistribution[], words: PageWords) => FormatWriter;
