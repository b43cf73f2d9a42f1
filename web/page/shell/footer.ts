import { css, html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { define } from '../../ui/define.js';
import { Downloads } from '../../ui/downloads.js';
import { problem } from '../../ui/problem.js';
import { FILE_NAME, singleFileOf } from '../offline/single-file.js';
import { PageComponent } from './page-component.js';
import type { Workspace } from './workspace.js';

@define('pipsum-footer')
export class Footer extends PageComponent {
  static override styles = [
    PageComponent.styles,
    css`
      footer {
        display: grid;
        gap: 4px;
        justify-items: center;
        padding: 24px 0;
        text-align: center;
      }
    `,
  ];

  @property({ attribute: false }) workspace!: Workspace;
  @state() private hasFailed = false;

  private readonly downloads = new Downloads(this);

  protected override render(): TemplateResult {
    const { app, common } = this.words;
    return html`<footer>
      <p class="small">${app.footer}</p>
      <button class="quiet" @click=${() => void this.save()}>${app.saveSingleFile}</button>
      ${this.downloads.render(this.words)}
      ${this.hasFailed ? problem('file-problem', common.notLoaded) : nothing}
    </footer>`;
  }

  private async save(): Promise<void> {
    const { addressBar, publicAddress } = this.workspace;
    const file = await singleFileOf(addressBar.fragment(), publicAddress.site).catch(
      () => undefined,
    );
    this.hasFailed = !file;
    if (file) this.downloads.save(FILE_NAME, file);
  }
}
