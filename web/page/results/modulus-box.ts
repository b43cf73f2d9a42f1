import { css, html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { modularFraction, USUAL_MODULI } from '../../engine/results/modular.js';
import { groupThousands } from '../../i18n/text.js';
import { readModulus } from '../../i18n/typed-modulus.js';
import { define } from '../../ui/define.js';
import { problem, spanOfAll } from '../../ui/problem.js';
import { textField } from '../../ui/text-field.js';
import { PageComponent } from '../shell/page-component.js';

/** An answer's count and chance modulo a number. Emits `modulus` with its text, or none when closed. */
@define('pipsum-modulus')
export class ModulusBox extends PageComponent {
  static override styles = [
    PageComponent.styles,
    css`
      details > .stack {
        gap: 8px;
        margin-top: 8px;
      }
      input {
        flex: 1 1 8em;
      }
      .usual {
        gap: 4px;
      }
      .usual button {
        padding-inline: 8px;
      }
      dd {
        margin-bottom: 4px;
        font-size: 17px;
        font-weight: 600;
      }
      dl {
        overflow-wrap: anywhere;
      }
    `,
  ];

  /** As typed; none while the box is closed. */
  @property({ attribute: false }) text: string | undefined;
  @property({ attribute: false }) counts: { ways: bigint; total: bigint } | undefined;
  @property({ type: Boolean }) isCutOff = false;
  @property({ type: Boolean }) hasRepeat = false;

  // Restored when the box is opened again.
  private lastText = String(USUAL_MODULI[0]);

  protected override render(): TemplateResult {
    const { text } = this;
    this.lastText = text ?? this.lastText;
    const onToggle = ({ target }: Event): void => {
      const { open } = target as HTMLDetailsElement;
      if (open !== (this.text !== undefined))
        this.emit('modulus', { text: open ? this.lastText : undefined });
    };
    return html`<details .open=${text !== undefined} @toggle=${onToggle}>
      <summary>${this.words.modulus.open}</summary>
      ${text === undefined ? nothing : this.renderOpen(text)}
    </details>`;
  }

  private renderOpen(text: string): TemplateResult {
    const modulus = readModulus(text);
    const onText = (typed: string): void => this.emit('modulus', { text: typed });
    return html`<div class="stack">
      <div class="row">
        <label class="label" for="modulus">${this.words.modulus.label}</label>
        ${textField({ id: 'modulus', value: text, invalid: modulus === undefined, onText })}
      </div>
      <div class="row usual">
        ${USUAL_MODULI.map((usual) => html`<button aria-pressed=${usual === modulus} @click=${() => onText(String(usual))}>${groupThousands(usual)}</button>`)}
      </div>
      ${modulus === undefined ? problem('modulus-problem', this.words.modulo.notAModulus, spanOfAll(text)) : this.renderRemainders(modulus)}
    </div>`;
  }

  private renderRemainders(modulus: bigint): TemplateResult {
    const { modulo, modulus: words } = this.words;
    if (!this.counts) return html`<p class="notice">${words.needsCounts}</p>`;
    const { ways, total } = this.counts;
    const fraction = modularFraction(ways, total, modulus);
    // Not grouped, so that they can be pasted where a judge's output is compared.
    return html`<dl>
        <dt class="small">${modulo.ways(groupThousands(modulus))}</dt>
        <dd>${String(ways % modulus)}</dd>
        <dt class="small">${modulo.chance(groupThousands(modulus))}</dt>
        <dd>${String(fraction ?? modulo.none)}</dd>
      </dl>
      <p class="small">${fraction === undefined ? words.noInverse : words.meaning}</p>
      ${this.isCutOff ? html`<p class="notice">${this.hasRepeat ? words.ofPlayCutOff : words.ofCutOff}</p>` : nothing}`;
  }
}
