import { range } from 'd3-array';
import { css, html, nothing, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { JobClient } from '../../engine/workers/job-client.js';
import { formatCount } from '../../i18n/numbers.js';
import { explain } from '../../i18n/phrases.js';
import { sentences, shortened } from '../../i18n/text.js';
import '../../table/table.js';
import { Component } from '../../ui/component.js';
import { define } from '../../ui/define.js';
import { Downloads } from '../../ui/downloads.js';
import { appearanceOf, fileStem } from '../../ui/file-name.js';
import type { ImageFile } from '../../ui/image-file.js';
import { Palette } from '../../ui/palette.js';
import { problem } from '../../ui/problem.js';
import '../comparison/comparison-view.js';
import { snapshotOf } from '../drawing/snapshot.js';
import '../listing/listing.js';
import '../player/diagram-view.js';
import '../player/player.js';
import type { Player } from '../player/player.js';
import '../player/your-turn.js';
import { LOWEST_OF_TWO } from '../walkthroughs/rolls-diagram.js';
import type { Walkthrough, WalkthroughFrame } from '../walkthroughs/walkthrough.js';
import {
  type ChapterContent,
  ContentLoader,
  hasAnswer,
  type Remainders,
  rollOf,
} from './content.js';
import { LessonComponent } from './lesson-component.js';
import { DEFAULT_LESSON, type LessonState, methodOf, mistakesOf, type Setup } from './state.js';

// More totals than this are picked on the slider or the grid alone.
const MOST_TOTAL_BUTTONS = 40;

/**
 * A chapter's run: its diagram, player and listing. Emits `move` with changes to the state that
 * need no new run, and `loaded` with each new content.
 */
@define('pipsum-lesson-run')
export class RunView extends LessonComponent {
  static override styles = [
    Component.styles,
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
      .watched {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 6px;
      }
      .outcome {
        overflow-wrap: anywhere;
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
  @property({ attribute: false }) setup: Setup = { dice: 3, faces: 6 };
  @state() private content: ChapterContent = {};
  @query('pipsum-player') private player!: Player | null;

  private readonly client = new JobClient();
  private readonly downloads = new Downloads(this);
  private loadedFor = '';
  private shown: { walkthrough: Walkthrough; step: number; frame: WalkthroughFrame } | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (this.client.isBusy) this.loadedFor = '';
    this.client.cancel();
  }

  protected override willUpdate(): void {
    const { state: lessonState, setup, words } = this;
    const wanted = JSON.stringify([
      methodOf(lessonState),
      mistakesOf(lessonState),
      setup,
      words.locale,
    ]);
    if (wanted !== this.loadedFor && this.isConnected) {
      this.loadedFor = wanted;
      void this.load();
    }
    const { walkthrough } = this.content;
    const step = Math.min(lessonState.step, (walkthrough?.length ?? 1) - 1);
    if (walkthrough !== this.shown?.walkthrough || step !== this.shown?.step)
      this.shown = walkthrough && { walkthrough, step, frame: walkthrough.frame(step) };
  }

  protected override render(): TemplateResult {
    const { failure, result, comparison, remainders } = this.content;
    const { state: lessonState, setup, words } = this;
    const method = methodOf(lessonState);
    const { comments } = this.lesson;
    return html`<div class=${method ? 'columns with-code' : 'columns'}>
      <div class="stack">
        ${failure ? this.renderFailure(explain(failure.reason, words.locale), hasAnswer(this.content)) : nothing}
        ${this.shown ? this.renderWalkthrough(this.shown) : nothing}
        ${comparison ? html`<pipsum-comparison .words=${words} .comparison=${comparison}>${this.renderShowIt()}</pipsum-comparison>` : nothing}
        ${remainders ? this.renderRemainders(remainders) : nothing}
        ${result ? html`<pipsum-table .words=${words} .result=${result} name=${rollOf(setup)}></pipsum-table>` : nothing}
      </div>
      ${
        method
          ? html`<pipsum-listing
              .words=${words}
              .choices=${{ ...setup, method, mistakes: mistakesOf(lessonState), language: lessonState.code, comments }}
              .form=${lessonState.listing}
              .frame=${this.shown?.frame}
              @move=${(event: CustomEvent<Partial<LessonState>>) => this.emit('move', event.detail)}
            ></pipsum-listing>`
          : nothing
      }
    </div>`;
  }

  private renderShowIt(): TemplateResult | typeof nothing {
    const step = this.content.walkthrough?.firstWrongStep;
    if (step === undefined) return nothing;
    const show = (): void => {
      this.stopAt(step);
      requestAnimationFrame(() => void this.reveal());
    };
    return html`<button @click=${show}>${this.lesson.mistakes.showIt}</button>`;
  }

  private renderRemainders({ target, ways, modulus, got }: Remainders): TemplateResult {
    const { remainders: words } = this.lesson;
    const { text, digits } = formatCount(ways);
    const count = digits ? `${text} (${this.words.common.digits(digits)})` : text;
    const right = ways % modulus;
    const verdict = got === undefined ? [] : [got === right ? words.agrees : words.differs(got)];
    return html`<div class="row" role="status">
      <p class="outcome">${sentences(words.exact(target, count, modulus, right), ...verdict)}</p>
      ${this.renderShowIt()}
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

  private renderWalkthrough({
    walkthrough,
    step,
    frame,
  }: {
    walkthrough: Walkthrough;
    step: number;
    frame: WalkthroughFrame;
  }): TemplateResult {
    const { words, lesson } = this;
    const hasTotalButtons = !methodOf(this.state) && walkthrough.length <= MOST_TOTAL_BUTTONS;
    return html`${
        hasTotalButtons
          ? html`<div class="row totals" role="group" aria-label=${lesson.player.pickTotal}>
              ${range(walkthrough.length).map((at) => html`<button aria-pressed=${at === step} @click=${() => this.stopAt(at)}>${at + LOWEST_OF_TWO}</button>`)}
            </div>`
          : nothing
      }
      <div class="watched">
        <pipsum-stage
          .words=${words}
          .frame=${frame}
          .look=${this.look}
          @keydown=${(event: KeyboardEvent) => this.player?.onKey(event)}
          @pick=${this.onPick}
        ></pipsum-stage>
        <pipsum-player
          .words=${words}
          .walkthrough=${walkthrough}
          .step=${step}
          .sentence=${frame.sentence}
          @step=${(event: CustomEvent<number>) => this.emit('move', { step: event.detail })}
        ></pipsum-player>
      </div>
      <pipsum-your-turn
        .words=${words}
        .walkthrough=${walkthrough}
        .step=${step}
        @step=${this.onPick}
      >
        <button @click=${() => this.image && void this.downloads.saveImage(this.image)}>
          ${lesson.player.save}
        </button>
      </pipsum-your-turn>
      ${this.downloads.render(words)}`;
  }

  private readonly onPick = (event: CustomEvent<number>): void => this.stopAt(event.detail);

  /** Scrolls the page to the diagram, its buttons and its sentence. */
  async reveal(): Promise<void> {
    await this.updateComplete;
    const diagramView = this.renderRoot.querySelector<Component>('pipsum-stage');
    await Promise.all([diagramView?.updateComplete, this.player?.updateComplete]);
    diagramView?.scrollIntoView({ block: 'nearest' });
    this.player?.revealSentence();
  }

  private stopAt(step: number): void {
    this.player?.pause();
    this.emit('move', { step });
  }

  private async load(): Promise<void> {
    this.content = await new ContentLoader(this.client, this.lesson, this.words.locale).load(
      this.state,
      this.setup,
    );
    this.emit('loaded', this.content);
  }

  /** The current step, to be saved. */
  get image(): ImageFile | undefined {
    if (!this.shown) return undefined;
    const { frame, step, walkthrough } = this.shown;
    const { chapter, habit } = this.state;
    const { setup } = this;
    const roll = shortened(rollOf(methodOf(this.state) ? setup : { ...setup, dice: 2 }));
    const title = [
      this.lesson.chapters[chapter].title,
      roll,
      this.lesson.player.position(step + 1, walkthrough.length),
    ].join(' · ');
    const stem = fileStem(
      [`${chapter}-${roll}-${step + 1}`],
      chapter === 'two-rows' && habit !== DEFAULT_LESSON.habit && habit,
      mistakesOf(this.state).join(),
      chapter === 'variants' && JSON.stringify(setup),
      ...appearanceOf(this),
    );
    return {
      name: `${stem}.png`,
      make: () => snapshotOf(frame, title, new Palette(this)),
    };
  }
}
