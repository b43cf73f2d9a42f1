import { css, html, nothing, type TemplateResult } from 'lit';
import type { LessonWords } from '../../i18n/lesson-words.js';
import { iconButton } from '../../ui/icons.js';
import { problem, spanOfAll } from '../../ui/problem.js';
import { textField } from '../../ui/text-field.js';
import { BOUNDS, type FieldValue } from './fields.js';
import { DEFAULT_LESSON } from './state.js';

export const fieldStyles = css`
  .fields {
    gap: 8px 20px;
  }
  .field {
    gap: 4px;
  }
  .field label {
    margin-inline-end: 4px;
  }
  .field input {
    width: 4em;
    text-align: center;
  }
  @media (max-width: 520px) {
    .fields {
      column-gap: 12px;
    }
    .field {
      flex: 1 0 0;
      min-width: 132px;
      row-gap: 0;
    }
    .field label {
      width: 100%;
    }
    .field input {
      flex: 1 1 0;
      padding-inline: 4px;
    }
  }
`;

export interface Stepper {
  field: keyof typeof BOUNDS;
  text: string;
  /** What the buttons step from, if anything. */
  typed: FieldValue<unknown> | undefined;
  placeholder?: string;
  onText: (text: string) => void;
}

/** A whole number's field, between buttons for one fewer and one more. */
export function stepper(
  { field, text, typed, placeholder, onText }: Stepper,
  { choices }: LessonWords,
): TemplateResult {
  const [least, most] = BOUNDS[field];
  const value = typed && 'value' in typed ? Number(typed.value) : undefined;
  const step = (by: number): void =>
    onText(value === undefined ? DEFAULT_LESSON[field] : String(value + by));
  const invalid = typed && 'problem' in typed;
  return html`<div class="row field">
    <label class="label" for=${field}>${choices[field].label}</label>
    ${iconButton('minus', choices[field].fewer, () => step(-1), { enabled: value !== least })}
    ${textField({ id: field, value: text, placeholder, numeric: true, invalid, onText })}
    ${iconButton('plus', choices[field].more, () => step(1), { enabled: value !== most })}
  </div>`;
}

export function fieldProblem(
  field: string,
  text: string,
  typed: FieldValue<unknown> | undefined,
): TemplateResult | typeof nothing {
  return typed && 'problem' in typed
    ? problem(`${field}-problem`, typed.problem, spanOfAll(text))
    : nothing;
}
