import { css, html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import listings from 'pipsum:listings';
import { Clipboard } from '../ui/clipboard.js';
import { define } from '../ui/define.js';
import { icon } from '../ui/icons.js';
import { Part } from '../ui/part.js';
import { segments } from '../ui/segments.js';
import { LessonPart } from './lesson-part.js';
import { type Choices, listingOf, programOf } from './programs.js';
import type { Frame } from './story.js';

const LANGUAGE_NAMES = { cpp: 'C++', java: 'Java', python: 'Python' };

/** A method's code with its current line and variables. Emits `language`. */
@define('pipsum-listing')
export class Listing extends LessonPart {
  static override styles = [
    Part.styles,
    css`
      .code {
        position: relative;
        max-height: 460px;
        padding: 8px 0;
        overflow: auto;
        border-radius: 8px;
        background: var(--sunken);
        font: 12.5px/1.6 var(--mono);
      }
      .lines {
        display: block;
        width: max-content;
        min-width: 100%;
        font: inherit;
      }
      .line {
        display: block;
        min-height: 1.6em;
        padding: 0 10px 0 7px;
        border-inline-start: 3px solid transparent;
        white-space: pre;
      }
      .line[aria-current='true'] {
        border-color: var(--accent);
        background: var(--accent-wash);
      }
      .keyword,
      .literal {
        color: var(--series-4);
      }
      .type,
      .built_in {
        color: var(--good);
      }
      .number,
      .string {
        color: var(--notice);
      }
      .comment {
        color: var(--muted);
      }
      .variables {
        min-height: 28px;
        gap: 6px;
        font: 13px var(--mono);
      }
      .variables span {
        padding: 4px 8px;
        border-radius: 6px;
        background: var(--sunken);
      }
    `,
  ];

  @property({ attribute: false }) choices!: Choices;
  @property({ attribute: false }) frame: Frame | undefined;

  private readonly clipboard = new Clipboard(this);
  private scrolledTo: Element | null = null;

  protected override render(): TemplateResult {
    const { listing } = this.lesson;
    const { choices, frame } = this;
    const { method, language, mistakes, dice, faces } = choices;
    const variables = Object.entries({ dice, faces, ...frame?.variables }).filter(
      (entry: [string, unknown]) => entry[1] !== undefined,
    );
    const copy = (): void => void this.clipboard.copy('program', programOf(listings, choices));
    return html`<div class="stack">
      <div class="row apart">
        ${segments(listing.language, LANGUAGE_NAMES, language, (chosen) => this.emit('language', chosen))}
        <button @click=${copy}>
          ${icon(this.clipboard.justCopied ? 'check' : 'copy')}${listing.copy}
        </button>
      </div>
      <div class="code" role="group" aria-label=${listing.code} tabindex="0">
        <code class="lines"
          >${guard([method, language, mistakes, frame?.line], () => this.renderLines())}</code
        >
      </div>
      <div class="row variables" role="group" aria-label=${listing.variables}>
        ${variables.map(([name, value]) => html`<span>${name} = ${value}</span>`)}
      </div>
      ${this.clipboard.render(this.words)}
    </div>`;
  }

  protected override updated(): void {
    const line = this.renderRoot.querySelector<HTMLElement>('[aria-current=true]');
    const code = this.renderRoot.querySelector('.code');
    if (!line || !code || line === this.scrolledTo) return;
    this.scrolledTo = line;
    const indent = line.textContent.search(/\S/);
    const characterWidth =
      (line.lastElementChild?.getBoundingClientRect().width ?? 0) /
      (line.lastElementChild?.textContent.length ?? 1);
    const overflow = (line.textContent.length + 3) * characterWidth - code.clientWidth;
    code.scrollLeft = Math.min(overflow, indent * characterWidth);
    // Not scrollIntoView, which would scroll the page as well.
    const top = line.offsetTop - code.scrollTop;
    if (top < 0 || top + line.offsetHeight > code.clientHeight)
      code.scrollTop = line.offsetTop - code.clientHeight / 2;
  }

  private renderLines(): TemplateResult[] {
    return listingOf(listings, this.choices).map(({ tokens, mark }) => {
      const pieces = tokens.map(
        ([text, kind]) => html`<span class=${kind ?? nothing}>${text}</span>`,
      );
      // prettier-ignore
      return html`<span class="line" aria-current=${mark !== undefined && mark === this.frame?.line}>${pieces}</span>`;
    });
  }
}
