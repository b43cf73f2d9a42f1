import { html, nothing, type TemplateResult } from 'lit';
import type { DiceError } from '../engine/api/dice-error.js';
import type { AnswerStatus } from '../engine/workers/live-answer.js';
import type { Words } from '../i18n/words.js';
import { problem } from './problem.js';

const WORTH_RETRYING = ['engine-stopped', 'out-of-memory', 'time-limit'];

export function renderFailure(
  id: string,
  { text, error }: { text: string; error: DiceError },
  { rolls }: Words,
  retry: () => void,
  more: unknown = nothing,
): TemplateResult {
  const { message, hint = '', start, end, reason } = error;
  const place = start === undefined || end === undefined ? undefined : { text, start, end };
  const action = WORTH_RETRYING.includes(reason)
    ? html`<button @click=${retry}>${rolls.retry}</button>`
    : nothing;
  return problem(id, [message, hint], place, [more, action]);
}

/**
 * A progress bar with Cancel or, once cancelled, Retry. One button serves for both, so it keeps the
 * focus. A `fractionDone` of NaN gives an indeterminate bar.
 */
export function renderProgress(
  fractionDone: number | undefined,
  { rolls, common }: Words,
  on: { cancel: () => void; retry: () => void },
): TemplateResult {
  const isWorking = fractionDone !== undefined;
  const done = Number.isNaN(fractionDone) ? nothing : fractionDone;
  return html`<div class="row progress">
    <span class="small" role="status">${isWorking ? rolls.working : rolls.cancelled}</span>
    ${isWorking ? html`<progress aria-label=${rolls.working} value=${done}></progress>` : nothing}
    <button @click=${isWorking ? on.cancel : on.retry}>
      ${isWorking ? common.cancel : rolls.retry}
    </button>
  </div>`;
}

/**
 * The error, progress or cancellation of a live answer; nothing when it is answered or only just
 * asked.
 */
export function renderStatus(
  id: string,
  live: { status: AnswerStatus; cancel(): void },
  words: Words,
  retry: () => void,
  besideFailure?: unknown,
): TemplateResult | undefined {
  const { status } = live;
  if (status.is === 'failed') return renderFailure(id, status, words, retry, besideFailure);
  if (status.is === 'asked' || status.is === 'answered') return undefined;
  const fractionDone = status.is === 'working' ? status.fractionDone : undefined;
  return renderProgress(fractionDone, words, { cancel: () => live.cancel(), retry });
}
