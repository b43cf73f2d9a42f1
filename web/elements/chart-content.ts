import { html, nothing, type TemplateResult } from 'lit';
import type { Question } from '../chart/data/question.js';
import type { ChartSettings, Series } from '../chart/data/settings.js';
import type { AnswerListener } from '../engine/workers/live-answer.js';
import type { Words } from '../i18n/words.js';

/** The chart element, as its content sees it. */
export interface ChartHost {
  requestUpdate(): void;
  dispatch(type: 'pipsum-result' | 'pipsum-error', detail: object): void;
}

export interface ChartProps {
  words: Words;
  look: string;
  settings: ChartSettings;
  /** The totals to shade, if any. */
  question: Question | undefined;
  text: string;
  hasControls: boolean;
  onText: (text: string) => void;
  onSettings: (event: CustomEvent<ChartSettings>) => void;
  onOutcome: (event: CustomEvent<string>) => void;
}

/** What a chart element shows: some rolls, or a program. */
export interface ChartContent {
  /** The results that the chart shows. */
  drawn(props: ChartProps): Pick<Series, 'name' | 'result' | 'sweep'>[];
  render(props: ChartProps): TemplateResult;
  titleOf(props: ChartProps): string;
  release(): void;
}

/**
 * Notes in a closed `<details>`, so that the chart keeps its room in an element of fixed height.
 */
export function foldedNotes(notes: TemplateResult[], { embed }: Words): unknown {
  return notes.length === 0
    ? nothing
    : html`<details class="notes">
        <summary>${embed.notes(notes.length)}</summary>
        ${notes}
      </details>`;
}

/** Redraws the element at each change, and fires one of its events for each result or error. */
export const listenerFor = <Value>(
  host: ChartHost,
  key: 'roll' | 'program',
  toPublic: (result: Value) => unknown = (result) => result,
): AnswerListener<Value> => ({
  onChange: () => host.requestUpdate(),
  onSettled: (outcome) =>
    'error' in outcome
      ? host.dispatch('pipsum-error', { [key]: outcome.text, error: outcome.error })
      : host.dispatch('pipsum-result', { [key]: outcome.text, result: toPublic(outcome.result) }),
});
