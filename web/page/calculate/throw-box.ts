import { css, html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { MOST_THROWS, type Throws } from '../../engine/results/throws.js';
import { formatNumber } from '../../i18n/numbers.js';
import { shortened } from '../../i18n/text.js';
import { define } from '../../ui/define.js';
import { LazyModule } from '../../ui/lazy-module.js';
import { textField } from '../../ui/text-field.js';
import type { ThrowChoice } from '../links/calculator-link.js';
import { PageComponent } from '../shell/page-component.js';
import type { CalculatorSession } from './calculator-session.js';
import { summaryOf } from './throw-summary.js';

const COUNTS = [1, 100, 10_000, MOST_THROWS];

const newSeed = (): string => String(crypto.getRandomValues(new Uint32Array(1))[0]).slice(-6);

/** The "Roll it" controls, which simulate throws of the selected roll. Emits `throwing`. */
@define('pipsum-throw-box')
export class ThrowBox extends PageComponent {
  static override styles = [
    PageComponent.styles,
    css`
      .counts {
        gap: 6px;
      }
      .counts button {
        padding-inline: 10px;
      }
      input {
        flex: 1;
        width: 5em;
      }
      .outcome {
        font-size: 18px;
        font-weight: 650;
        overflow-wrap: anywhere;
      }
    `,
  ];

  @property({ attribute: false }) request: CalculatorSession['throwing'];
  @property({ attribute: false }) throws: Throws | undefined;
  /** The selected roll's text. */
  @property() roll = '';
  /** Whether the selected roll has no current answer to throw. */
  @property({ type: Boolean }) outOfDate = false;
  /** Whether the selected roll is a whole sweep, which has no one throw. */
  @property({ type: Boolean }) isSweep = false;
  @property({ attribute: false }) reload!: () => void;

  private readonly stepsCode = new LazyModule(
    this,
    () => import('./step-list.js'),
    () => this.reload(),
  );

  protected override render(): TemplateResult {
    const { request, throws } = this;
    const { throwing: words } = this.words;
    const ask = (wanted?: ThrowChoice): void => this.emit('throwing', wanted);
    const typed = request?.isSeedRandom ? '' : request?.seed;
    const press = (count: number): void =>
      ask(
        typed
          ? { count, seed: typed, isSeedRandom: false }
          : { count, seed: newSeed(), isSeedRandom: true },
      );
    const onText = (seed: string): void =>
      ask({ count: request?.count ?? 0, seed, isSeedRandom: false });
    return html`<div class="stack">
      <div class="row counts">
        ${COUNTS.map((count) => html`<button ?disabled=${this.outOfDate || this.isSweep} @click=${() => press(count)}>${words.times(formatNumber(count), count)}</button>`)}
      </div>
      <div role="status">
        <p class=${throws ? 'outcome' : 'small'}>${this.describeOutcome()}</p>
        ${throws && request && request.roll !== this.roll ? html`<p class="notice">${words.ofOtherRoll(shortened(request.roll.trim()))}</p>` : nothing}
      </div>
      ${this.renderSteps()}
      ${
        request
          ? html`<div class="row">
                <label class="label" for="seed">${words.seed}</label>
                ${textField({ id: 'seed', value: request.seed, onText })}
                <button class="quiet" @click=${() => ask()}>${words.clear}</button>
              </div>
              <p class="small">${typed ? words.seedKept : words.seedRepeats}</p>`
          : nothing
      }
    </div>`;
  }

  private renderSteps(): TemplateResult | typeof nothing {
    const { words } = this;
    const { thrown, refusal } = this.throws ?? {};
    if (refusal)
      return html`<p class="small">
        ${refusal === 'too-rare-to-throw' ? words.steps.tooRare : words.steps.withoutDice}
      </p>`;
    if (!thrown) return nothing;
    return this.stepsCode.render(
      words,
      () => html`<pipsum-steps .words=${words} .thrown=${thrown}></pipsum-steps>`,
    );
  }

  private describeOutcome(): string {
    const { throwing: words } = this.words;
    const { request, throws } = this;
    if (throws) return summaryOf(throws, this.words);
    if (this.isSweep) return this.words.thrown.ofSweep;
    return request?.count && request.roll === this.roll && !this.outOfDate
      ? words.throwing
      : words.invitation;
  }
}
