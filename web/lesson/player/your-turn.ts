import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { sentences } from '../../i18n/text.js';
import { toHalfWidth } from '../../i18n/typed-number.js';
import { Component } from '../../ui/component.js';
import { define } from '../../ui/define.js';
import { textField } from '../../ui/text-field.js';
import { LessonComponent } from '../chapter/lesson-component.js';
import type { Challenge, Walkthrough } from '../walkthroughs/walkthrough.js';

/**
 * Asks the reader for the next cell. A first wrong answer gets a hint, and a second the worked
 * solution. Emits `step`.
 */
@define('pipsum-your-turn')
export class YourTurn extends LessonComponent {
  static override styles = [
    Component.styles,
    css`
      form,
      .verdict {
        padding: 12px 14px;
        border: 1px solid var(--line);
        border-radius: 8px;
        overflow-wrap: anywhere;
      }
      input {
        width: 9em;
      }
      .verdict {
        margin-bottom: 8px;
        border: 0;
        background: var(--notice-wash);
      }
      .verdict.hit {
        background: var(--good-wash);
      }
    `,
  ];

  @property({ attribute: false }) walkthrough: Walkthrough | undefined;
  @property({ type: Number }) step = 0;
  @state() private asked: Challenge | undefined;
  @state() private typed = '';
  @state() private firstMiss: bigint | undefined;
  @state() private verdict: { step: number; isHit: boolean; text: string } | undefined;

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('walkthrough') || this.asked?.askAt !== this.step) this.asked = undefined;
    if (changed.has('walkthrough') || this.verdict?.step !== this.step) this.verdict = undefined;
  }

  protected override render(): TemplateResult {
    const { asked, verdict } = this;
    return html`<div role="status">
        ${verdict ? html`<p class=${verdict.isHit ? 'verdict hit' : 'verdict'}>${verdict.text}</p>` : nothing}
      </div>
      ${asked ? this.renderQuestion(asked) : this.renderOffer()}`;
  }

  private renderOffer(): TemplateResult {
    const { walkthrough, step, verdict } = this;
    const { challenges } = this.lesson;
    if (!walkthrough?.challenge) return html`<div class="row"><slot></slot></div>`;
    const next = walkthrough.challenge(step);
    const offered = next ?? walkthrough.challenge(0);
    const onward = verdict ? challenges.another : challenges.yourTurn;
    return html`<div class="row">
      ${offered ? html`<button id="your-turn" @click=${() => this.ask(offered)}>${next ? onward : challenges.fromTheStart}</button>` : nothing}
      <slot></slot>
      ${next ? nothing : html`<p class="small">${challenges.noneLeft}</p>`}
    </div>`;
  }

  private renderQuestion(asked: Challenge): TemplateResult {
    const { challenges } = this.lesson;
    return html`<form
      class="stack"
      data-opened-by="your-turn"
      @submit=${(event: Event) => this.check(event, asked)}
    >
      <label for="answer">${asked.prompt}</label>
      <div class="row">
        ${textField({ id: 'answer', value: this.typed, numeric: true, onText: (text) => (this.typed = text) })}
        <button class="primary">${challenges.check}</button>
        ${this.firstMiss === undefined ? nothing : html`<button type="button" @click=${() => this.reveal(asked, false)}>${challenges.giveUp}</button>`}
      </div>
    </form>`;
  }

  private ask(challenge: Challenge): void {
    this.asked = challenge;
    this.typed = '';
    this.verdict = this.firstMiss = undefined;
    this.show(challenge.askAt, 'input');
  }

  private check(event: Event, challenge: Challenge): void {
    event.preventDefault();
    const { askAt, answer, hint, slips } = challenge;
    const { challenges } = this.lesson;
    // Not as a number: counts here can have more digits than a double holds.
    const digits = toHalfWidth(this.typed).trim();
    if (!/^(\d+|[1-9]\d{0,2}(,\d{3})+)$/.test(digits)) {
      this.verdict = { step: askAt, isHit: false, text: challenges.wholeNumber };
      return;
    }
    const given = BigInt(digits.replace(/,/g, ''));
    const slip = slips.find(([wrong]) => wrong === given)?.[1];
    if (given === answer) {
      this.reveal(challenge, true, challenges.hit);
    } else if ((this.firstMiss ?? given) === given) {
      // Sending the same answer twice does not use up the second try.
      this.firstMiss = given;
      const text = sentences(challenges.miss(given), slip ?? hint, challenges.tryAgain);
      this.verdict = { step: askAt, isHit: false, text };
    } else {
      this.reveal(challenge, false, challenges.miss(given), ...(slip ? [slip] : []));
    }
  }

  private reveal({ revealAt, working }: Challenge, isHit: boolean, ...opening: string[]): void {
    this.verdict = { step: revealAt, isHit, text: sentences(...opening, working) };
    this.asked = undefined;
    this.show(revealAt, 'button');
  }

  private show(step: number, focus: string): void {
    this.step = step;
    this.emit('step', step);
    void this.updateComplete.then(() => this.renderRoot.querySelector<HTMLElement>(focus)?.focus());
  }
}
