import type { Thrown } from '../../engine/api/throw-steps.js';
import { foldedName } from '../../engine/results/named-outcomes.js';
import type { Result } from '../../engine/results/result.js';
import { formatBound, formatTotal } from '../../i18n/numbers.js';
import type { Words } from '../../i18n/words.js';
import type { Series } from './settings.js';

type Subject = Pick<Series, 'result' | 'sweep'>;

/** Totals share one chart and conditions one list. The other kinds have pictures of their own. */
export type Kind = 'totals' | 'condition' | 'named' | 'joint' | 'sweep';

export function kindOf({ result, sweep }: Subject): Kind {
  if (sweep) return 'sweep';
  if (result.joint) return 'joint';
  return result.names ? 'named' : result.isCondition ? 'condition' : 'totals';
}

export const hasPicture = (subject: Subject): boolean =>
  ['named', 'joint', 'sweep'].includes(kindOf(subject));

/** Whether its outcomes are numbers to be shown as such. For `joint`, those of its first value. */
export const hasTotals = ({ names, isCondition }: Result): boolean => !names && !isCondition;

export const namesOf = ({ result, sweep }: Subject): string[] | undefined =>
  sweep?.names ?? result.names;

/**
 * Only totals go on the axis of totals. While a roll of another kind is selected, the first of them
 * is drawn as bars.
 */
export function splitByKind(
  series: Series[],
): Record<'conditions' | 'totals' | 'others', Series[]> {
  const ofKind = (kind: Kind): Series[] => series.filter((one) => kindOf(one) === kind);
  const totals = ofKind('totals');
  const [first, ...rest] = totals;
  return {
    conditions: ofKind('condition'),
    others: series.filter(hasPicture),
    totals:
      first && !totals.some(({ selected }) => selected)
        ? [{ ...first, selected: true }, ...rest]
        : totals,
  };
}

/** A name on one line, with a stand-in if it has nothing to see. */
export const formatName = (name: string, { outcomes }: Words): string =>
  foldedName(name) === '' ? outcomes.blank : name.replace(/\s+/g, ' ').trim();

/** A total, a name, or a condition's answer. */
export function formatOutcome(outcome: Thrown, words: Words, isCondition = false): string {
  if (typeof outcome === 'string') return formatName(outcome, words);
  return isCondition ? words.condition.answerOf(outcome) : formatTotal(outcome);
}

export const outcomeAt = (result: Result, index: number): Thrown =>
  result.names?.[index] ?? result.outcomeAt(index);

export const labelAt = (result: Result, index: number, words: Words): string =>
  formatOutcome(outcomeAt(result, index), words, result.isCondition);

export interface Accuracy {
  exact: boolean;
  /** Whether some chances are only bounds. */
  isUnresolved: boolean;
  /** A sentence on what was stopped, if anything was. */
  cutoff: string | undefined;
}

/** The worst among some rolls, with every member of their sweeps. */
export function accuracyOf(subjects: Subject[], { figures }: Words): Accuracy {
  const results = subjects.flatMap(
    ({ result, sweep }) =>
      sweep?.outputs.map(({ distribution }) => distribution) ??
      (result.joint ? [result, result.joint.second, result.joint.pairs] : result),
  );
  const stopped = results.filter(({ cutoff }) => cutoff > 0);
  const bound = stopped.reduce((most, { cutoff }) => Math.max(most, cutoff), 0);
  const describe = stopped.some(({ hasRepeat }) => hasRepeat) ? figures.playCutoff : figures.cutoff;
  return {
    exact: results.every(({ exact }) => exact),
    isUnresolved: results.some(({ resolution }) => resolution > 0),
    cutoff: bound > 0 ? describe(formatBound(bound)) : undefined,
  };
}
