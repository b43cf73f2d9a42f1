import { css, html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { define } from '../../ui/define.js';
import { problem, spanOfAll } from '../../ui/problem.js';
import { textField } from '../../ui/text-field.js';
import { PageComponent } from '../shell/page-component.js';
import type { PublicAddress } from './public-address.js';

/** Asks where the site is published, when this copy cannot know. Emits `given`. */
@define('pipsum-address-field')
export class AddressField extends PageComponent {
  static override styles = [
    PageComponent.styles,
    css`
      input {
        width: 100%;
        margin: 4px 0;
      }
    `,
  ];

  @property({ attribute: false }) address!: PublicAddress;
  @state() private typed: string | undefined;
  // Whether the field has lost focus. No error is shown while the address is first being typed.
  @state() private hasLeft = false;

  protected override render(): TemplateResult {
    const { share } = this.words;
    const text = this.typed ?? this.address.site ?? '';
    const invalid = this.hasLeft && text.trim() !== '' && this.address.site === undefined;
    const onText = (typed: string): void => {
      this.typed = typed;
      this.address.give(typed);
      this.emit('given');
    };
    return html`<div class="stack" @change=${() => (this.hasLeft = true)}>
      <p>${share.onlyHere}</p>
      <div>
        <label class="label" for="address">${share.address}</label>
        ${textField({ id: 'address', value: text, placeholder: 'https://example.org/pipsum/', invalid, onText })}
        <p class="small">${share.unchecked}</p>
        ${invalid ? problem('address-problem', share.notPublic, spanOfAll(text)) : nothing}
      </div>
    </div>`;
  }
}
