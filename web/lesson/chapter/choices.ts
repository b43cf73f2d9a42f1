import { css, html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { type Mistake, MISTAKES, MISTAKES_BY_PART } from '../../engine/api/lesson-requests.js';
import { Component } from '../../ui/component.js';
import { define } from '../../ui/define.js';
import { segments } from '../../ui/segments.js';
import { textField } from '../../ui/text-field.js';
import { type FieldValue, readField, type SetupField, setupFields } from './fields.js';
import { LessonComponent } from './lesson-component.js';
import { DEFAULT_LESSON, type LessonState } from './state.js';
import { fieldProblem, fieldStyles, stepper } from './stepper.js';

// Where 32 bits first fail for six-sided dice: the number of rolls, and then the counts.
const OVERFLOWING_DICE = [12, 14];
const NEED_MANY_DICE: Mistake[] = ['int32', 'intcast', 'intpower'];

// Small enough for remainders to show at once; and past 64 bits, yet short enough to play.
const SMALL_MODULUS = { dice: '3', faces: '6', target: '10', modulus: '7' };
const LARGE_COUNTS = { dice: '30', faces: '6', target: '100', modulus: DEFAULT_LESSON.modulus };

/** What the reader picks in a chapter: dice, a habit, mistakes. Emits `choose` with changes. */
@define('pipsum-lesson-choices')
export class ChapterChoices extends LessonComponent {
  static override styles = [
    Component.styles,
    fieldStyles,
    css`
      .field.long input {
        width: 9em;
      }
      .switch {
        display: flex;
        gap: 10px;
        align-items: center;
        cursor: pointer;
      }
      .switch input {
        flex: none;
        width: 24px;
        min-height: 24px;
        accent-color: var(--danger);
      }
      details .stack {
        margin-top: 12px;
      }
    `,
  ];

  @property({ attribute: false }) state: LessonState = DEFAULT_LESSON;

  // Once open, the longer list stays open, even when its last active mistake is switched off.
  private hasShownMore = false;

  protected override render(): TemplateResult {
    const { state } = this;
    const { chapter, habit, variant } = state;
    const { choices } = this.lesson;
    const fields = setupFields(state).map((field) => ({
      field,
      typed: readField(field, state[field], this.words),
    }));
    return html`<div class="stack">
      ${chapter === 'variants' ? html`<div>${segments(choices.variant, choices.variants, variant, (chosen) => this.choose({ variant: chosen }))}</div>` : nothing}
      <div>
        <div class="row fields">
          ${fields.map(({ field, typed }) => this.renderField(field, typed))}
          ${chapter === 'two-rows' ? segments(choices.habit, choices.habits, habit, (chosen) => this.choose({ habit: chosen })) : nothing}
        </div>
        ${fields.map(({ field, typed }) => fieldProblem(field, state[field], typed))}
      </div>
      ${chapter === 'break' ? this.renderMistakes() : nothing}
      ${
        chapter === 'variants' && variant !== 'mixed'
          ? html`<div class="row">
              <button @click=${() => this.choose(SMALL_MODULUS)}>
                ${choices.tryModulus(SMALL_MODULUS.modulus)}
              </button>
              <button @click=${() => this.choose(LARGE_COUNTS)}>
                ${choices.tryTarget(LARGE_COUNTS.dice, LARGE_COUNTS.target)}
              </button>
            </div>`
          : nothing
      }
    </div>`;
  }

  private renderField(field: SetupField, typed: FieldValue<unknown>): TemplateResult {
    const text = this.state[field];
    const onText = (typedText: string): void => this.choose({ [field]: typedText });
    if (field !== 'modulus' && field !== 'sides')
      return stepper({ field, text, typed, onText }, this.lesson);
    return html`<div class="row field long">
      <label class="label" for=${field}>${this.lesson.choices[field]}</label>
      ${textField({ id: field, value: text, invalid: 'problem' in typed, onText })}
    </div>`;
  }

  private renderMistakes(): TemplateResult {
    const { mistakes } = this.lesson;
    const { classic, ...others } = MISTAKES_BY_PART;
    const more = Object.values(others).flat();
    const isOn = (mistake: Mistake): boolean => this.state.mistakes.includes(mistake);
    this.hasShownMore ||= more.some(isOn);
    return html`${classic.map((mistake) => this.renderSwitch(mistake))}
      <details ?open=${this.hasShownMore}>
        <summary>${mistakes.more(more.length)}</summary>
        <div class="stack">${more.map((mistake) => this.renderSwitch(mistake))}</div>
      </details>
      ${
        NEED_MANY_DICE.some(isOn)
          ? html`<div class="row">
              ${OVERFLOWING_DICE.map((dice) => html`<button @click=${() => this.choose({ dice: String(dice), faces: '6' })}>${mistakes.tryDice(dice)}</button>`)}
            </div>`
          : nothing
      }`;
  }

  private renderSwitch(mistake: Mistake): TemplateResult {
    const [name, effect] = this.lesson.mistakes.switches[mistake];
    const chosen = this.state.mistakes;
    const toggle = (): void =>
      this.choose({
        mistakes: MISTAKES.filter((one) => chosen.includes(one) !== (one === mistake)),
      });
    return html`<label class="switch">
      <input type="checkbox" role="switch" .checked=${chosen.includes(mistake)} @change=${toggle} />
      <span><strong>${name}</strong> <span class="small">${effect}</span></span>
    </label>`;
  }

  private choose(changes: Partial<LessonState>): void {
    this.emit('choose', changes);
  }
}
