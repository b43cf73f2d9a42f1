import { css, html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { readCount } from '../../i18n/typed-count.js';
import { define } from '../../ui/define.js';
import { iconButton } from '../../ui/icons.js';
import { problem, spanOfAll } from '../../ui/problem.js';
import { textField } from '../../ui/text-field.js';
import { PageComponent } from '../shell/page-component.js';
import { firstDiceIn } from './dice-term.js';
import { COMMON_FACES, DiceTrials } from './dice-trials.js';

/**
 * Picks the number and kind of the roll's first dice. Emits `roll` with the roll's new text, or
 * `faulty` when the number field holds no valid count.
 */
@define('pipsum-dice-picker')
export class DicePicker extends PageComponent {
  static override styles = [
    PageComponent.styles,
    css`
      .label {
        display: block;
        margin-bottom: 6px;
      }
      .stepper {
        display: flex;
        gap: 6px;
      }
      .stepper button {
        width: 48px;
      }
      input {
        flex: 1;
        height: 48px;
        font-size: 22px;
        font-weight: 650;
        text-align: center;
      }
      .faces {
        display: grid;
        grid-template-columns: repeat(4, 1fr);
        gap: 6px;
      }
      .faces button {
        min-height: 40px;
        padding: 0;
        font-size: 15px;
      }
      @media (max-width: 860px) {
        .faces {
          display: flex;
          gap: 3px;
        }
        .faces button {
          flex: auto;
          font-size: 13px;
        }
      }
      @media (max-width: 520px) {
        .stack {
          gap: 8px;
        }
        .count {
          display: flex;
          gap: 8px;
          align-items: center;
        }
        .count .label {
          max-width: 5em;
          margin: 0;
        }
        .stepper {
          flex: 1;
          min-width: 0;
        }
        .stepper button {
          width: 44px;
        }
        input {
          width: 0;
          height: 44px;
          font-size: 20px;
        }
      }
    `,
  ];

  @property() roll = '';
  /** Whether the roll has an answer, or is about to. */
  @property({ type: Boolean }) works = false;
  /** Set by the parent after `faulty`; when it clears this, the field shows the roll again. */
  @property({ type: Boolean }) faulty = false;

  // The count as typed, shown until something else changes the roll.
  private typed: { text: string; roll: string } | undefined;
  private readonly trials = new DiceTrials(() => this.requestUpdate());

  protected override willUpdate(): void {
    this.trials.setRoll(this.works ? this.roll : undefined);
    const { typed } = this;
    const isDismissed =
      typed && !this.faulty && typeof readCount(typed.text, this.words) !== 'number';
    if (isDismissed || typed?.roll !== this.roll) this.typed = undefined;
  }

  protected override render(): TemplateResult {
    const { dice } = this.words;
    const term = firstDiceIn(this.roll);
    const text = this.typed?.text ?? term.count;
    // A roll without dice has none to take away.
    const count = text === '' && !this.typed ? 0 : readCount(text, this.words);
    const trouble = this.typed && typeof count !== 'number' ? count : undefined;
    // A step would put a number in place of the name, and undo the roll's sweep or definition.
    const isNamed = !this.typed && /^[^\d]/.test(text);
    const { refused } = this.trials;
    const canStep = (by: number): boolean =>
      !isNamed &&
      !term.isSingle &&
      (by > 0 ? !refused.has('more') : count !== 0 && !refused.has('fewer'));
    const step = (by: number): void => {
      if (canStep(by)) this.onCount(String(typeof count === 'number' ? count + by : 1));
    };
    return html`<div class="stack">
      <div>
        <div class="count">
          <label class="label" for="count">${dice.count}</label>
          <div class="stepper" @keydown=${(event: KeyboardEvent) => this.onKey(event, step)}>
            ${iconButton('minus', dice.fewer, () => step(-1), { enabled: canStep(-1) })}
            ${textField({ id: 'count', value: text, numeric: true, invalid: trouble !== undefined, onText: (typed) => this.onCount(typed) })}
            ${iconButton('plus', dice.more, () => step(1), { enabled: canStep(1) })}
          </div>
        </div>
        ${trouble ? problem('count-problem', trouble, spanOfAll(text)) : nothing}
      </div>
      <div role="group" aria-labelledby="faces">
        <span class="label" id="faces">${dice.faces}</span>
        <div class="faces">
          ${COMMON_FACES.map(
            (faces) =>
              html`<button
                aria-label=${dice.facesChoice(faces)}
                aria-pressed=${Number(term.faces) === faces}
                aria-disabled=${refused.has(faces)}
                @click=${() => this.onFaces(faces)}
              >
                d${faces}
              </button>`,
          )}
        </div>
      </div>
      ${term.isOnlyTerm ? nothing : html`<p class="small">${dice.firstTerm(term.text)}</p>`}
    </div>`;
  }

  private onKey(event: KeyboardEvent, step: (by: number) => void): void {
    if (event.isComposing || (event.key !== 'ArrowUp' && event.key !== 'ArrowDown')) return;
    event.preventDefault();
    step(event.key === 'ArrowUp' ? 1 : -1);
  }

  private onCount(text: string): void {
    const count = readCount(text, this.words);
    const roll =
      typeof count === 'number'
        ? firstDiceIn(this.roll).rewrite({ count: String(count) })
        : this.roll;
    this.typed = { text, roll };
    this.roll = roll;
    this.faulty = typeof count !== 'number';
    this.requestUpdate();
    if (typeof count === 'number') this.emit('roll', roll);
    else this.emit('faulty');
  }

  private onFaces(faces: number): void {
    if (this.trials.refused.has(faces)) return;
    this.typed = undefined;
    this.requestUpdate();
    this.emit('roll', firstDiceIn(this.roll).rewrite({ faces: String(faces) }));
  }
}
