import { css, html, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { DiceError } from '../engine/dice-error.js';
import { MISTAKES } from '../engine/lesson-jobs.js';
import {
  CHAPTERS,
  CODE_LANGUAGES,
  DEFAULT_LESSON,
  HABITS,
  type LessonState,
  readMistakes,
  readStep,
} from '../lesson/state.js';
import { define } from '../ui/define.js';
import { WhenLoaded } from '../ui/when-loaded.js';
import { Guest } from './guest.js';

const ATTRIBUTES = ['method', 'dice', 'faces', 'step', 'habit', 'mistakes', 'code'];

/** `<pipsum-lesson method="table" dice="3" faces="6">`; without a method, the whole lesson. */
@define('pipsum-lesson')
export class LessonElement extends Guest {
  static override styles = [
    Guest.styles,
    css`
      :host {
        height: 720px;
      }
      @media print {
        :host {
          height: auto !important;
        }
      }
    `,
  ];

  @property() method: string | null = null;
  @property() dice: string | number | null = null;
  @property() faces: string | number | null = null;
  @property() step: string | number | null = null;
  @property() habit: string | null = null;
  @property() mistakes: string | null = null;
  @property() code: string | null = null;

  // Where the reader has got to. It holds until the attributes change.
  @state() private reached: LessonState | undefined;

  private shown = DEFAULT_LESSON;
  private readonly lessonCode = new WhenLoaded(this, () => import('../lesson/lesson.js'));

  protected override prepare(changed: PropertyValues): void {
    if (ATTRIBUTES.some((name) => changed.has(name))) this.reached = undefined;
    const written: LessonState = {
      chapter: this.choice('method', this.method, CHAPTERS),
      dice: String(this.dice ?? DEFAULT_LESSON.dice),
      faces: String(this.faces ?? DEFAULT_LESSON.faces),
      step: this.attribute('step', this.step, readStep, '1, 2, 3, …') ?? 0,
      habit: this.choice('habit', this.habit, HABITS),
      mistakes: this.attribute('mistakes', this.mistakes, readMistakes, MISTAKES.join(' ')) ?? [],
      code: this.choice('code', this.code, CODE_LANGUAGES),
    };
    this.shown = this.reached ?? written;
  }

  protected override release(): void {
    // The lesson's parts hold all that there is, and go with the content.
  }

  protected override renderContent(): TemplateResult {
    return this.lessonCode.render(
      this.words,
      () =>
        html`<pipsum-lesson-view
          embedded
          .single=${this.method !== null}
          .words=${this.words}
          .look=${this.look}
          .state=${this.shown}
          @state=${(event: CustomEvent<LessonState>) => (this.reached = event.detail)}
          @shown=${(event: CustomEvent<object>) => this.announce('pipsum-result', event.detail)}
          @failed=${(event: CustomEvent<DiceError>) => this.announce('pipsum-error', { error: event.detail })}
        ></pipsum-lesson-view>`,
    );
  }
}
