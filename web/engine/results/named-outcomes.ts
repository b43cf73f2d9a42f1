import type { ResultKind } from '../api/wasm-engine.js';
import type { DistributionRecord } from './record.js';
import type { Meaning } from './result.js';

/** Equal for texts that the engine takes as equal: see `Texts` in wasm/notation/texts.h. */
export const foldedName = (name: string): string =>
  name
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[\s\u0085\u200B]+/g, ' ')
    .trim()
    .toLowerCase()
    .replace(/ς/g, 'σ');

/** A record as `Result` takes it. The engine numbers texts among all those that the roll has. */
export function withMeaning(
  record: DistributionRecord,
  { isCondition, isText }: ResultKind,
  texts: string[],
): [DistributionRecord, Meaning] {
  if (!isText) return [record, { isCondition }];
  const names = Array.from(
    { length: record.size },
    (_, index) => texts[record.totals?.[index] ?? record.lowest + index] ?? '',
  );
  const positions = { lowest: 0, step: 1, totals: undefined };
  const figures = { mean: NaN, variance: NaN, median: NaN, moments: undefined };
  return [{ ...record, ...positions, ...figures }, { names }];
}
