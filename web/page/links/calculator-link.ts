import { MOST_SERIES } from '../../chart/markers.js';
import { type ChartSettings, CURVES, readRange, SCALES, VIEWS } from '../../chart/settings.js';
import { DEFAULT_QUESTION, type Question, QUESTION_KINDS } from '../question.js';
import { readThrowCount, type Throwing } from '../throwing.js';
import { type Fragment, type Pair, present } from './fragment.js';

export interface CalculatorState {
  rolls: string[];
  selected: number;
  settings: ChartSettings;
  question: Question;
  throwing?: Throwing;
}

const OPENING_ROLL = '3d6';

// A one-line field would drop line ends, joining what they kept apart.
const oneLine = (text: string): string => text.replace(/\r\n?|\n/g, ' ');

export function readCalculator(fragment: Fragment): CalculatorState {
  const fields = fragment.all('roll');
  const firstLeftOut = fields[MOST_SERIES];
  if (firstLeftOut) fragment.report('tooManyRolls', firstLeftOut);
  const rolls = fields.slice(0, MOST_SERIES).map(({ value }) => oneLine(value));
  if (rolls.length === 0) rolls.push(OPENING_ROLL);
  const throws = fragment.read('throws', readThrowCount);
  return {
    rolls,
    throwing: throws ? { count: throws, seed: fragment.read('seed', oneLine) ?? '' } : undefined,
    selected:
      Number(
        fragment.choice(
          'selected',
          rolls.map((_, index) => String(index + 1)),
        ) ?? 1,
      ) - 1,
    settings: {
      view: fragment.choice('view', VIEWS) ?? 'exactly',
      log: fragment.choice('scale', SCALES) === 'log',
      normal: fragment.choice('curve', CURVES) === 'normal',
      zoom: fragment.read('zoom', readRange),
    },
    question: {
      kind: fragment.choice('ask', QUESTION_KINDS) ?? DEFAULT_QUESTION.kind,
      first: fragment.read('total', oneLine),
      second: fragment.read('to', oneLine),
    },
  };
}

/** Leaves out whatever is as it would be anyway. */
export function writeCalculator({
  rolls,
  throwing,
  selected,
  settings,
  question,
}: CalculatorState): Pair[] {
  const { view, log, normal, zoom } = settings;
  return present([
    ...rolls.map((roll): Pair => ['roll', roll]),
    ['selected', selected > 0 && String(selected + 1)],
    ['view', view !== 'exactly' && view],
    ['scale', log && 'log'],
    ['curve', normal && 'normal'],
    ['zoom', zoom && `${zoom.low}..${zoom.high}`],
    ['ask', question.kind !== DEFAULT_QUESTION.kind && question.kind],
    ['total', question.first],
    ['to', question.kind === 'between' && question.second],
    ['throws', throwing && String(throwing.count)],
    ['seed', throwing?.seed],
  ]);
}
