import { css, html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { formatOutcome } from '../../chart/data/kinds.js';
import type { BranchStep, DiceStep, Thrown, ThrownRoll } from '../../engine/api/throw-steps.js';
import { formatNumber } from '../../i18n/numbers.js';
import { shortened } from '../../i18n/text.js';
import { define } from '../../ui/define.js';
import { PageComponent } from '../shell/page-component.js';

const LONGEST_EXCERPT = 60;

/** One throw, step by step: the dice behind each name, the branch that each `if` took, and each round. */
@define('pipsum-steps')
export class StepList extends PageComponent {
  static override styles = [
    PageComponent.styles,
    css`
      ol {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 6px;
        padding-inline-start: 10px;
        border-inline-start: 2px solid var(--line);
        font-size: 14px;
        list-style: none;
        overflow-wrap: anywhere;
      }
      .row {
        gap: 4px;
      }
      .value {
        margin-inline-end: 4px;
      }
      code {
        font-family: var(--mono);
      }
      .die {
        position: relative;
        min-width: 26px;
        padding: 2px 4px;
        border: 1px solid var(--outline);
        border-radius: 6px;
        font-weight: 600;
        text-align: center;
      }
      .dropped {
        border-style: dashed;
        color: var(--muted);
        font-weight: 400;
      }
      .round:not(:first-child) {
        padding-top: 6px;
        border-top: 1px solid var(--line);
      }
      .verdict {
        color: var(--muted);
      }
    `,
  ];

  @property({ attribute: false }) thrown!: ThrownRoll & { text: string };

  protected override render(): TemplateResult {
    const { steps, moreSteps } = this.thrown;
    const { steps: words } = this.words;
    return html`<ol aria-label=${words.heading}>
        ${steps.map((step) => this.renderStep(step))}
      </ol>
      ${moreSteps > 0 ? html`<p class="small">${words.moreSteps(formatNumber(moreSteps))}</p>` : nothing}`;
  }

  private renderStep(step: ThrownRoll['steps'][number]): TemplateResult {
    const { steps: words } = this.words;
    if (step.kind === 'branch') return this.renderBranch(step);
    if (step.kind === 'round')
      return html`<li class="label round">${words.round(formatNumber(step.round))}</li>`;
    if (step.kind !== 'until') return this.renderDice(step);
    return html`<li>
      <code>${this.excerpt(step.start, step.end)}</code>
      <span class="verdict">${step.holds ? words.ends : words.goesOn}</span>
    </li>`;
  }

  private renderDice({ start, end, value, dice, moreDice }: DiceStep): TemplateResult {
    const { steps: words } = this.words;
    const faces = dice.map(({ face, isKept }) =>
      isKept
        ? html`<span class="die">${this.format(face)}</span> `
        : html`<span class="die dropped"
            ><s aria-hidden="true">${this.format(face)}</s
            ><span class="unseen">${words.dropped(this.format(face))}</span></span
          > `,
    );
    return html`<li class="row">
      <span class="value"
        ><code>${this.excerpt(start, end)}</code
        >${value === undefined ? nothing : html` = <strong>${this.format(value)}</strong>`}</span
      >
      ${faces}
      ${moreDice > 0 ? html`<span class="small">${words.moreDice(formatNumber(moreDice))}</span>` : nothing}
    </li>`;
  }

  private renderBranch({ start, end, holds, takenStart, takenEnd }: BranchStep): TemplateResult {
    const { steps: words } = this.words;
    return html`<li>
      <code>${this.excerpt(start, end)}</code>
      <span class="verdict">${holds ? words.holds : words.fails}</span>
      <code>${takenEnd > takenStart ? this.excerpt(takenStart, takenEnd) : '0'}</code>
    </li>`;
  }

  private format(thrown: Thrown): string {
    return shortened(formatOutcome(thrown, this.words), LONGEST_EXCERPT);
  }

  private excerpt(start: number, end: number): string {
    return shortened(this.thrown.text.slice(start, end).replace(/\s+/g, ' '), LONGEST_EXCERPT);
  }
}
