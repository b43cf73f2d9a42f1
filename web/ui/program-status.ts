import { html, nothing, type TemplateResult } from 'lit';
import { lineAndColumn } from '../engine/api/dice-error.js';
import type { NamedResult } from '../engine/results/lazy-program.js';
import type { LiveProgram } from '../engine/workers/live-answer.js';
import type { Words } from '../i18n/words.js';

type GoTo = (start: number, end: number) => void;

/** The line and column of an error or a note. With `goTo`, it is a button that selects the text. */
export function renderLineNumber(
  text: string,
  { start, end }: { start?: number; end?: number },
  { outputs }: Words,
  goTo?: GoTo,
): TemplateResult | typeof nothing {
  if (start === undefined || end === undefined) return nothing;
  const place = outputs.place(...lineAndColumn(text, start));
  return goTo
    ? html`<button @click=${() => goTo(start, end)}>${place}</button>`
    : html`<span class="small">${place}</span>`;
}

export function renderLineNotes(
  answer: LiveProgram['answer'],
  words: Words,
  goTo?: GoTo,
): TemplateResult[] {
  if (!answer) return [];
  return answer.result.notes.map(
    (note) =>
      html`<div class="notice" role="status">
        <p>${note.message}</p>
        ${renderLineNumber(answer.text, note, words, goTo)}
      </div>`,
  );
}

/** Why a program that ran has no chart. */
export function explainEmptyChart(outputs: NamedResult[], words: Words): string {
  const { noOutputs, allHidden, allEmpty } = words.outputs;
  if (outputs.length === 0) return noOutputs;
  return outputs.some(({ outline }) => outline.size > 0) ? allHidden : allEmpty;
}
