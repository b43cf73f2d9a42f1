import { html, type TemplateResult } from 'lit';

/** A row of buttons of which one is chosen. */
export function segments<Choice extends string>(
  label: string,
  names: Record<Choice, string>,
  chosen: Choice,
  onChoose: (choice: Choice) => void,
): TemplateResult {
  return html`<div class="segments" role="group" aria-label=${label}>
    ${(Object.keys(names) as Choice[]).map(
      (choice) =>
        html`<button aria-pressed=${choice === chosen} @click=${() => onChoose(choice)}>
          ${names[choice]}
        </button>`,
    )}
  </div>`;
}
