import { range } from 'd3-array';
import { css, html, nothing, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { Caller } from '../engine/client.js';
import { explain } from '../i18n/phrases.js';
import '../table/table.js';
import { define } from '../ui/define.js';
import { Downloads } from '../ui/downloads.js';
import { appearanceOf, fileStem } from '../ui/file-name.js';
import type { Picture } from '../ui/picture.js';
import { Palette } from '../ui/palette.js';
import { Part } from '../ui/part.js';
import { problem } from '../ui/problem.js';
import './comparison.js';
import { type Content, ContentLoader } from './content.js';
import { LessonPart } from './lesson-part.js';
import './listing.js';
import './player.js';
import type { Player } from './player.js';
import { snapshotOf } from './snapshot.js';
import './stage.js';
import {
  type CodeLanguage,
  DEFAULT_LESSON,
  type LessonState,
  methodOf,
  type Size,
} from './state.js';
import { LOWEST_OF_TWO } from './stories/question.js';
import type { Frame, Story } from './story.js';
import './your-turn.js';

// More totals than this are picked on the slider or the grid alone.
const MOST_TOTAL_BUTTONS = 40;

/**
 * A chapter's run: its picture, player and listing. Emits `move` with changes to the state that
 * need no new run, and `loaded` with each new content.
 */
@define('pipsum-lesson-run')
export class RunView extends LessonPart {
  static override styles = [
    Part.styles,
    css`
      :host {
        container-type: inline-size;
      }
      .columns {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 20px;
        align-items: start;
      }
      @container (min-width: 1000px) {
        .columns.with-code {
          grid-template-columns: minmax(0, 11fr) minmax(0, 9fr);
        }
      }
      .totals {
        gap: 4px;
      }
      .totals button {
        min-width: 36px;
        padding: 0 4px;
      }
    `,
  ];

  @property({ attribute: false }) state: LessonState = DEFAULT_LESSON;
  @property({ attribute: false }) size: Size = { dice: 3, faces: 6 };
  @state() private content: Content = {};
  @query('pipsum-player') private player!: Player | null;

  private readonly caller = new Caller();
  private loadedFor = '';
  private shown: { story: Story; step: number; frame: Frame } | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (this.caller.isBusy) this.loadedFor = '';
    this.caller.cancel();
  }

  protected override willUpdate(): void {
    const { state: lessonState, size, words } = this;
    const wanted = JSON.stringify([
      methodOf(lessonState),
      lessonState.mistakes,
      size,
      words.locale,
    ]);
    if (wanted !== this.loadedFor && this.isConnected) {
      this.loadedFor = wanted;
      void this.load();
    }
    const { story } = this.content;
    const step = Math.min(lessonState.step, (story?.length ?? 1) - 1);
    if (story !== this.shown?.story || step !== this.shown?.step)
      this.shown = story && { story, step, frame: story.frame(step) };
  }

  protected override render(): TemplateResult {
    const { failure, result, comparison } = this.content;
    const {
      state: { code, mistakes },
      size,
      words,
    } = this;
    const method = methodOf(this.state);
    return html`<div class=${method ? 'columns with-code' : 'columns'}>
      <div class="stack">
        ${failure ? this.renderFailure(explain(failure.reason, words.locale), Boolean(result ?? comparison)) : nothing}
        ${this.shown ? this.renderStory(this.shown) : nothing}
        ${comparison ? html`<pipsum-comparison .words=${words} .comparison=${comparison} @step=${this.onPick}></pipsum-comparison>` : nothing}
        ${result ? html`<pipsum-table .words=${words} .result=${result} name="${size.dice}d${size.faces}"></pipsum-table>` : nothing}
      </div>
      ${
        method
          ? html`<pipsum-listing
              .words=${words}
              .choices=${{ ...size, method, mistakes, language: code }}
              .frame=${this.shown?.frame}
              @language=${(event: CustomEvent<CodeLanguage>) => this.emit('move', { code: event.detail })}
            ></pipsum-listing>`
          : nothing
      }
    </div>`;
  }

  private renderFailure([message, hint]: [string, string], hasResult: boolean): TemplateResult {
    if (hasResult)
      return html`<p class="notice" role="status">
        ${message} ${hint} ${this.lesson.player.withoutSteps}
      </p>`;
    return problem(
      'run-problem',
      [message, hint],
      undefined,
      html`<button @click=${() => void this.load()}>${this.words.rolls.retry}</button>`,
    );
  }

  private renderStory({
    story,
    step,
    frame,
  }: {
    story: Story;
    step: number;
    frame: Frame;
  }): TemplateResult {
    const { words, lesson } = this;
    const hasTotalButtons = !methodOf(this.state) && story.length <= MOST_TOTAL_BUTTONS;
    return html`<pipsum-stage
        .frame=${frame}
        .look=${this.look}
        .label=${lesson.player.picture}
        @keydown=${(event: KeyboardEvent) => this.player?.onKey(event)}
        @pick=${this.onPick}
      ></pipsum-stage>
      ${
        hasTotalButtons
          ? html`<div class="row totals" role="group" aria-label=${lesson.player.pickTotal}>
              ${range(story.length).map((at) => html`<button aria-pressed=${at === step} @click=${() => this.stopAt(at)}>${at + LOWEST_OF_TWO}</button>`)}
            </div>`
          : nothing
      }
      <pipsum-player
        .words=${words}
        .story=${story}
        .step=${step}
        .sentence=${frame.sentence}
        @step=${(event: CustomEvent<number>) => this.emit('move', { step: event.detail })}
      ></pipsum-player>
      <pipsum-your-turn .words=${words} .story=${story} .step=${step} @step=${this.onPick}>
        <button @click=${() => this.picture && void this.downloads.savePicture(this.picture)}>
          ${lesson.player.save}
        </button>
      </pipsum-your-turn>
      ${this.downloads.render(words)}`;
  }

  private readonly downloads = new Downloads(this);

  private readonly onPick = (event: CustomEvent<number>): void => this.stopAt(event.detail);

  private stopAt(step: number): void {
    this.player?.pause();
    this.emit('move', { step });
  }

  private async load(): Promise<void> {
    this.content = await new ContentLoader(this.caller, this.lesson, this.words.locale).load(
      this.state,
      this.size,
    );
    this.emit('loaded', this.content);
  }

  /** The current step, to be saved. */
  get picture(): Picture | undefined {
    if (!this.shown) return undefined;
    const { frame, step, story } = this.shown;
    const { chapter, habit, mistakes } = this.state;
    const roll = `${methodOf(this.state) ? this.size.dice : 2}d${this.size.faces}`;
    const title = [
      this.lesson.chapters[chapter].title,
      roll,
      this.lesson.player.position(step + 1, story.length),
    ].join(' · ');
    const stem = fileStem(
      [`${chapter}-${roll}-${step + 1}`],
      chapter === 'two-rows' && habit !== DEFAULT_LESSON.habit && habit,
      chapter === 'break' && mistakes.join(),
      ...appearanceOf(this),
    );
    return {
      name: `${stem}.png`,
      make: () => snapshotOf(frame, title, new Palette(this)),
    };
  }
}
