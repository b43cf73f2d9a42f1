import { html, nothing, type TemplateResult } from 'lit';
import type { DiceError } from '../engine/dice-error.js';
import type { Words } from '../i18n/words.js';
import { problem } from './problem.js';

const WORTH_RETRYING = ['engine-stopped', 'out-of-memory', 'time-limit'];

export function renderFailure(
  id: string,
  { text, error }: { text: string; error: DiceError },
  { rolls }: Words,
  retry: () => void,
): TemplateResult {
  const { message, hint = '', start, end, reason } = error;
  const place = start === undefined || end === undefined ? undefined : { text, start, end };
  const action = WORTH_RETRYING.includes(reason)
    ? html`<button @click=${retry}>${rolls.retry}</button>`
    : nothing;
  return problem(id, [message, hint], place, action);
}

/** Long work with Cancel or, once cancelled, a way to start it again. It is one button throughout. */
export function renderProgress(
  fractionDone: number | undefined,
  { rolls, common }: Words,
  on: { cancel: () => void; retry: () => void },
): TemplateResult {
  const isWorking = fractionDone !== undefined;
  return html`<div class="row progress">
    <span class="small" role="status">${isWorking ? rolls.working : rolls.cancelled}</span>
    ${isWorking ? html`<progress aria-label=${rolls.working} .value=${fractionDone}></progress>` : nothing}
    <button @click=${isWorking ? on.cancel : on.retry}>
      ${isWorking ? common.cancel : rolls.retry}
    </button>
  </div>`;
}
