import type { Locale } from '../../i18n/locale.js';
import type { RollDetails, WithRecords } from '../api/wasm-engine.js';
import { JointResult } from './joint-result.js';
import { withMeaning } from './named-outcomes.js';
import { type DistributionRecord, lastRecord } from './record.js';
import { type Meaning, Result } from './result.js';

/** What `Result` takes for one member of a sweep. A roll without ranges has only member 0. */
export function memberOf(
  { records, kinds, texts, hasRepeat }: WithRecords<RollDetails>,
  member: number,
  locale: Locale,
): [DistributionRecord, Meaning] {
  const count = kinds.length === 1 ? 1 : 3;
  const own = records.slice(member * count, (member + 1) * count);
  const [first, second] = own.flatMap((record, side) =>
    kinds[side] ? [withMeaning(record, kinds[side], texts)] : [],
  );
  if (!first) throw new Error('The core sent no summary.');
  if (!second) return [first[0], { ...first[1], hasRepeat }];
  const joint = new JointResult(
    new Result(first[0], locale, first[1]),
    new Result(second[0], locale, second[1]),
    new Result(lastRecord(own), locale),
  );
  return [first[0], { ...first[1], joint, hasRepeat }];
}
