import { html, nothing, type TemplateResult } from 'lit';
import { MOST_SERIES } from '../chart/markers.js';
import type { Explanation } from '../i18n/phrases.js';
import type { Words } from '../i18n/words.js';
import { problem } from '../ui/problem.js';
import type { LinkProblem } from './links/fragment.js';

export function renderLinkProblems(
  problems: LinkProblem[],
  { link }: Words,
  dismiss?: () => void,
): TemplateResult {
  const explain = ({ is, key }: LinkProblem): Explanation =>
    ({
      cutShort: link.cutShort,
      badEscape: link.badEscape,
      badValue: link.badValue(key),
      tooManyRolls: link.tooManyRolls(MOST_SERIES),
    })[is];
  return html`${problems.map((one, i) => problem(`link-problem-${i}`, explain(one), one))}
  ${dismiss && problems.length > 0 ? html`<button class="quiet" @click=${dismiss}>${link.dismiss}</button>` : nothing}`;
}
