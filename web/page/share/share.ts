import { css, html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Kind } from '../../chart/data/kinds.js';
import { Clipboard } from '../../ui/clipboard.js';
import { define } from '../../ui/define.js';
import { icon } from '../../ui/icons.js';
import type { ImageFile } from '../../ui/image-file.js';
import { LazyModule } from '../../ui/lazy-module.js';
import { modal } from '../../ui/modal.js';
import type { LinkPair } from '../links/fragment.js';
import { PageComponent } from '../shell/page-component.js';
import type { Workspace } from '../shell/workspace.js';
import './address-field.js';

/** Copy link and Embed, for whichever tab is open. */
@define('pipsum-share')
export class ShareButtons extends PageComponent {
  static override styles = [
    PageComponent.styles,
    css`
      .row {
        gap: 6px;
      }
      .wide dialog {
        width: min(760px, calc(100vw - 20px));
      }
    `,
  ];

  @property({ attribute: false }) workspace!: Workspace;
  @property({ attribute: false }) image: () => ImageFile | undefined = () => undefined;
  /** The kind of each roll. */
  @property({ attribute: false }) kinds: Kind[] = [];
  @state() private isAsking = false;
  @state() private embedded: { pairs: LinkPair[]; image: ImageFile | undefined } | undefined;

  private readonly embeddingCode = new LazyModule(
    this,
    () => import('./embedding.js'),
    () => this.workspace.reload(),
  );
  private readonly clipboard = new Clipboard(this);

  protected override render(): TemplateResult {
    const { words, embedded, workspace } = this;
    const { publicAddress } = workspace;
    const { justCopied } = this.clipboard;
    // An address that the user typed cannot be verified, so it is shown for confirmation each time.
    const share = (): void =>
      void (publicAddress.mustBeGiven ? (this.isAsking = true) : this.copyLink(publicAddress.site));
    return html`<div class="row">
        <button id="copy-link" @click=${share}>
          ${icon(justCopied ? 'check' : 'link')}${justCopied ? words.common.copied : words.share.copyLink}
        </button>
        <button
          id="embed"
          @click=${() => (this.embedded = { pairs: workspace.pairs(), image: this.image() })}
        >
          ${words.embed.open}
        </button>
      </div>
      ${this.isAsking ? this.renderAsking() : nothing}
      <div class="wide">
        ${
          embedded
            ? modal(
                words.embed.title,
                words.common.close,
                () => (this.embedded = undefined),
                this.embeddingCode.render(
                  words,
                  () =>
                    html`<pipsum-embedding
                      .words=${words}
                      .address=${publicAddress}
                      .pairs=${embedded.pairs}
                      .image=${embedded.image}
                      .kinds=${this.kinds}
                    ></pipsum-embedding>`,
                ),
                'embed',
              )
            : nothing
        }
      </div>
      ${this.clipboard.render(words)}`;
  }

  private renderAsking(): TemplateResult {
    const {
      words,
      workspace: { publicAddress },
    } = this;
    const { site } = publicAddress;
    return modal(
      words.share.title,
      words.common.cancel,
      () => (this.isAsking = false),
      html` <pipsum-address-field
          .words=${words}
          .address=${publicAddress}
          @given=${() => this.requestUpdate()}
        ></pipsum-address-field>
        <div class="row">
          <button class="primary" ?disabled=${!site} @click=${() => void this.copyLink(site)}>
            ${words.share.copyPublic}
          </button>
          <button @click=${() => void this.copyLink(location.href)}>
            ${words.share.copyLocal}
          </button>
        </div>`,
      'copy-link',
    );
  }

  private async copyLink(site: string | undefined): Promise<void> {
    this.renderRoot.querySelector('dialog')?.close();
    await this.clipboard.copy(
      'link',
      new URL(`#${this.workspace.addressBar.fragment()}`, site).href,
    );
  }
}
