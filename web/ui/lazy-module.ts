import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import type { Words } from '../i18n/words.js';
import { problem } from './problem.js';

/** Imports a module when its content is first rendered, and shows loading or failure meanwhile. */
export class LazyModule {
  private status: 'unwanted' | 'loading' | 'loaded' | 'failed' = 'unwanted';

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly load: () => Promise<unknown>,
    /**
     * Reloads the page, keeping its state. Embedded elements have none, as they must not reload
     * their host.
     */
    private readonly reload?: () => void,
  ) {}

  render({ app, common }: Words, content: () => TemplateResult): TemplateResult {
    if (this.status === 'unwanted') void this.start();
    if (this.status === 'loaded') return content();
    // Browsers remember a module that failed, so only a reload can try again.
    return this.status === 'failed'
      ? problem(
          'load-problem',
          common.notLoaded,
          undefined,
          this.reload && html`<button @click=${this.reload}>${common.reload}</button>`,
        )
      : html`<p class="small" role="status">${app.loading}</p>`;
  }

  private async start(): Promise<void> {
    this.status = 'loading';
    this.status = await this.load().then(
      () => 'loaded' as const,
      () => 'failed' as const,
    );
    this.host.requestUpdate();
  }
}
