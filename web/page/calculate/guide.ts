import { css, html, nothing, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { define } from '../../ui/define.js';
import { isInputMethodKey } from '../../ui/input-method.js';
import { LazyModule } from '../../ui/lazy-module.js';
import { modal } from '../../ui/modal.js';
import { textField } from '../../ui/text-field.js';
import type { Gallery } from '../gallery/gallery.js';
import { PageComponent } from '../shell/page-component.js';

/**
 * The gallery's button and dialog. The search field is here, so that it takes typing while the
 * gallery loads. Emits `example` with the rolls of the entry that is picked.
 */
@define('pipsum-guide')
export class Guide extends PageComponent {
  static override styles = [
    PageComponent.styles,
    css`
      .open {
        margin-inline-start: -8px;
      }
      dialog {
        width: min(1040px, calc(100vw - 16px));
        max-width: none;
        height: min(860px, calc(100% - 16px));
        max-height: none;
        padding: clamp(12px, 3vw, 20px);
      }
      /* Only the entries scroll, so the search and Close stay in reach. */
      dialog > .stack {
        grid-template-rows: auto auto minmax(160px, 1fr);
        grid-template-columns: minmax(0, 1fr) auto;
        height: 100%;
      }
      dialog > .stack > * {
        grid-column: 1 / -1;
      }
      dialog > .stack > h2 {
        grid-area: 1 / 1;
        align-self: center;
      }
      dialog > .stack > form {
        position: static;
        grid-area: 1 / 2;
        margin: 0;
        padding: 0;
        border: 0;
      }
      .search {
        display: grid;
      }
      .problem {
        align-self: start;
      }
    `,
  ];

  @property({ attribute: false }) reload!: () => void;
  @state() private isOpen = false;
  @state() private search = '';
  @query('pipsum-gallery') private gallery!: Gallery | null;

  private readonly galleryCode = new LazyModule(
    this,
    () => import('../gallery/gallery.js'),
    () => this.reload(),
  );

  protected override render(): TemplateResult {
    const { guide, common } = this.words;
    return html`<button id="guide" class="quiet open" @click=${() => (this.isOpen = true)}>
        ${guide.title}
      </button>
      ${this.isOpen ? modal(guide.title, common.close, () => (this.isOpen = false), this.renderGallery(), 'guide') : nothing}`;
  }

  private renderGallery(): TemplateResult {
    const { words } = this;
    const { search } = words.guide;
    return html`<div class="search" @keydown=${(event: KeyboardEvent) => this.onSearchKey(event)}>
        ${textField({ id: 'search', value: this.search, label: search, placeholder: search, onText: (text) => (this.search = text) })}
      </div>
      ${this.galleryCode.render(
        words,
        () =>
          html`<pipsum-gallery
            .words=${words}
            .query=${this.search}
            @leave=${() => this.renderRoot.querySelector('input')?.focus()}
            @example=${(event: CustomEvent<string[]>) => this.pick(event.detail)}
          ></pipsum-gallery>`,
      )}`;
  }

  private onSearchKey(event: KeyboardEvent): void {
    if (isInputMethodKey(event)) return;
    if (event.key === 'ArrowDown') this.gallery?.focusFirst();
    else if (event.key === 'Enter') this.gallery?.pickBestMatch();
    else return;
    // Enter would go on to press the button that gets the focus back.
    event.preventDefault();
  }

  private pick(rolls: string[]): void {
    this.renderRoot.querySelector('dialog')?.close();
    this.search = '';
    this.emit('example', rolls);
  }
}
