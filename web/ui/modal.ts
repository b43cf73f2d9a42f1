import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';

function open(dialog: Element | undefined): void {
  // It is not in the document until the render ends.
  queueMicrotask(() => {
    if (dialog instanceof HTMLDialogElement && dialog.isConnected && !dialog.open)
      dialog.showModal();
  });
}

/**
 * A dialog that is open for as long as it is rendered. `openedBy` is the id of its button, which is
 * pressed again to reopen it after a reload for a new release.
 */
export function modal(
  title: string,
  closeLabel: string,
  onClose: () => void,
  body: unknown,
  openedBy?: string,
): TemplateResult {
  return html`<dialog
    aria-label=${title}
    data-opened-by=${openedBy ?? nothing}
    @close=${onClose}
    ${ref(open)}
  >
    <div class="stack">
      <h2>${title}</h2>
      ${body}
      <form method="dialog"><button>${closeLabel}</button></form>
    </div>
  </dialog>`;
}
