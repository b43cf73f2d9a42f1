import { type CSSResultGroup, LitElement } from 'lit';
import { property } from 'lit/decorators.js';
import { type Words, WORDS } from '../i18n/words.js';
import { controls } from './controls.js';

/** The base of every component: the shared styles, and the translated words. */
export class Component extends LitElement {
  static override styles: CSSResultGroup = controls;

  @property({ attribute: false }) words: Words = WORDS.en;

  /** Changes whenever the theme's colours do, so that canvases redraw. */
  @property() look = '';

  /** Fires an event that does not bubble, so only the parent's listener hears it. */
  protected emit(type: string, detail?: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
