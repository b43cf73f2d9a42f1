import { css, html, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { DiceError } from '../engine/api/dice-error.js';
import { MISTAKES } from '../engine/api/lesson-requests.js';
import {
  CHAPTERS,
  CODE_LANGUAGES,
  DEFAULT_LESSON,
  HABITS,
  LESSON_KEYS,
  type LessonState,
  LISTINGS,
  readMistakes,
  readStep,
  VARIANTS,
} from '../lesson/chapter/state.js';
import { checkLaps } from '../lesson/race/laps.js';
import { define } from '../ui/define.js';
import { LazyModule } from '../ui/lazy-module.js';
import { EmbeddedElement } from './embedded-element.js';

const ATTRIBUTES = ['method', ...LESSON_KEYS];

/** `<pipsum-lesson method="table" dice="3" faces="6">`; without a method, the whole lesson. */
@define('pipsum-lesson')
export class LessonElement extends EmbeddedElement {
  static override styles = [
    EmbeddedElement.styles,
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
  @property() listing: string | null = null;
  @property() variant: string | null = null;
  @property() target: string | number | null = null;
  @property() modulus: string | number | null = null;
  @property() sides: string | null = null;
  @property() output: string | null = null;
  @property() laps: string | null = null;

  // The state that the reader has navigated to. It overrides the attributes until they change.
  @state() private reached: LessonState | undefined;

  private shown = DEFAULT_LESSON;
  private readonly lessonCode = new LazyModule(this, () => import('../lesson/lesson.js'));

  protected override prepare(changed: PropertyValues): void {
    if (ATTRIBUTES.some((name) => changed.has(name))) this.reached = undefined;
    const chapter = this.choice('method', this.method, CHAPTERS);
    const isChecking = chapter === 'check';
    const written: LessonState = {
      chapter,
      dice: String(this.dice ?? DEFAULT_LESSON.dice),
      faces: String(this.faces ?? DEFAULT_LESSON.faces),
      step: this.attribute('step', this.step, readStep, '1, 2, 3, …') ?? 0,
      habit: this.choice('habit', this.habit, HABITS),
      mistakes: this.attribute('mistakes', this.mistakes, readMistakes, MISTAKES.join(' ')) ?? [],
      code: this.choice('code', this.code, CODE_LANGUAGES),
      listing: this.choice('listing', this.listing, LISTINGS),
      variant: this.choice('variant', this.variant, VARIANTS),
      target: String(this.target ?? DEFAULT_LESSON.target),
      modulus: String(this.modulus ?? DEFAULT_LESSON.modulus),
      sides: this.sides ?? DEFAULT_LESSON.sides,
      output: this.output ?? '',
      outputDice: isChecking ? String(this.dice ?? '') : '',
      outputFaces: isChecking ? String(this.faces ?? '') : '',
      laps: this.attribute('laps', this.laps, checkLaps, 'table 1:14:0.001 …') ?? '',
    };
    this.shown = this.reached ?? written;
  }

  protected override release(): void {
    // Nothing to do: the lesson's components cancel their own work when they are removed.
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
          @shown=${(event: CustomEvent<object>) => this.dispatch('pipsum-result', event.detail)}
          @failed=${(event: CustomEvent<DiceError>) => this.dispatch('pipsum-error', { error: event.detail })}
        ></pipsum-lesson-view>`,
    );
  }
}
