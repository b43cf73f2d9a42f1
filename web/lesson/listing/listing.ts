import { css, html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import listings from 'pipsum:listings';
import { abridged, sentences } from '../../i18n/text.js';
import { Clipboard } from '../../ui/clipboard.js';
import { Component } from '../../ui/component.js';
import { define } from '../../ui/define.js';
import { icon } from '../../ui/icons.js';
import { Memo } from '../../ui/memo.js';
import { segments } from '../../ui/segments.js';
import { LessonComponent } from '../chapter/lesson-component.js';
import { fits64Bits, type LessonState } from '../chapter/state.js';
import type { WalkthroughFrame } from '../walkthroughs/walkthrough.js';
import {
  type CodeLine,
  judgeListingOf,
  listingOf,
  type ListingOptions,
  programOf,
  textOf,
} from './programs.js';

const LANGUAGE_NAMES = { cpp: 'C++', java: 'Java', python: 'Python' };

/** A method's code with its current line and variables. Emits `move` with changes to the state. */
@define('pipsum-listing')
export class Listing extends LessonComponent {
  static override styles = [
    Component.styles,
    css`
      .code {
        display: block;
        padding: 8px 0;
        border-radius: 8px;
        background: var(--sunken);
        font: 12.5px/1.6 var(--mono);
      }
      /* What does not fit goes on under the line's own start, two columns further in. */
      .line {
        --space: 1ch;
        --hanging: calc(var(--indent) * var(--space) + 2ch);
        display: block;
        min-height: 1.6em;
        padding: 0 6px 0 calc(7px + var(--hanging));
        border-inline-start: 3px solid transparent;
        overflow-wrap: anywhere;
        text-indent: calc(-1 * var(--hanging));
        white-space: pre-wrap;
      }
      @container (max-width: 420px) {
        .code {
          font-size: 12px;
        }
        .line {
          --space: 0.5ch;
        }
        .indent {
          font-size: 50%;
          line-height: 1;
        }
      }
      .line.mistake {
        background: var(--danger-wash);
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
      .remark {
        margin-top: 8px;
        overflow-wrap: anywhere;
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

  @property({ attribute: false }) choices!: ListingOptions;
  @property() form: LessonState['listing'] = 'method';
  @property({ attribute: false }) frame: WalkthroughFrame | undefined;

  private readonly clipboard = new Clipboard(this);
  // The same for every step, so it is made once.
  private readonly lines = new Memo<unknown[], CodeLine[]>(() =>
    (this.form === 'judge' ? judgeListingOf : listingOf)(listings, this.choices),
  );

  protected override render(): TemplateResult {
    const { listing } = this.lesson;
    const { choices, frame, form } = this;
    const { method, language, mistakes, comments, dice, faces, target, modulus, sides } = choices;
    const lines = this.lines.of(form, method, language, mistakes.join(), comments);
    const given = sides ? { sides: abridged(sides, ', ') } : { dice, faces, target, modulus };
    const variables = Object.entries({ ...given, ...frame?.variables }).filter(
      (entry: [string, unknown]) => entry[1] !== undefined,
    );
    const copy = (): void =>
      void this.clipboard.copy(
        form,
        form === 'judge' ? textOf(lines) : programOf(listings, choices),
      );
    return html`<div class="stack">
      <div class="row apart">
        ${segments(listing.language, LANGUAGE_NAMES, language, (code) => this.emit('move', { code }))}
        ${segments(listing.form, listing.forms, form, (chosen) => this.emit('move', { listing: chosen }))}
      </div>
      <div role="group" aria-label=${listing.code}>
        <code class="code">${guard([lines, frame?.line], () => lines.map(this.renderLine))}</code>
      </div>
      <div class="row variables" role="group" aria-label=${listing.variables}>
        ${variables.map(([name, value]) => html`<span>${name} = ${value}</span>`)}
      </div>
      <div>
        <button @click=${copy}>
          ${icon(this.clipboard.justCopied ? 'check' : 'copy')}${listing.copy[form]}
        </button>
        ${this.renderRemark()}
      </div>
      ${this.clipboard.render(this.words)}
    </div>`;
  }

  private renderRemark(): TemplateResult | typeof nothing {
    const { listing } = this.lesson;
    const { method, language } = this.choices;
    const { judges } = listing;
    if (this.form === 'judge') {
      const usual =
        method === 'recursion' ? sentences(judges.chances, judges.slow) : judges.chances;
      const remark = method === 'modulo' || method === 'mixed' ? judges[method] : usual;
      return html`<p class="small remark">${remark}</p>`;
    }
    const countsIn64Bits = language !== 'python' && method !== 'forward' && method !== 'modulo';
    return countsIn64Bits && !fits64Bits(this.choices)
      ? html`<p class="notice">${listing.willRefuse}</p>`
      : nothing;
  }

  private readonly renderLine = (line: CodeLine): TemplateResult => {
    const { tokens, mark } = line;
    const indent = /^ */.exec(textOf([line]))?.[0] ?? '';
    let toSkip = indent.length;
    const pieces = tokens.map(([text, kind]) => {
      const rest = text.slice(toSkip);
      toSkip = Math.max(0, toSkip - text.length);
      return html`<span class=${kind ?? nothing}>${rest}</span>`;
    });
    const isMistake = this.choices.mistakes.some((mistake) => mistake === mark);
    const isCurrent = mark !== undefined && mark === this.frame?.line;
    // As a property, since a strict Content-Security-Policy refuses the attribute.
    // prettier-ignore
    return html`<span class=${isMistake ? 'line mistake' : 'line'} .style=${`--indent: ${indent.length}`} aria-current=${isCurrent}><span class="indent">${indent}</span>${pieces}</span>`;
  };
}
