import { css, html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { PROGRAM_WORDS, type ProgramWords } from '../../i18n/program-words.js';
import { define } from '../../ui/define.js';
import { Downloads } from '../../ui/downloads.js';
import { iconButton } from '../../ui/icons.js';
import { modal } from '../../ui/modal.js';
import { problem } from '../../ui/problem.js';
import { PageComponent } from '../shell/page-component.js';
import type { Workspace } from '../shell/workspace.js';
import type { PreviousDraft } from './draft-session.js';
import type { Draft } from './drafts.js';
import { type FileProblem, readProgramFile } from './program-file.js';

/**
 * Buttons that open another program, from the examples, the drafts or a file, and save this one.
 */
@define('pipsum-program-toolbar')
export class ProgramToolbar extends PageComponent {
  static override styles = [
    PageComponent.styles,
    css`
      .tools {
        gap: 0;
        margin-inline: -8px;
      }
      dialog {
        width: min(640px, calc(100vw - 20px));
      }
      ul.stack {
        gap: 6px;
        list-style: none;
      }
      li {
        display: flex;
        gap: 4px;
        align-items: center;
      }
      .pick {
        display: grid;
        flex: 1;
        grid-template-columns: minmax(0, 1fr);
        gap: 2px;
        min-width: 0;
        padding: 8px 12px;
        text-align: start;
      }
      .pick .small {
        font-weight: 400;
      }
    `,
  ];

  // Mutated in place, so Lit must treat every render of the parent as a change.
  @property({ attribute: false, hasChanged: () => true }) workspace!: Workspace;
  @state() private list: 'examples' | 'drafts' | undefined;
  @state() private fileProblem: { is: FileProblem; openCount: number } | undefined;
  @state() private deleted: Draft | undefined;

  private readonly downloads = new Downloads(this);

  private get programWords(): ProgramWords {
    return PROGRAM_WORDS[this.words.locale];
  }

  protected override render(): TemplateResult {
    const {
      programWords,
      list,
      fileProblem,
      workspace: { draftSession },
    } = this;
    const tool = (label: string, onClick: () => void): TemplateResult =>
      html`<button class="quiet" @click=${onClick}>${label}</button>`;
    const close = (): void => (this.list = this.deleted = undefined);
    return html`<div class="row tools">
        ${tool(programWords.lists.examples, () => (this.list = 'examples'))}
        ${tool(programWords.lists.drafts, () => (this.list = 'drafts'))}
        ${tool(programWords.blank, () => this.workspace.showProgram(''))}
        ${tool(programWords.openFile, () => this.renderRoot.querySelector('input')?.click())}
        ${tool(programWords.saveFile, () => this.downloads.save('pipsum-program.txt', new Blob([draftSession.text], { type: 'text/plain;charset=utf-8' })))}
        <input type="file" hidden @change=${this.onFile} />
      </div>
      ${this.downloads.render(this.words)}
      ${fileProblem?.openCount === draftSession.openCount ? problem('file-problem', programWords.fileProblems[fileProblem.is]) : nothing}
      ${draftSession.isUnstored ? html`<p class="notice" role="status">${programWords.notStored}</p>` : nothing}
      ${draftSession.previousDraft ? this.renderPreviousDraft(draftSession.previousDraft) : nothing}
      ${list ? modal(programWords.lists[list], this.words.common.close, close, list === 'drafts' ? this.renderDrafts() : this.renderExamples()) : nothing}`;
  }

  private renderPreviousDraft({ text, wasReplaced }: PreviousDraft): TemplateResult {
    return html`<div class="notice" role="status">
      <p>${wasReplaced ? this.programWords.replacedKept : this.programWords.draftKept}</p>
      <button @click=${() => this.workspace.showProgram(text)}>
        ${this.programWords.backToDraft}
      </button>
    </div>`;
  }

  private renderPick(text: string, title: unknown, detail: string): TemplateResult {
    const pick = (): void => {
      this.renderRoot.querySelector('dialog')?.close();
      this.workspace.showProgram(text);
    };
    return html`<button class="pick" @click=${pick}>
      ${title}<span class="small">${detail}</span>
    </button>`;
  }

  private renderExamples(): TemplateResult {
    return html`<ul class="stack">
      ${Object.values(this.programWords.examples).map(({ title, shows, text }) => html`<li>${this.renderPick(text, title, shows)}</li>`)}
    </ul>`;
  }

  private renderDrafts(): TemplateResult {
    const {
      programWords,
      deleted,
      workspace: { draftSession },
    } = this;
    const { all } = draftSession.drafts;
    const when = new Intl.DateTimeFormat(this.words.locale, {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
    const remove = (draft: Draft): void => {
      draftSession.drafts.remove(draft.id);
      this.deleted = draft;
    };
    const restore = ({ id, text }: Draft): void => {
      draftSession.drafts.save(id, text);
      this.deleted = undefined;
    };
    return html`<p class="small">${programWords.aboutDrafts}</p>
      ${all.length === 0 ? html`<p>${programWords.noDrafts}</p>` : nothing}
      <ul class="stack">
        ${all.map(
          (draft, index) =>
            html`<li>
              ${this.renderPick(draft.text, html`<span class="roll">${draft.text.slice(0, 200)}</span>`, when.format(draft.editedAt))}
              ${iconButton('close', programWords.deleteDraft(index + 1), () => remove(draft), { quiet: true, enabled: !draftSession.isOpen(draft) })}
            </li>`,
        )}
      </ul>
      ${deleted ? html`<p class="row small" role="status">${programWords.deleted}<button @click=${() => restore(deleted)}>${programWords.undo}</button></p>` : nothing}`;
  }

  private readonly onFile = async (event: Event): Promise<void> => {
    const input = event.target as HTMLInputElement;
    const [file] = input.files ?? [];
    if (!file) return;
    const read = await readProgramFile(file);
    // Otherwise, choosing the same file again would fire no `change` event.
    input.value = '';
    if ('text' in read) this.workspace.showProgram(read.text);
    else this.fileProblem = { is: read.problem, openCount: this.workspace.draftSession.openCount };
  };
}
