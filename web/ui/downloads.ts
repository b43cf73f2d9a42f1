import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import type { Words } from '../i18n/words.js';
import { Clipboard } from './clipboard.js';
import { dataUrlOf, type ImageFile } from './image-file.js';
import { modal } from './modal.js';

// Long enough for the browser to have begun reading the file.
const KEEP_URL_MS = 60_000;

// A phone's text area stalls on more.
const MOST_SHOWN_BYTES = 2e6;

// The browsers inside these apps drop downloads silently, and no feature test detects that.
const DROPS_DOWNLOADS = /MicroMessenger|\bQQ\/|Weibo|DingTalk|AlipayClient|FBA[NV]|Instagram/;

interface FilePreview {
  name: string;
  image?: string;
  text?: string;
}

function download(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
}

/** Downloads files or, where the browser cannot, shows them in a dialog. */
export class Downloads {
  private saved: File | undefined;
  private shown: FilePreview | undefined;
  private readonly clipboard: Clipboard;

  constructor(private readonly host: ReactiveControllerHost) {
    this.clipboard = new Clipboard(host);
  }

  save(name: string, content: Blob): void {
    const file = new File([content], name, { type: content.type });
    if (DROPS_DOWNLOADS.test(navigator.userAgent)) {
      void this.show(file);
      return;
    }
    download(file);
    this.saved = file;
    this.host.requestUpdate();
  }

  async saveImage(image: ImageFile): Promise<void> {
    this.save(image.name, await image.make());
  }

  render(words: Words): TemplateResult {
    const { saved, shown } = this;
    const close = (): void => {
      this.shown = undefined;
      this.host.requestUpdate();
    };
    return html`${saved ? html`<button class="quiet unsaved" @click=${() => void this.show(saved)}>${words.downloads.notSaved}</button>` : nothing}
    ${shown ? modal(shown.name, words.common.close, close, this.renderShown(shown, words)) : nothing}`;
  }

  private renderShown({ name, image, text }: FilePreview, words: Words): TemplateResult {
    const { downloads, common } = words;
    if (image !== undefined)
      return html`<p class="small">${downloads.holdPicture}</p>
        <img src=${image} alt=${name} width="100%" />`;
    if (text === undefined) return html`<p>${downloads.needsBrowser}</p>`;
    return html`<p class="small">${downloads.copyText}</p>
      <textarea readonly rows="8" wrap="off" aria-label=${name} .value=${text}></textarea>
      <div>
        <button class="primary" @click=${() => void this.clipboard.copy('file', text)}>
          ${this.clipboard.justCopied ? common.copied : downloads.copy}
        </button>
      </div>
      ${this.clipboard.render(words)}`;
  }

  private async show(file: File): Promise<void> {
    const { name, type, size } = file;
    if (type === 'image/png') this.shown = { name, image: await dataUrlOf(file) };
    else if (type === 'text/html' || size > MOST_SHOWN_BYTES) this.shown = { name };
    else this.shown = { name, text: await file.text() };
    this.host.requestUpdate();
  }
}
