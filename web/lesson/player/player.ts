import { css, html, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { Component } from '../../ui/component.js';
import { define } from '../../ui/define.js';
import { icon, iconButton, type IconName } from '../../ui/icons.js';
import { LessonComponent } from '../chapter/lesson-component.js';
import type { Walkthrough } from '../walkthroughs/walkthrough.js';

const STEPS_PER_SECOND = [0.5, 1, 3, 10, 60, 500, 3000];

// After a pause in drawing, as in a background tab, play goes on from where it was.
const LONGEST_FRAME_MS = 100;

/** Play, pause, step and scrub, with the current step's sentence. Emits `step`. */
@define('pipsum-player')
export class Player extends LessonComponent {
  static override styles = [
    Component.styles,
    css`
      .player {
        display: grid;
        grid-template-areas: 'slider slider' 'buttons pace' 'sentence sentence';
        grid-template-columns: auto minmax(0, 1fr);
        gap: 4px 8px;
      }
      .sentence {
        grid-area: sentence;
        min-height: 4.4em;
        margin-top: 4px;
        padding: 10px 14px;
        border-inline-start: 3px solid var(--accent);
        border-radius: 0 8px 8px 0;
        background: var(--sunken);
        overflow-wrap: anywhere;
        scroll-margin-bottom: 8px;
      }
      input {
        grid-area: slider;
        width: 100%;
        min-height: 24px;
        padding: 0;
        border: 0;
        background: none;
        accent-color: var(--accent);
      }
      .primary {
        min-width: 6.5em;
      }
      .buttons {
        grid-area: buttons;
        flex-wrap: nowrap;
        gap: 4px;
      }
      .pace {
        grid-area: pace;
      }
      .position {
        margin-inline-end: auto;
        font-variant-numeric: tabular-nums;
      }
      select {
        font-size: 14px;
      }
      /* Nothing comes between the diagram, the buttons and the sentence. */
      @container (max-width: 560px) {
        .player {
          grid-template-areas: 'slider' 'buttons' 'sentence' 'pace';
          grid-template-columns: minmax(0, 1fr);
        }
        .buttons button {
          flex: 1 0 auto;
        }
        .sentence {
          min-height: calc(4.35em + 16px);
          padding: 8px 10px;
          font-size: 15px;
        }
      }
    `,
  ];

  @property({ attribute: false }) walkthrough: Walkthrough | undefined;
  @property({ type: Number }) step = 0;
  @property() sentence = '';
  @state() private playing = false;
  @state() private speed = 3;

  private animation = 0;

  private get last(): number {
    return (this.walkthrough?.length ?? 1) - 1;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.pause();
  }

  /** Scrolls the page until the sentence is in view. */
  revealSentence(): void {
    this.renderRoot.querySelector('.sentence')?.scrollIntoView({ block: 'nearest' });
  }

  pause(): void {
    cancelAnimationFrame(this.animation);
    this.playing = false;
  }

  /** Handles the playback keys, which are pressed while the diagram has the focus. */
  readonly onKey = (event: KeyboardEvent): void => {
    const actions: Record<string, (() => void) | undefined> = {
      ' ': () => this.toggle(),
      ArrowRight: () => this.stopAt(this.step + 1),
      ArrowLeft: () => this.stopAt(this.step - 1),
      Home: () => this.stopAt(0),
      End: () => this.stopAt(this.last),
    };
    const action = actions[event.key];
    if (!action || event.altKey || event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    action();
  };

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('walkthrough')) this.pause();
  }

  protected override render(): TemplateResult {
    const { player } = this.lesson;
    const { step, last, playing } = this;
    const position = player.position(step + 1, last + 1);
    const jump = (name: IconName, label: string, to: number): TemplateResult =>
      iconButton(name, label, () => this.stopAt(to), {
        enabled: to !== step && to >= 0 && to <= last,
      });
    const valueOf = (event: Event): number => Number((event.target as HTMLInputElement).value);
    // The sentence is announced only when paused, since a screen reader cannot keep up with
    // playback.
    return html`<div class="player">
      <input
        type="range"
        min="0"
        .max=${String(last)}
        .value=${live(String(step))}
        aria-label=${player.scrub}
        aria-valuetext=${position}
        @input=${(event: Event) => this.stopAt(valueOf(event))}
      />
      <div class="row buttons">
        ${jump('first', player.first, 0)} ${jump('left', player.back, step - 1)}
        <button class="primary" @click=${() => this.toggle()}>
          ${icon(playing ? 'pause' : 'play')}${playing ? player.pause : player.play}
        </button>
        ${jump('right', player.forward, step + 1)} ${jump('last', player.last, last)}
      </div>
      <p class="sentence" aria-live=${playing ? 'off' : 'polite'} aria-atomic="true">
        ${this.sentence}
      </p>
      <div class="row pace">
        <span class="small position">${position}</span>
        <select
          aria-label=${player.speed}
          @change=${(event: Event) => (this.speed = valueOf(event))}
        >
          ${STEPS_PER_SECOND.map((speed) => html`<option value=${speed} .selected=${speed === this.speed}>${player.stepsPerSecond(speed)}</option>`)}
        </select>
      </div>
    </div>`;
  }

  private goTo(step: number): void {
    this.step = Math.max(0, Math.min(step, this.last));
    this.emit('step', this.step);
  }

  private stopAt(step: number): void {
    this.pause();
    this.goTo(step);
  }

  private toggle(): void {
    if (this.playing) {
      this.pause();
      return;
    }
    this.playing = true;
    const restarts = this.step === this.last;
    if (restarts) this.goTo(0);
    // The first step comes at once, so that the button is seen to work.
    let due = restarts ? 0 : 1;
    let previous: number | undefined;
    const tick = (now: number): void => {
      due += (Math.min(now - (previous ?? now), LONGEST_FRAME_MS) * this.speed) / 1000;
      previous = now;
      if (due >= 1) this.goTo(this.step + Math.floor(due));
      due %= 1;
      if (this.step < this.last) this.animation = requestAnimationFrame(tick);
      else this.pause();
    };
    this.animation = requestAnimationFrame(tick);
  }
}
