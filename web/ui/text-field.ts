import { html, nothing, type TemplateResult } from 'lit';

export interface TextFieldOptions {
  id: string;
  value: string;
  onText: (text: string) => void;
  onFocus?: () => void;
  /** For a field with no label of its own in view. */
  label?: string;
  placeholder?: string;
  numeric?: boolean;
  /** Whether a problem with the id `${id}-problem` is shown. */
  invalid?: boolean;
}

/** A one-line field that reports each change, but nothing that an input method is still composing. */
export function textField({
  id,
  value,
  onText,
  onFocus,
  label,
  placeholder,
  numeric,
  invalid,
}: TextFieldOptions): TemplateResult {
  const report = (event: Event): void => {
    if (!(event as InputEvent).isComposing) onText((event.target as HTMLInputElement).value);
  };
  return html`<input
    id=${id}
    type="text"
    inputmode=${numeric ? 'numeric' : 'text'}
    autocomplete="off"
    autocorrect="off"
    autocapitalize="off"
    spellcheck="false"
    aria-label=${label ?? nothing}
    placeholder=${placeholder ?? nothing}
    aria-invalid=${invalid ?? false}
    aria-describedby=${invalid ? `${id}-problem` : nothing}
    .value=${value}
    @focus=${onFocus}
    @input=${report}
    @compositionend=${report}
  />`;
}
