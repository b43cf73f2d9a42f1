import { html, nothing, type TemplateResult } from 'lit';
import type { Explanation } from '../i18n/phrases.js';

/** A place in the user's text. */
export interface TextSpan {
  text: string;
  start: number;
  end: number;
}

const CONTEXT = 16;
const LONGEST_MARK = 40;

export const spanOfAll = (text: string): TextSpan => ({ text, start: 0, end: text.length });

/** Only the lines that the place is on. */
function onItsLines({ text, start, end }: TextSpan): TextSpan {
  const first = text.slice(0, start).lastIndexOf('\n') + 1;
  const last = text.indexOf('\n', end);
  return {
    text: text.slice(first, last < 0 ? undefined : last),
    start: start - first,
    end: end - first,
  };
}

function excerpt({ text, start, end }: TextSpan): TemplateResult | typeof nothing {
  if (text.trim() === '') return nothing;
  const before = (start > CONTEXT ? '…' : '') + text.slice(Math.max(0, start - CONTEXT), start);
  const isLong = end - start > LONGEST_MARK;
  const marked = isLong ? `${text.slice(start, start + LONGEST_MARK)}…` : text.slice(start, end);
  const after = isLong
    ? ''
    : text.slice(end, end + CONTEXT) + (text.length > end + CONTEXT ? '…' : '');
  return html`<code>${before}<mark>${marked}</mark>${after}</code>`;
}

/** Marks the place, says what is wrong there, and gives a way forward. */
export function problem(
  id: string,
  [message, hint]: Explanation,
  place?: TextSpan,
  action: unknown = nothing,
): TemplateResult {
  return html`<div class="problem" id=${id} role="alert">
    ${place ? excerpt(onItsLines(place)) : nothing}
    <p><strong>${message}</strong> ${hint}</p>
    ${action}
  </div>`;
}
