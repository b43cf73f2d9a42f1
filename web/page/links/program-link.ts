import { DEFAULT_QUESTION } from '../../chart/data/question.js';
import { DEFAULT_SETTINGS } from '../../chart/data/settings.js';
import {
  DEFAULT_CHOICE,
  type OutputChoice,
  PLOTS,
  readHidden,
  readPosition,
  readTotal,
  writeHidden,
} from '../../chart/outputs/output-choice.js';
import { type ChartState, readChart, writeChart } from './chart-link.js';
import { definedPairs, type Fragment, type LinkPair } from './fragment.js';

export interface ProgramView extends ChartState {
  choice: OutputChoice;
}

export interface ProgramState extends ProgramView {
  /** Unset when a link asks only for the tab. */
  text: string | undefined;
}

export const DEFAULT_PROGRAM_VIEW: ProgramView = {
  settings: DEFAULT_SETTINGS,
  question: DEFAULT_QUESTION,
  choice: DEFAULT_CHOICE,
};

export function readProgram(fragment: Fragment): ProgramState {
  return {
    text: fragment.read('program', String) || undefined,
    ...readChart(fragment),
    choice: {
      plot: fragment.choice('plot', PLOTS) ?? DEFAULT_CHOICE.plot,
      selected: fragment.read('selected', readPosition) ?? 0,
      hidden: fragment.read('hide', readHidden) ?? [],
      from: fragment.read('from', readTotal),
    },
  };
}

export function writeProgram({ text = '', choice, ...chart }: ProgramState): LinkPair[] {
  const { plot, selected, hidden, from } = choice;
  return definedPairs([
    ['program', text],
    ['plot', plot !== DEFAULT_CHOICE.plot && plot],
    ['selected', selected > 0 && String(selected + 1)],
    ['hide', hidden.length > 0 && writeHidden(hidden)],
    ['from', plot === 'transposed' && from?.toString()],
    ...writeChart(chart),
  ]);
}
