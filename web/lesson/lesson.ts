import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { argumentError, DiceError } from '../engine/api/dice-error.js';
import { formatCount } from '../i18n/numbers.js';
import { Component } from '../ui/component.js';
import { define } from '../ui/define.js';
import { icon } from '../ui/icons.js';
import type { ImageFile } from '../ui/image-file.js';
import './chapter/choices.js';
import { type ChapterContent, hasAnswer } from './chapter/content.js';
import { BOUNDS, type SetupField, setupFields, setupOf } from './chapter/fields.js';
import { LessonComponent } from './chapter/lesson-component.js';
import './chapter/run-view.js';
import type { RunView } from './chapter/run-view.js';
import {
  type Chapter,
  CHAPTERS,
  DEFAULT_LESSON,
  type LessonState,
  type Setup,
} from './chapter/state.js';
import './check/check-view.js';
import './race/race-view.js';

const BOTH = ['dice, faces', `${BOUNDS.dice.join('…')}, ${BOUNDS.faces.join('…')}`];

/** For a faulty field, the attributes and what they take. */
const WANTED: Record<SetupField, string[]> = {
  dice: BOTH,
  faces: BOTH,
  target: ['target', BOUNDS.target.join('…')],
  modulus: ['modulus', '2…10^15'],
  sides: ['sides', DEFAULT_LESSON.sides],
};

const withCode = (text: string): unknown[] =>
  text.split('`').map((piece, i) => (i % 2 === 1 ? html`<code>${piece}</code>` : piece));

/** The lesson. Emits `state` with each new one, and `shown` or `failed` for each run. */
@define('pipsum-lesson-view')
export class Lesson extends LessonComponent {
  static override styles = [
    Component.styles,
    css`
      :host {
        container-type: inline-size;
      }
      nav.chapters {
        gap: 4px;
      }
      nav.chapters button {
        padding-inline: 7px;
      }
      nav.chapters button[aria-current='true'] {
        border-color: var(--accent);
        background: var(--accent);
        color: var(--on-accent);
      }
      nav.chapters select {
        display: none;
        width: 100%;
      }
      h2 {
        font-size: 22px;
        letter-spacing: -0.01em;
        outline: none;
      }
      .prose {
        max-width: 50em;
        gap: 8px;
      }
      code {
        padding: 1px 4px;
        border-radius: 4px;
        background: var(--sunken);
        font: 0.9em var(--mono);
        overflow-wrap: anywhere;
      }
      .cost {
        color: var(--muted);
        font-size: 14px;
      }
      .card.stack {
        gap: 16px;
      }
      :host([embedded]) {
        --tallest-picture: 404px;
      }
      .next {
        margin-inline-start: auto;
      }
      @container (max-width: 700px) {
        nav.chapters button {
          display: none;
        }
        nav.chapters select {
          display: block;
        }
      }
    `,
  ];

  @property({ attribute: false }) state: LessonState = DEFAULT_LESSON;
  /** Shows the one chapter, with no way to the others. */
  @property({ type: Boolean }) single = false;
  /**
   * Whether it is embedded in another site, where a single chapter folds its text to make room for
   * the diagram.
   */
  @property({ type: Boolean }) embedded = false;

  // The last valid setup, which the chapter goes on showing while a field is invalid.
  private setup: Setup | undefined;
  private faultyField: SetupField | undefined;
  private reportedFault: string | undefined;
  private seeksMistake = false;
  // A link to a step opens with that step in view, however much text stands above it.
  private revealsStep = false;
  private emitted: LessonState | undefined;

  get image(): ImageFile | undefined {
    return this.runView?.image;
  }

  private get runView(): RunView | null {
    return this.renderRoot.querySelector('pipsum-lesson-run');
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { state, words } = this;
    const before = changed.get('state');
    if (changed.has('state') && state !== this.emitted) this.revealsStep = state.step > 0;
    const typed = setupOf(state, words);
    this.faultyField = typeof typed === 'string' ? typed : undefined;
    const hasOtherFields = before && setupFields(before).join() !== setupFields(state).join();
    if (typeof typed === 'string' && this.setup && !hasOtherFields) return;
    const { chapter, variant } = state;
    const setup =
      typeof typed === 'string' ? setupOf({ ...DEFAULT_LESSON, chapter, variant }, words) : typed;
    if (JSON.stringify(setup) !== JSON.stringify(this.setup)) this.setup = setup as Setup;
  }

  protected override updated(): void {
    const { faultyField, state, words } = this;
    const fault =
      faultyField &&
      setupFields(state)
        .map((field) => state[field])
        .join(' ');
    if (faultyField && fault !== this.reportedFault)
      this.emit('failed', argumentError('bad-option', WANTED[faultyField], words.locale));
    this.reportedFault = fault;
  }

  protected override render(): TemplateResult {
    const { state, words } = this;
    return html`<div class="stack">
      ${this.single ? nothing : guard([state.chapter, words], () => this.renderChapters())}
      <article class=${this.embedded ? 'stack' : 'card stack'}>
        ${guard([state.chapter, state.variant, this.setup, words], () => this.renderText())}
        ${state.chapter === 'check' ? this.renderCheck() : this.renderChosenDice()}
        <slot></slot>
      </article>
      ${this.single ? nothing : guard([state.chapter, words], () => this.renderTurning())}
    </div>`;
  }

  private renderCheck(): TemplateResult {
    return html`<pipsum-check
      .words=${this.words}
      .state=${this.state}
      .look=${this.look}
      .hasLinks=${!this.embedded}
      @move=${this.onMove}
      @checked=${(event: CustomEvent<object>) => this.emit('shown', { method: 'check', ...event.detail, steps: 0 })}
      @show=${(event: CustomEvent<Partial<LessonState>>) => {
        this.revealsStep = true;
        this.onMove(event);
      }}
    ></pipsum-check>`;
  }

  private renderChosenDice(): TemplateResult {
    const { state, words, setup, look } = this;
    const run = html`<pipsum-lesson-run
      .words=${words}
      .state=${state}
      .setup=${setup}
      .look=${look}
      @move=${this.onMove}
      @loaded=${this.onLoaded}
    ></pipsum-lesson-run>`;
    return html`<pipsum-lesson-choices
        .words=${words}
        .state=${state}
        @choose=${this.onChoose}
      ></pipsum-lesson-choices>
      ${this.faultyField ? html`<p><span class="badge">${words.common.outOfDate}</span></p>` : nothing}
      ${state.chapter === 'break' && state.output ? html`<div><button @click=${() => this.open('check')}>${icon('left')}${this.lesson.check.back}</button></div>` : nothing}
      ${
        state.chapter === 'race'
          ? html`<pipsum-race
              .words=${words}
              .size=${setup}
              .laps=${state.laps}
              .look=${look}
              @move=${this.onMove}
            ></pipsum-race>`
          : keyed(state.chapter, run)
      }`;
  }

  private renderChapters(): TemplateResult {
    const { chapters, contents } = this.lesson;
    const isOpen = (chapter: Chapter): boolean => chapter === this.state.chapter;
    return html`<nav class="row chapters" aria-label=${contents}>
      ${CHAPTERS.map((chapter) => html`<button aria-current=${isOpen(chapter)} @click=${() => this.open(chapter)}>${chapters[chapter].tab}</button>`)}
      <select
        aria-label=${contents}
        @change=${(event: Event) => this.open((event.target as HTMLSelectElement).value as Chapter)}
      >
        ${CHAPTERS.map((chapter) => html`<option value=${chapter} .selected=${isOpen(chapter)}>${chapters[chapter].tab}</option>`)}
      </select>
    </nav>`;
  }

  private renderText(): TemplateResult {
    const { title, paragraphs, cost } = this.lesson.chapters[this.state.chapter];
    const { dice = 0, faces = 1 } = this.setup ?? {};
    const { text, digits } = formatCount(BigInt(faces) ** BigInt(dice));
    const facts = {
      dice,
      faces,
      variant: this.state.variant,
      rolls: digits ? `${text} (${this.words.common.digits(digits)})` : text,
    };
    const prose = html`<div class="stack prose">
      ${paragraphs(facts).map((paragraph) => html`<p>${withCode(paragraph)}</p>`)}
      ${cost ? html`<p class="cost"><strong>${this.lesson.cost}</strong> ${withCode(cost)}</p>` : nothing}
    </div>`;
    return html`<div class="stack prose">
      <h2 tabindex="-1">${title}</h2>
      ${
        this.embedded && this.single
          ? html`<details>
              <summary>${this.lesson.explanation}</summary>
              ${prose}
            </details>`
          : prose
      }
    </div>`;
  }

  private renderTurning(): TemplateResult {
    const position = CHAPTERS.indexOf(this.state.chapter);
    const [previous, next] = [CHAPTERS[position - 1], CHAPTERS[position + 1]];
    const turn = (chapter: Chapter): void => {
      this.open(chapter);
      void this.updateComplete.then(() => this.renderRoot.querySelector('h2')?.focus());
    };
    const { chapters } = this.lesson;
    return html`<div class="row">
      ${previous ? html`<button @click=${() => turn(previous)}>${icon('left')}${this.lesson.previous}</button>` : nothing}
      ${next ? html`<button class="primary next" @click=${() => turn(next)}>${this.lesson.next(chapters[next].tab)}${icon('right')}</button>` : nothing}
    </div>`;
  }

  private open(chapter: Chapter): void {
    this.revealsStep = false;
    this.change({ chapter, step: 0 });
  }

  private readonly onMove = (event: CustomEvent<Partial<LessonState>>): void =>
    this.change(event.detail);

  private readonly onChoose = (event: CustomEvent<Partial<LessonState>>): void => {
    this.seeksMistake = true;
    this.revealsStep = false;
    this.change({ ...event.detail, step: 0 });
  };

  private readonly onLoaded = ({ detail }: CustomEvent<ChapterContent>): void => {
    const { failure, walkthrough } = detail;
    const step = walkthrough?.firstWrongStep;
    if (step !== undefined && this.seeksMistake) this.change({ step });
    if (this.revealsStep && !this.embedded) void this.runView?.reveal();
    this.seeksMistake = this.revealsStep = false;
    const { dice, faces } = this.setup ?? {};
    if (failure && !hasAnswer(detail))
      this.emit('failed', new DiceError(failure, this.words.locale));
    else
      this.emit('shown', {
        method: this.state.chapter,
        dice,
        faces,
        steps: walkthrough?.length ?? 0,
      });
  };

  private change(changes: Partial<LessonState>): void {
    // A race's results belong to the dice that it was run for.
    const hasOtherDice = 'dice' in changes || 'faces' in changes;
    this.state = this.emitted = { ...this.state, ...(hasOtherDice && { laps: '' }), ...changes };
    this.emit('state', this.state);
  }
}
