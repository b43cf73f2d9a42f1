import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { toHalfWidth } from '../../i18n/typed-number.js';
import { define } from '../../ui/define.js';
import { modal } from '../../ui/modal.js';
import { textField } from '../../ui/text-field.js';
import { PageComponent } from '../shell/page-component.js';
import { GUIDE_EXAMPLES, type GuideSection } from './guide-examples.js';

const plain = (text: string): string =>
  toHalfWidth(text).toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');

/** The notation by example. Emits `example` with the rolls of the one that is picked. */
@define('pipsum-guide')
export class NotationGuide extends PageComponent {
  static override styles = [
    PageComponent.styles,
    css`
      dialog {
        width: min(760px, calc(100vw - 20px));
        margin-top: 5vh;
      }
      .open {
        margin-inline-start: -8px;
      }
      ul {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(100%, 300px), 1fr));
        gap: 6px;
        list-style: none;
      }
      li button {
        display: grid;
        width: 100%;
        height: 100%;
        gap: 2px;
        align-content: start;
        justify-content: stretch;
        padding: 8px 12px;
        font-weight: 400;
        text-align: start;
      }
      code {
        color: var(--accent);
        font: 600 14px var(--mono);
      }
    `,
  ];

  @state() private isOpen = false;
  @state() private search = '';

  protected override render(): TemplateResult {
    const { guide, common } = this.words;
    return html`<button id="guide" class="quiet open" @click=${() => (this.isOpen = true)}>
        ${guide.title}
      </button>
      ${this.isOpen ? modal(guide.title, common.close, () => (this.isOpen = false), this.renderExamples(), 'guide') : nothing}`;
  }

  private renderExamples(): TemplateResult {
    const { guide } = this.words;
    const terms = plain(this.search).split(' ');
    const sections = (Object.keys(GUIDE_EXAMPLES) as GuideSection[]).flatMap((section) => {
      const texts: Record<string, string> = guide.examples[section];
      const found = Object.entries(GUIDE_EXAMPLES[section])
        .map(([key, rolls]) => ({ rolls, text: texts[key] ?? '' }))
        .filter(({ rolls, text }) =>
          terms.every((term) => plain(`${rolls.join(' ')} ${text}`).includes(term)),
        );
      return found.length > 0 ? { section, found } : [];
    });
    return html`${textField({ id: 'search', value: this.search, label: guide.search, placeholder: guide.search, onText: (text) => (this.search = text) })}
      <p class="small" role="status">
        ${sections.length === 0 ? guide.nothingFound : guide.invitation}
      </p>
      ${sections.map(
        ({ section, found }) =>
          html`<h3 class="label">${guide.sections[section]}</h3>
            <ul>
              ${found.map(
                ({ rolls, text }) =>
                  html`<li>
                    <button @click=${() => this.pick(rolls)}>
                      <code>${rolls.join('; ')}</code>${text}
                    </button>
                  </li>`,
              )}
            </ul>`,
      )}`;
  }

  private pick(rolls: string[]): void {
    this.renderRoot.querySelector('dialog')?.close();
    this.emit('example', rolls);
  }
}
