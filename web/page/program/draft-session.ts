import type { OutputState } from '../../controllers/program-controller.js';
import type { NamedResult } from '../../engine/results/lazy-program.js';
import {
  DEFAULT_PROGRAM_VIEW,
  type ProgramState,
  type ProgramView,
} from '../links/program-link.js';
import { type Draft, DraftStore } from './drafts.js';

const OPENING_PROGRAM = 'output 3d6 named "3d6"\noutput [highest 3 of 4d6] named "4d6kh3"\n';

const SHORTEST_PROGRAM = 'output1'.length;

export interface PreviousDraft {
  text: string;
  /** True if an edit overwrote it, and false if another program was opened. */
  wasReplaced: boolean;
}

const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

/**
 * The program that is open, and how its outputs are shown. Opening another never replaces a draft:
 * the first edit to it starts a new one, and so does an edit that replaces most of the text.
 */
export class DraftSession implements OutputState {
  text = '';
  view: ProgramView = DEFAULT_PROGRAM_VIEW;
  chosenAmong: NamedResult[] | undefined;
  /** How many programs have been opened, which tells one from the next. */
  openCount = 0;
  /** The draft that this text displaced, which the toolbar offers to go back to. */
  previousDraft: PreviousDraft | undefined;
  readonly drafts = new DraftStore();
  private draftId: string | undefined;
  // The text before the latest run of deletions, which is what a held Backspace would lose.
  private beforeDeleting = '';

  get state(): ProgramState {
    return { text: this.text, ...this.view };
  }

  /** The id of the open draft, if storage has all of it. */
  get storedId(): string | undefined {
    return this.draftId !== undefined && this.drafts.isStored(this.draftId)
      ? this.draftId
      : undefined;
  }

  get isUnstored(): boolean {
    return this.draftId !== undefined && !this.storedId;
  }

  isOpen({ id }: Draft): boolean {
    return id === this.draftId;
  }

  /**
   * Opens `text` or, without it, the latest draft. `draftId` comes from the history entry on Back
   * or reload, and wins because the draft may be newer than the address.
   */
  open({ text, ...view }: Partial<ProgramState>, draftId?: string): void {
    const all = this.drafts.all;
    // The editor knows only one kind of line end, and errors must point into the same text.
    const wanted = text?.replace(/\r\n?/g, '\n');
    const draft =
      all.find(({ id }) => id === draftId) ??
      (wanted === undefined ? all[0] : all.find((one) => one.text === wanted));
    const last = draft ? undefined : (all.find((one) => this.isOpen(one)) ?? all[0]);
    this.previousDraft = last && { text: last.text, wasReplaced: false };
    this.draftId = draft?.id;
    this.text = this.beforeDeleting = draft?.text ?? wanted ?? OPENING_PROGRAM;
    this.chosenAmong = undefined;
    this.view = { ...DEFAULT_PROGRAM_VIEW, ...view };
    this.openCount++;
  }

  /** `removed` is how much of the old text the edit took out or wrote over. */
  write(text: string, removed: number): void {
    const { drafts, beforeDeleting } = this;
    // If another browser tab has edited this draft, continue under a new id so that both survive.
    if (this.draftId !== undefined && drafts.get(this.draftId)?.text !== this.text)
      this.draftId = undefined;
    const isReplaced = 2 * removed > this.text.length || text.trim() === '';
    this.previousDraft = undefined;
    if (
      isReplaced &&
      this.draftId !== undefined &&
      beforeDeleting.trim().length >= SHORTEST_PROGRAM
    ) {
      drafts.save(this.draftId, beforeDeleting);
      this.previousDraft = { text: beforeDeleting, wasReplaced: true };
      this.draftId = undefined;
    }
    // After Undo the text may match a stored draft, which is then reused.
    this.draftId ??= drafts.all.find((one) => one.text === text)?.id ?? newId();
    if (isReplaced || text.length > this.text.length - removed) this.beforeDeleting = text;
    this.text = text;
    if (text.trim()) drafts.save(this.draftId, text);
    else drafts.remove(this.draftId);
  }
}
