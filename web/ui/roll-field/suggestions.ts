import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import type { FunctionName } from '../../i18n/function-words.js';
import type { Words } from '../../i18n/words.js';
import type * as Completing from './completion.js';
import { typeInto } from './editing.js';

/** The list of functions under a roll field, and the help for the one that the caret is in. */
export class Suggestions {
  private code: typeof Completing | undefined;
  private isLoading = false;
  private completion: Completing.Completion | undefined;
  private active = 0;
  private caret = 0;
  private around: FunctionName | undefined;
  // What to do when the code arrives: unset unless the list is wanted.
  private wanted: { isAsked: boolean } | undefined;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly fieldOf: () => HTMLTextAreaElement,
  ) {}

  /** The id of the highlighted option, while the list is open. */
  get activeId(): string | undefined {
    return this.completion && this.idOf(this.active);
  }

  /** Opens the list if the word at the caret calls for it or, with `isAsked`, in any case. */
  suggest(isAsked = false): void {
    this.wanted = { isAsked };
    this.refresh();
  }

  close(): void {
    this.wanted = this.completion = undefined;
    this.host.requestUpdate();
  }

  /** For a caret that may have moved without any typing. */
  followCaret(): void {
    if (this.completion && this.fieldOf().selectionEnd !== this.caret) this.close();
    if (!this.completion) this.refresh();
  }

  /** For text that was replaced from outside. */
  reset(): void {
    this.around = undefined;
    this.close();
  }

  /** Whether the key was one for the list. */
  handleKey({ key, code, ctrlKey, shiftKey, altKey, metaKey }: KeyboardEvent): boolean {
    if (ctrlKey && code === 'Space') {
      this.suggest(true);
      return true;
    }
    const count = this.completion?.names.length;
    if (!count || ctrlKey || shiftKey || altKey || metaKey) return false;
    if (key === 'Escape') this.close();
    else if (key === 'Enter' || key === 'Tab') this.accept(this.active);
    else if (key === 'ArrowDown') this.active = (this.active + 1) % count;
    else if (key === 'ArrowUp') this.active = (this.active + count - 1) % count;
    else return false;
    this.host.requestUpdate();
    return true;
  }

  /** Takes the highlighted function, and says whether there was one. */
  accept(position = this.active): boolean {
    const { completion, code } = this;
    const name = completion?.names[position];
    if (!completion || !code || !name) return false;
    const field = this.fieldOf();
    const text = code.insertionOf(name);
    const hasBracket = text.endsWith('(') && /[(（]/.test(field.value.charAt(completion.end));
    typeInto(field, completion.start, completion.end + Number(hasBracket), text);
    this.close();
    return true;
  }

  renderList(id: string, words: Words): TemplateResult {
    const names = this.completion?.names ?? [];
    // Pressing an option must not take the focus, or a phone's keyboard would close.
    const list = html`<div
      id=${id}
      role="listbox"
      tabindex="0"
      aria-label=${words.rolls.functions}
      @mousedown=${(event: Event) => event.preventDefault()}
    >
      ${names.map(
        (name, position) =>
          html`<div
            id=${this.idOf(position)}
            role="option"
            aria-selected=${position === this.active}
            @click=${() => this.accept(position)}
          >
            ${this.renderFunction(name, words)}
          </div>`,
      )}
    </div>`;
    return html`${names.length > 0 ? list : nothing}
      <span class="unseen" aria-live="polite"
        >${names.length > 0 ? words.rolls.suggested(names.length) : nothing}</span
      >`;
  }

  /** It stays when the field loses the focus, so that nothing below moves under a click. */
  renderHelp(words: Words): TemplateResult | typeof nothing {
    return this.around ? this.renderFunction(this.around, words) : nothing;
  }

  private renderFunction(name: FunctionName, { locale }: Words): TemplateResult {
    const { takes, help } = this.code?.FUNCTION_WORDS[locale][name] ?? {};
    return html`<p class="function-help small">
      <code>${takes ? `${name}(${takes})` : name}</code> ${help}
    </p>`;
  }

  private idOf(position: number): string {
    return `${this.fieldOf().id}-function-${position}`;
  }

  private refresh(): void {
    const { value, selectionEnd } = this.fieldOf();
    const { code, wanted } = this;
    if (!code) {
      if (wanted?.isAsked || /[a-zａ-ｚ]{2}/i.test(value)) void this.load();
      return;
    }
    this.wanted = undefined;
    this.caret = selectionEnd;
    this.completion = wanted && code.completionAt(value, selectionEnd, wanted.isAsked);
    this.active = 0;
    this.around = code.functionAround(value, selectionEnd);
    this.host.requestUpdate();
  }

  private async load(): Promise<void> {
    if (this.isLoading) return;
    this.isLoading = true;
    // Without it the field still takes any roll, so a failure is not worth a message.
    this.code = await import('./completion.js').catch(() => undefined);
    if (this.code) this.refresh();
  }
}
