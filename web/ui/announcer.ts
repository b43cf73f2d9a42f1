import { html, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { Component } from './component.js';
import { define } from './define.js';

const QUIET_MS = 900;

/**
 * Announces its text to screen readers once that stops changing. The initial text is not announced.
 */
@define('pipsum-announcer')
export class Announcer extends Component {
  @property() text = '';
  @state() private spoken = '';

  private latest = '';
  private timer: ReturnType<typeof setTimeout> | undefined;

  protected override willUpdate(): void {
    if (this.text === this.latest) return;
    clearTimeout(this.timer);
    if (this.latest) this.timer = setTimeout(() => (this.spoken = this.text), QUIET_MS);
    this.latest = this.text;
  }

  protected override render(): TemplateResult {
    return html`<p class="unseen" role="status">${this.spoken}</p>`;
  }
}
