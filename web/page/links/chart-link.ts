// The keys that the Calculate and Program tabs share.
import {
  DEFAULT_QUESTION,
  isReverse,
  type Question,
  QUESTION_KINDS,
} from '../../chart/data/question.js';
import { type ChartSettings, CURVES, readRange, SCALES, VIEWS } from '../../chart/data/settings.js';
import { definedPairs, type Fragment, type LinkPair } from './fragment.js';

export interface ChartState {
  settings: ChartSettings;
  question: Question;
}

// A one-line field deletes line ends, which would join the words on either side.
export const oneLine = (text: string): string => text.replace(/\r\n?|\n/g, ' ');

export function readChart(fragment: Fragment): ChartState {
  return {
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
      percent: fragment.read('percent', oneLine),
      modulus: fragment.read('modulus', oneLine),
    },
  };
}

/** Leaves out values that are the defaults. */
export function writeChart({
  settings: { view, log, normal, zoom },
  question,
}: ChartState): LinkPair[] {
  return definedPairs([
    ['view', view !== 'exactly' && view],
    ['scale', log && 'log'],
    ['curve', normal && 'normal'],
    ['zoom', zoom && `${zoom.low}..${zoom.high}`],
    ['ask', question.kind !== DEFAULT_QUESTION.kind && question.kind],
    ['total', question.first],
    ['to', question.kind === 'between' && question.second],
    ['percent', isReverse(question.kind) && question.percent],
    ['modulus', question.modulus],
  ]);
}
