import { html, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';

function open(dialog: Element | undefined): void {
  // It is not in the document until the render ends.
  queueMicrotask(() => {
    if (dialog instanceof HTMLDialogElement && dialog.isConnected && !dialog.open)
      dialog.showModal();
  });
}

/** A dialog that is open for as long as it is rendered. */
export function modal(
  title: string,
  closeLabel: string,
  onClose: () => void,
  body: unknown,
): TemplateResult {
  return html`<dialog aria-label=${title} @close=${onClose} ${ref(open)}>
    <div class="stack">
      <h2>${title}</h2>
      ${body}
      <form method="dialog"><button>${closeLabel}</button></form>
    </div>
  </dialog>`;
}
