import { html, nothing, type TemplateResult } from 'lit';
import { MOST_SERIES } from '../../chart/drawing/markers.js';
import type { PageWords } from '../../i18n/page-words.js';
import type { Explanation } from '../../i18n/phrases.js';
import { problem } from '../../ui/problem.js';
import type { Workspace } from '../shell/workspace.js';
import type { LinkProblem } from './fragment.js';

export function renderLinkProblems(
  workspace: Workspace,
  { link }: PageWords,
): TemplateResult | typeof nothing {
  const problems = workspace.linkProblems;
  if (problems.length === 0) return nothing;
  const explain = ({ is, key }: LinkProblem): Explanation =>
    ({
      cutShort: link.cutShort,
      badEscape: link.badEscape,
      badValue: link.badValue(key),
      tooManyRolls: link.tooManyRolls(MOST_SERIES),
    })[is];
  return html`<div>
    ${problems.map((one, i) => problem(`link-problem-${i}`, explain(one), one))}
    <button class="quiet" @click=${() => workspace.changed()}>${link.dismiss}</button>
  </div>`;
}
