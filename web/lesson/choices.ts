import { css, html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { MISTAKES } from '../engine/lesson-jobs.js';
import { explain, type Explanation } from '../i18n/phrases.js';
import { readCount } from '../i18n/typed-count.js';
import type { Words } from '../i18n/words.js';
import { define } from '../ui/define.js';
import { iconButton } from '../ui/icons.js';
import { Part } from '../ui/part.js';
import { allOf, problem } from '../ui/problem.js';
import { segments } from '../ui/segments.js';
import { textField } from '../ui/text-field.js';
import { LessonPart } from './lesson-part.js';
import { DEFAULT_LESSON, type LessonState, MOST_DICE, MOST_FACES, type Size } from './state.js';

const BOUNDS = { dice: [0, MOST_DICE], faces: [1, MOST_FACES] } as const;

// Where 32 bits first fail for six-sided dice: the number of rolls, and then the counts.
const OVERFLOWING_DICE = [12, 14];

function readField(state: LessonState, field: keyof Size, words: Words): number | Explanation {
  const value = readCount(state[field], words, field === 'dice' ? 'count' : 'faces');
  if (typeof value !== 'number' || value <= BOUNDS[field][1]) return value;
  return explain({ key: 'beyond-lesson', arguments: [MOST_DICE, MOST_FACES] }, words.locale);
}

/** The reader's dice, or what is wrong with them. */
export function sizeOf(state: LessonState, words: Words): Size | Explanation {
  const [dice, faces] = [readField(state, 'dice', words), readField(state, 'faces', words)];
  if (typeof dice !== 'number') return dice;
  return typeof faces === 'number' ? { dice, faces } : faces;
}

/** What the reader picks in a chapter: dice, faces, a habit, mistakes. Emits `choose` with changes. */
@define('pipsum-lesson-choices')
export class Choices extends LessonPart {
  static override styles = [
    Part.styles,
    css`
      .fields {
        gap: 8px 20px;
      }
      .field {
        flex-wrap: nowrap;
        gap: 4px;
      }
      .field label {
        margin-inline-end: 4px;
      }
      .field input {
        width: 4em;
        text-align: center;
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
    `,
  ];

  @property({ attribute: false }) state: LessonState = DEFAULT_LESSON;

  protected override render(): TemplateResult {
    const { chapter, habit } = this.state;
    const { choices } = this.lesson;
    const fields = (['dice', 'faces'] as const).map((field) => ({
      field,
      value: readField(this.state, field, this.words),
    }));
    return html`<div class="stack">
      <div>
        <div class="row fields">
          ${fields.map(({ field, value }) => this.renderField(field, value))}
          ${chapter === 'two-rows' ? segments(choices.habit, choices.habits, habit, (chosen) => this.emit('choose', { habit: chosen })) : nothing}
        </div>
        ${fields.map(({ field, value }) => (typeof value === 'number' ? nothing : problem(`${field}-problem`, value, allOf(this.state[field]))))}
      </div>
      ${chapter === 'break' ? this.renderMistakes() : nothing}
    </div>`;
  }

  private renderField(field: keyof Size, value: number | Explanation): TemplateResult {
    const words = this.lesson.choices[field];
    const [least, most] = BOUNDS[field];
    const onText = (text: string): void => this.emit('choose', { [field]: text });
    const step = (by: number): void =>
      onText(typeof value === 'number' ? String(value + by) : DEFAULT_LESSON[field]);
    return html`<div class="row field">
      <label class="label" for=${field}>${words.label}</label>
      ${iconButton('minus', words.fewer, () => step(-1), { enabled: value !== least })}
      ${textField({ id: field, value: this.state[field], numeric: true, invalid: typeof value !== 'number', onText })}
      ${iconButton('plus', words.more, () => step(1), { enabled: value !== most })}
    </div>`;
  }

  private renderMistakes(): TemplateResult {
    const { mistakes } = this.lesson;
    const chosen = this.state.mistakes;
    return html`${MISTAKES.map((mistake) => {
      const toggle = (): void =>
        this.emit('choose', {
          mistakes: MISTAKES.filter((one) => chosen.includes(one) !== (one === mistake)),
        });
      return html`<label class="switch">
        <input
          type="checkbox"
          role="switch"
          .checked=${chosen.includes(mistake)}
          @change=${toggle}
        />
        <span
          ><strong>${mistakes.names[mistake]}</strong>
          <span class="small">${mistakes.effects[mistake]}</span></span
        >
      </label>`;
    })}
    ${
      chosen.includes('int32')
        ? html`<div class="row">
            ${OVERFLOWING_DICE.map((dice) => html`<button @click=${() => this.emit('choose', { dice: String(dice), faces: '6' })}>${mistakes.tryDice(dice)}</button>`)}
          </div>`
        : nothing
    }`;
  }
}
