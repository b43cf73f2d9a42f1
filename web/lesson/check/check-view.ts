import { css, html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Mistake } from '../../engine/api/lesson-requests.js';
import { JobClient } from '../../engine/workers/job-client.js';
import { explain } from '../../i18n/phrases.js';
import { sentences } from '../../i18n/text.js';
import { Component } from '../../ui/component.js';
import { define } from '../../ui/define.js';
import { problem } from '../../ui/problem.js';
import { type FieldValue, readBounded } from '../chapter/fields.js';
import { LessonComponent } from '../chapter/lesson-component.js';
import { DEFAULT_LESSON, type DiceSize, type LessonState } from '../chapter/state.js';
import { fieldProblem, fieldStyles, stepper } from '../chapter/stepper.js';
import { Checker, type CheckOutcome, type Verdict } from './checker.js';
import { assumptionsOf, headlineOf } from './report.js';
import './verdict-view.js';

const FIELDS = [
  ['dice', 'outputDice'],
  ['faces', 'outputFaces'],
] as const;

const EXAMPLE_MISTAKES: Record<'right' | 'wrong', Mistake[]> = { right: [], wrong: ['uncleared'] };

/**
 * The reader's own output, and the verdict on it. Emits `move` with changes to the state, `checked`
 * with the dice of each verdict, and `show` with the state that shows a cause.
 */
@define('pipsum-check')
export class CheckView extends LessonComponent {
  static override styles = [
    Component.styles,
    fieldStyles,
    css`
      textarea {
        display: block;
        margin-top: 4px;
        /* Any smaller, and a phone zooms in on it. */
        font-size: 16px;
      }
      textarea::placeholder {
        color: var(--muted);
        opacity: 1;
      }
      .headline {
        margin-bottom: 8px;
        padding: 12px 14px;
        border-radius: 8px;
        background: var(--danger-wash);
        font-weight: 600;
      }
      .headline.right {
        background: var(--good-wash);
      }
      p {
        overflow-wrap: anywhere;
      }
      .fields {
        align-items: end;
      }
    `,
  ];

  @property({ attribute: false }) state: LessonState = DEFAULT_LESSON;
  @property({ type: Boolean }) hasLinks = false;
  /** The last verdict, with what it was asked for. */
  @state() private shown:
    { key: string; output: string; given: Partial<DiceSize>; checked: CheckOutcome } | undefined;

  private readonly client = new JobClient();
  private wanted = '';

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.client.cancel();
    this.wanted = '';
  }

  protected override willUpdate(): void {
    const { output, outputDice, outputFaces } = this.state;
    const key = [outputDice, outputFaces, output].join('\n');
    if (key === this.wanted || !this.isConnected) return;
    this.wanted = key;
    const [dice, faces] = FIELDS.map(([field, name]) => this.read(field, this.state[name]));
    if (output.trim() === '') this.shown = undefined;
    else if (!(dice && 'problem' in dice) && !(faces && 'problem' in faces))
      void this.check(key, output, { dice: dice?.value, faces: faces?.value });
  }

  protected override render(): TemplateResult {
    const { check } = this.lesson;
    const { shown, state: lessonState } = this;
    const checked = shown?.checked;
    const verdict = checked && 'table' in checked ? checked : undefined;
    const onInput = (event: Event): void => {
      if (!(event as InputEvent).isComposing)
        this.emit('move', { output: (event.target as HTMLTextAreaElement).value });
    };
    return html`<div class="stack">
      <div>
        <label class="label" for="output">${check.output}</label>
        <textarea
          id="output"
          rows="5"
          spellcheck="false"
          autocapitalize="off"
          placeholder=${check.placeholder}
          aria-invalid=${Boolean(checked && !verdict)}
          aria-describedby=${checked && !verdict ? 'output-problem' : nothing}
          .value=${lessonState.output}
          @input=${onInput}
          @compositionend=${onInput}
        ></textarea>
        ${this.renderProblem()}
      </div>
      ${lessonState.output.trim() === '' ? this.renderExamples() : nothing}
      <div role="status">
        ${shown && verdict ? this.renderHeadline(verdict, shown.given) : nothing}
      </div>
      ${this.renderFields(verdict)}
      ${
        verdict
          ? html`<pipsum-verdict
              .words=${this.words}
              .look=${this.look}
              .verdict=${verdict}
              .hasLinks=${this.hasLinks}
              @show=${(event: CustomEvent) => this.emit('show', event.detail)}
            ></pipsum-verdict>`
          : nothing
      }
    </div>`;
  }

  private renderExamples(): TemplateResult {
    const { examples } = this.lesson.check;
    return html`<div class="row">
      ${(['right', 'wrong'] as const).map((kind) => html`<button @click=${() => void this.paste(EXAMPLE_MISTAKES[kind])}>${examples[kind]}</button>`)}
    </div>`;
  }

  private renderProblem(): TemplateResult | typeof nothing {
    if (!this.shown || 'table' in this.shown.checked) return nothing;
    const { checked, output: text } = this.shown;
    if ('failure' in checked)
      return problem('output-problem', explain(checked.failure.reason, this.words.locale));
    const { start, end } = checked;
    const place = start === undefined || end === undefined ? undefined : { text, start, end };
    return problem('output-problem', this.lesson.check.problems[checked.problem], place);
  }

  private renderHeadline(verdict: Verdict, given: Partial<DiceSize>): TemplateResult {
    const { lesson } = this;
    return html`<p class=${verdict.wrongTotals.length > 0 ? 'headline' : 'headline right'}>
        ${headlineOf(verdict, lesson)}
      </p>
      <p class="small assumed">${sentences(...assumptionsOf(verdict, given, lesson))}</p>`;
  }

  private renderFields(verdict: Verdict | undefined): TemplateResult {
    const fields = FIELDS.map(([field, name]) => {
      const text = this.state[name];
      const assumed = verdict?.hypothesis[field];
      return {
        field,
        text,
        typed: this.read(field, text) ?? (assumed === undefined ? undefined : { value: assumed }),
        placeholder: String(assumed ?? '?'),
        onText: (typed: string) => this.emit('move', { [name]: typed }),
      };
    });
    const reset = (): void => this.emit('move', { outputDice: '', outputFaces: '' });
    return html`<div>
      <div class="row fields">
        ${fields.map((field) => stepper(field, this.lesson))}
        ${fields.some(({ text }) => text !== '') ? html`<button @click=${reset}>${this.lesson.check.workOut}</button>` : nothing}
        ${verdict && this.shown?.key !== this.wanted ? html`<span class="badge">${this.words.common.outOfDate}</span>` : nothing}
      </div>
      ${fields.map(({ field, text, typed }) => fieldProblem(field, text, typed))}
    </div>`;
  }

  private read(field: keyof DiceSize, text: string): FieldValue<number> | undefined {
    return text.trim() === '' ? undefined : readBounded(field, text, this.words);
  }

  private async check(key: string, output: string, given: Partial<DiceSize>): Promise<void> {
    // A check makes several requests. Once it is stale, its next one must not replace the newer
    // check's.
    const ask: JobClient['ask'] = (job) =>
      key === this.wanted ? this.client.ask(job) : new Promise(() => undefined);
    const checked = await new Checker({ ask }, this.words.locale).check(output, given);
    if (key !== this.wanted) return;
    this.shown = { key, output, given, checked };
    if ('table' in checked)
      this.emit('checked', { dice: checked.hypothesis.dice, faces: checked.hypothesis.faces });
  }

  /** What the lesson's own program prints for three dice, with or without a mistake. */
  private async paste(mistakes: Mistake[]): Promise<void> {
    const input = { method: 'mistaken' as const, dice: 3, faces: 6, mistakes, traced: false };
    const run = await this.client.ask({ kind: 'method', input });
    if ('failure' in run) this.shown = { key: this.wanted, output: '', given: {}, checked: run };
    else
      this.emit('move', {
        output: `[${Array.from(run.chances, (chance) => chance.toFixed(5)).join(', ')}]`,
      });
  }
}
