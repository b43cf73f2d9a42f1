import { html, nothing, type TemplateResult } from 'lit';
import type { Question } from '../chart/data/question.js';
import type { ChartSettings } from '../chart/data/settings.js';
import type { Result } from '../engine/results/result.js';
import type { AnswerStatus } from '../engine/workers/live-answer.js';
import type { Words } from '../i18n/words.js';

/** What a chart element tells its subject. */
export interface ChartHost {
  requestUpdate(): void;
  dispatch(type: 'pipsum-result' | 'pipsum-error', detail: object): void;
}

export interface ChartProps {
  words: Words;
  look: string;
  settings: ChartSettings;
  /** Unset, no bars stand out. */
  question: Question | undefined;
  text: string;
  hasControls: boolean;
  onText: (text: string) => void;
  onSettings: (event: CustomEvent<ChartSettings>) => void;
}

/** What a chart element is about: some rolls, or a program. */
export interface ChartContent {
  /** Those in the chart. */
  readonly drawn: { name: string; result: Result }[];
  render(props: ChartProps): TemplateResult;
  titleOf(props: ChartProps): string;
  release(): void;
}

/** Notes behind one line, so that they leave the chart its room in an element of fixed height. */
export function foldedNotes(notes: TemplateResult[], { embed }: Words): unknown {
  return notes.length === 0
    ? nothing
    : html`<details class="notes">
        <summary>${embed.notes(notes.length)}</summary>
        ${notes}
      </details>`;
}

/** A listener for a live answer, which fires one event for each result or error. */
export function announcing(
  host: ChartHost,
  key: 'roll' | 'program',
  live: () => { status: AnswerStatus; answer: { text: string; result: unknown } | undefined },
): () => void {
  let announced: AnswerStatus | undefined;
  return () => {
    host.requestUpdate();
    const { status, answer } = live();
    if (status === announced) return;
    announced = status;
    if (status.is === 'failed')
      host.dispatch('pipsum-error', { [key]: status.text, error: status.error });
    if (status.is === 'answered')
      host.dispatch('pipsum-result', { [key]: answer?.text, result: answer?.result });
  };
}
