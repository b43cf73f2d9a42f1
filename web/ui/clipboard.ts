import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { Words } from '../i18n/words.js';
import { modal } from './modal.js';

const CONFIRMATION_MS = 2000;

function selectAll(area: Element | undefined): void {
  // The text is set in the same render, after this runs.
  if (area instanceof HTMLTextAreaElement) queueMicrotask(() => area.select());
}

/** Copies text to the clipboard or, where the browser refuses, shows it selected in a dialog. */
export class Clipboard {
  /** What was copied a moment ago, by the name given to `copy`. */
  justCopied: string | undefined;
  private refused: string | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly host: ReactiveControllerHost) {}

  async copy(name: string, text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.confirm(name);
      this.timer = setTimeout(() => this.confirm(undefined), CONFIRMATION_MS);
    } catch {
      this.showRefused(text);
    }
  }

  render({ common }: Words): TemplateResult {
    const close = (): void => this.showRefused(undefined);
    return html`<span class="unseen" role="status">${this.justCopied ? common.copied : ''}</span> ${
        this.refused === undefined
          ? nothing
          : modal(
              common.copyByHand,
              common.close,
              close,
              html` <p class="small">${common.clipboardBlocked}</p>
                <textarea
                  readonly
                  rows="8"
                  aria-label=${common.copyByHand}
                  .value=${this.refused}
                  ${ref(selectAll)}
                ></textarea>`,
            )
      }`;
  }

  private confirm(name: string | undefined): void {
    clearTimeout(this.timer);
    this.justCopied = name;
    this.host.requestUpdate();
  }

  private showRefused(text: string | undefined): void {
    this.refused = text;
    this.host.requestUpdate();
  }
}
