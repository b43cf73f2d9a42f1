import { type CSSResultGroup, LitElement } from 'lit';
import { property } from 'lit/decorators.js';
import { type Words, WORDS } from '../i18n/words.js';
import { controls } from './controls.js';

/** What every piece of the interface has: the shared look, and its words. */
export class Component extends LitElement {
  static override styles: CSSResultGroup = controls;

  @property({ attribute: false }) words: Words = WORDS.en;

  /** Changes whenever the colours do, which a canvas cannot notice by itself. */
  @property() look = '';

  /** Tells the parent, and no one above it. */
  protected emit(type: string, detail?: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
