import { css, html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { kindOf, splitByKind } from '../../chart/data/kinds.js';
import { shownRange } from '../../chart/data/range.js';
import { type ChartSettings, DEFAULT_SETTINGS, type Series } from '../../chart/data/settings.js';
import { formatBytes, formatNumber } from '../../i18n/numbers.js';
import { Clipboard } from '../../ui/clipboard.js';
import { define } from '../../ui/define.js';
import { Downloads } from '../../ui/downloads.js';
import { icon } from '../../ui/icons.js';
import type { ImageFile } from '../../ui/image-file.js';
import { modal } from '../../ui/modal.js';
import { problem } from '../../ui/problem.js';
import '../share/share.js';
import { PageComponent } from '../shell/page-component.js';
import type { Workspace } from '../shell/workspace.js';
import type { NamedDistribution } from './format.js';
import { type FormatName, FORMATS } from './formats.js';
import { EVERY_TOTAL, TextExport } from './text-export.js';

const LARGE_BYTES = 1e6;
const MOST_CLIPBOARD_BYTES = 20e6;

const isCopied = (name: FormatName): boolean => name === 'markdown' || name === 'lines';

/** What a tab can export. Each is computed only when asked for. */
export interface ExportFiles {
  stem(): string;
  /** The results for the text formats, which can hold more than a chart. */
  results(): NamedDistribution[];
  image(): ImageFile;
}

/** A large export, while its dialog asks for confirmation or shows progress. */
interface PendingExport {
  name: FormatName;
  choices: { part: 'everything' | 'inView'; content: TextExport; bytes: number }[];
  stop: AbortController;
  fractionDone?: number;
  failed?: boolean;
}

/** The buttons that share a link, download files and copy results. */
@define('pipsum-export')
export class ExportMenu extends PageComponent {
  static override styles = [
    PageComponent.styles,
    css`
      .groups {
        display: grid;
        grid-template-columns: auto 1fr;
        gap: 8px 12px;
        align-items: center;
      }
      .groups .row {
        gap: 6px;
      }
      .notice {
        margin-top: -6px;
      }
      dialog .stack > button {
        justify-content: start;
        padding-block: 10px;
        text-align: start;
      }
    `,
  ];

  @property({ attribute: false }) series: Series[] = [];
  @property({ attribute: false }) files!: ExportFiles;
  @property({ attribute: false }) settings: ChartSettings = DEFAULT_SETTINGS;
  @property({ attribute: false }) workspace!: Workspace;
  @state() private pending: PendingExport | undefined;

  private readonly clipboard = new Clipboard(this);
  private readonly downloads = new Downloads(this);

  protected override render(): TemplateResult {
    const words = this.words.export;
    const group = (label: string, ...buttons: TemplateResult[]): TemplateResult =>
      html`<span class="label" aria-hidden="true">${label}</span>
        <div class="row" role="group" aria-label=${label}>${buttons}</div>`;
    const format = (name: FormatName | 'png'): TemplateResult =>
      html`<button
        ?disabled=${this.series.length === 0}
        @click=${() => void (name === 'png' ? this.downloads.saveImage(this.files.image()) : this.begin(name))}
      >
        ${this.clipboard.justCopied === name ? icon('check') : nothing}${words.formats[name]}
      </button>`;
    const share = html`<pipsum-share
      .words=${this.words}
      .workspace=${this.workspace}
      .kinds=${this.series.map(kindOf)}
      .image=${() => (this.series.length > 0 ? this.files.image() : undefined)}
    ></pipsum-share>`;
    return html`<div class="groups">
        ${group(words.share, share)}
        ${group(words.download, format('csv'), format('json'), format('png'))}
        ${group(words.copy, format('markdown'), format('lines'))}
      </div>
      ${this.pending ? this.renderPending(this.pending) : nothing}
      ${this.downloads.render(this.words)}${this.clipboard.render(this.words)}`;
  }

  private renderPending(pending: PendingExport): TemplateResult {
    const words = this.words.export;
    const { name, choices, fractionDone, failed, stop } = pending;
    const close = (): void => {
      stop.abort();
      this.pending = undefined;
    };
    const isTooLongToCopy =
      isCopied(name) && choices.some(({ bytes }) => bytes > MOST_CLIPBOARD_BYTES);
    const body =
      fractionDone === undefined
        ? html`${choices.map(
            ({ part, content, bytes }) =>
              html`<button @click=${() => void this.writeLarge(pending, content)}>
                  ${words[part](formatNumber(content.rows), formatBytes(bytes))}
                </button>
                ${content.warnings.map((warning) => html`<p class="notice">${warning}</p>`)}`,
          )}
          ${isTooLongToCopy ? html`<p class="small">${words.savedAsFile(formatBytes(MOST_CLIPBOARD_BYTES))}</p>` : nothing}
          ${failed ? problem('export-problem', words.failed) : nothing}`
        : html`<label class="row"
            >${words.writing}<progress .value=${fractionDone}></progress
          ></label>`;
    return modal(words.large, this.words.common.cancel, close, body);
  }

  private async begin(name: FormatName): Promise<void> {
    const { series, words } = this;
    const results = this.files.results();
    const everything = new TextExport(FORMATS[name], results, EVERY_TOTAL, words);
    const bytes = everything.estimateBytes();
    if (bytes < LARGE_BYTES && everything.warnings.length === 0) {
      // Synchronously, since Safari allows copying only in direct response to the click.
      const text = everything.toString();
      if (isCopied(name)) await this.clipboard.copy(name, text);
      else
        this.save(everything.writer.extension, new Blob([text], { type: everything.writer.type }));
      return;
    }
    const choices: PendingExport['choices'] = [{ part: 'everything', content: everything, bytes }];
    const { totals } = splitByKind(series);
    const view = totals.length > 0 ? shownRange(totals, this.settings.zoom) : EVERY_TOTAL;
    const inView = new TextExport(FORMATS[name], results, view, words);
    if (inView.rows < everything.rows)
      choices.push({ part: 'inView', content: inView, bytes: inView.estimateBytes() });
    this.pending = { name, choices, stop: new AbortController() };
  }

  private async writeLarge(pending: PendingExport, content: TextExport): Promise<void> {
    const { name, stop } = pending;
    try {
      const blob = await content.write(
        stop.signal,
        (fractionDone) => (this.pending = { ...pending, fractionDone }),
      );
      if (!blob) return;
      this.renderRoot.querySelector('dialog')?.close();
      if (isCopied(name) && blob.size <= MOST_CLIPBOARD_BYTES)
        await this.clipboard.copy(name, await blob.text());
      else this.save(content.writer.extension, blob);
    } catch {
      this.pending = { ...pending, failed: true };
    }
  }

  private save(extension: string, content: Blob): void {
    this.downloads.save(`${this.files.stem()}.${extension}`, content);
  }
}
