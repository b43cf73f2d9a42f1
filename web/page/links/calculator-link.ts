import { readMember } from '../../chart/data/members.js';
import { SWEEP_PLOTS } from '../../chart/data/settings.js';
import { MOST_SERIES } from '../../chart/drawing/markers.js';
import { readThrowCount, type ThrowOptions } from '../../engine/results/throws.js';
import { type ChartState, oneLine, readChart, writeChart } from './chart-link.js';
import { definedPairs, type Fragment, type LinkPair } from './fragment.js';

/** What "Roll it" is set to. A `count` of 0 keeps a seed for the next press of a button. */
export interface ThrowChoice extends ThrowOptions {
  /** A seed that the page made up is replaced at the next press. A typed one stays. */
  isSeedRandom: boolean;
}

export interface CalculatorState extends ChartState {
  rolls: string[];
  selected: number;
  throwing?: ThrowChoice;
}

const OPENING_ROLL = '3d6';

export function readCalculator(fragment: Fragment): CalculatorState {
  const fields = fragment.all('roll');
  const firstLeftOut = fields[MOST_SERIES];
  if (firstLeftOut) fragment.report('tooManyRolls', firstLeftOut);
  // The field has only one kind of line end, and an error's place is counted in its text.
  const rolls = fields.slice(0, MOST_SERIES).map(({ value }) => value.replace(/\r\n?/g, '\n'));
  if (rolls.length === 0) rolls.push(OPENING_ROLL);
  const count = fragment.read('throws', readThrowCount) ?? 0;
  const seed = fragment.read('seed', oneLine) ?? '';
  const isSeedRandom = fragment.choice('reseed', ['0', '1']) === '1';
  const { settings, question } = readChart(fragment);
  return {
    rolls,
    throwing: count > 0 || seed ? { count, seed, isSeedRandom } : undefined,
    selected:
      Number(
        fragment.choice(
          'selected',
          rolls.map((_, index) => String(index + 1)),
        ) ?? 1,
      ) - 1,
    settings: {
      ...settings,
      plot: fragment.choice('plot', SWEEP_PLOTS),
      member: fragment.read('member', readMember),
    },
    question: { ...question, outcome: fragment.read('outcome', oneLine) },
  };
}

/** Leaves out values that are the defaults. */
export function writeCalculator({
  rolls,
  throwing,
  selected,
  ...chart
}: CalculatorState): LinkPair[] {
  return definedPairs([
    ...rolls.map((roll): LinkPair => ['roll', roll]),
    ['selected', selected > 0 && String(selected + 1)],
    ...writeChart(chart),
    ['outcome', chart.question.outcome],
    ['plot', chart.settings.plot],
    ['member', chart.settings.member],
    ['throws', throwing && throwing.count > 0 && String(throwing.count)],
    ['seed', throwing?.seed],
    ['reseed', throwing?.isSeedRandom && '1'],
  ]);
}
