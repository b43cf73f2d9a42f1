import { css, html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { argumentError, DiceError } from '../engine/dice-error.js';
import { formatCount } from '../i18n/numbers.js';
import { define } from '../ui/define.js';
import type { Picture } from '../ui/picture.js';
import { icon } from '../ui/icons.js';
import { Part } from '../ui/part.js';
import { sizeOf } from './choices.js';
import type { Content } from './content.js';
import { LessonPart } from './lesson-part.js';
import './race/race-view.js';
import './run-view.js';
import type { RunView } from './run-view.js';
import {
  type Chapter,
  CHAPTERS,
  DEFAULT_LESSON,
  type LessonState,
  MOST_DICE,
  MOST_FACES,
  type Size,
} from './state.js';

// Enough to see recursion lose, and the most that it finishes in a moment.
const RACE_DICE = '11';

const withCode = (text: string): unknown[] =>
  text.split('`').map((piece, i) => (i % 2 === 1 ? html`<code>${piece}</code>` : piece));

/** The lesson. Emits `state` with each new one, and `shown` or `failed` for each run. */
@define('pipsum-lesson-view')
export class Lesson extends LessonPart {
  static override styles = [
    Part.styles,
    css`
      :host {
        container-type: inline-size;
      }
      nav.chapters {
        gap: 4px;
      }
      nav.chapters button {
        padding-inline: 10px;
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
      }
      .cost {
        color: var(--muted);
        font-size: 14px;
      }
      .card.stack {
        gap: 16px;
      }
      summary {
        padding: 2px 0;
        color: var(--accent);
        font-size: 14px;
        cursor: pointer;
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
  /** In a frame of someone else's, where the explanation is folded away to leave room for the picture. */
  @property({ type: Boolean }) embedded = false;

  // While a field holds nonsense, the chapter goes on showing the last dice that made sense.
  private size: Size = { dice: Number(DEFAULT_LESSON.dice), faces: Number(DEFAULT_LESSON.faces) };
  private seeksMistake = false;
  private reportedFault: string | undefined;

  get picture(): Picture | undefined {
    return this.renderRoot.querySelector<RunView>('pipsum-lesson-run')?.picture;
  }

  protected override updated(): void {
    const { dice, faces } = this.state;
    const typed = sizeOf(this.state, this.words);
    const fault = Array.isArray(typed) ? `${dice} ${faces}` : undefined;
    if (fault !== undefined && fault !== this.reportedFault) {
      this.emit(
        'failed',
        argumentError(
          'bad-option',
          ['dice, faces', `0…${MOST_DICE}, 1…${MOST_FACES}`],
          this.words.locale,
        ),
      );
    }
    this.reportedFault = fault;
  }

  protected override render(): TemplateResult {
    const { state, words } = this;
    const typed = sizeOf(state, words);
    if (!Array.isArray(typed) && (typed.dice !== this.size.dice || typed.faces !== this.size.faces))
      this.size = typed;
    const forText = [state.chapter, this.size, words];
    return html`<div class="stack">
      ${this.single ? nothing : guard([state.chapter, words], () => this.renderChapters())}
      <article class=${this.embedded ? 'stack' : 'card stack'}>
        ${guard(forText, () => this.renderText())}
        <pipsum-lesson-choices
          .words=${words}
          .state=${state}
          @choose=${this.onChoose}
        ></pipsum-lesson-choices>
        ${Array.isArray(typed) ? html`<p><span class="badge">${words.common.outOfDate}</span></p>` : nothing}
        ${
          state.chapter === 'race'
            ? html`<pipsum-race
                .words=${words}
                .size=${this.size}
                .look=${this.look}
              ></pipsum-race>`
            : keyed(
                state.chapter,
                html`<pipsum-lesson-run
                  .words=${words}
                  .state=${state}
                  .size=${this.size}
                  .look=${this.look}
                  @move=${(event: CustomEvent<Partial<LessonState>>) => this.change(event.detail)}
                  @loaded=${this.onLoaded}
                ></pipsum-lesson-run>`,
              )
        }
        <slot></slot>
      </article>
      ${this.single ? nothing : guard([state.chapter, words], () => this.renderTurning())}
    </div>`;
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
    const { dice, faces } = this.size;
    const { text, digits } = formatCount(BigInt(faces) ** BigInt(dice));
    const facts = {
      dice,
      faces,
      rolls: digits ? `${text} (${this.words.common.digits(digits)})` : text,
    };
    const prose = html`<div class="stack prose">
      ${paragraphs(facts).map((paragraph) => html`<p>${withCode(paragraph)}</p>`)}
      <p class="cost"><strong>${this.lesson.cost}</strong> ${withCode(cost)}</p>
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
    const { dice, chapter: leaving } = this.state;
    // Dice that the reader has chosen are left alone.
    const [from, to] =
      chapter === 'race' ? [DEFAULT_LESSON.dice, RACE_DICE] : [RACE_DICE, DEFAULT_LESSON.dice];
    this.change({
      chapter,
      step: 0,
      dice: [chapter, leaving].includes('race') && dice === from ? to : dice,
    });
  }

  private readonly onChoose = (event: CustomEvent<Partial<LessonState>>): void => {
    this.seeksMistake = true;
    this.change({ ...event.detail, step: 0 });
  };

  private readonly onLoaded = ({ detail }: CustomEvent<Content>): void => {
    const wrong = detail.comparison?.firstWrong;
    if (wrong && this.seeksMistake) this.change({ step: wrong.step });
    this.seeksMistake = false;
    const { failure, story, result, comparison } = detail;
    if (failure && !result && !comparison)
      this.emit('failed', new DiceError(failure, this.words.locale));
    else
      this.emit('shown', { method: this.state.chapter, ...this.size, steps: story?.length ?? 0 });
  };

  private change(changes: Partial<LessonState>): void {
    this.state = { ...this.state, ...changes };
    this.emit('state', this.state);
  }
}
