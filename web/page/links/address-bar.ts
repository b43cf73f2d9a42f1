import { restoreFields, type SavedField, saveFields } from '../offline/saved-fields.js';
import { type Fragment, type LinkPair, writeFragment } from './fragment.js';
import { pack, unpack } from './packing.js';

// The address is written after a pause: Safari throws after 100 changes in 30 seconds, and Back
// should not undo single keystrokes.
const PAUSE_MS = 500;

/** What an entry of the browser's history holds beside its address. Older releases write it too. */
interface HistoryState {
  /** The fragments of the page's other tabs, saved for a reload. */
  kept?: string | string[];
  fields?: SavedField[];
  draft?: string;
}

const historyState = (): HistoryState => (history.state as HistoryState | null) ?? {};

export interface AddressablePage {
  /** The state as it is now. */
  pairs(): LinkPair[];
  /** Whether the state deserves its own history entry. A half-typed roll does not. */
  isWorthKeeping(): boolean;
  /** Changes that leave this key the same replace the history entry instead of adding one. */
  historyKey(): string;
  /**
   * The id of the open draft. It is saved at each keystroke, so it can be newer than the address.
   */
  draft(): string | undefined;
  open(fragment: Fragment, draft?: string): void;
}

/** Keeps the page's state and the address bar in step, both ways. */
export class AddressBar {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private recorded = '';
  private recordedKey = '';
  private replacesEntry = false;

  constructor(private readonly page: AddressablePage) {}

  /**
   * Reads the address, and follows its changes. `opening` is the fragment to use when it has none.
   */
  start(opening: string): void {
    addEventListener('hashchange', () => this.read(opening));
    const { kept, fields, draft } = historyState();
    if (kept !== undefined) {
      history.replaceState({ draft }, '');
      for (const fragment of [kept].flat()) this.page.open(unpack(fragment));
    }
    this.read(opening);
    if (fields) setTimeout(() => restoreFields(fields));
  }

  changed(): void {
    const draft = this.page.draft();
    if (draft !== historyState().draft && this.page.historyKey() === this.recordedKey)
      history.replaceState({ draft }, '');
    clearTimeout(this.timer);
    const { hash } = location;
    this.timer = setTimeout(() => {
      // A link may have been followed whose `hashchange` has yet to come.
      if (location.hash === hash) this.write();
    }, PAUSE_MS);
  }

  /** Makes a change that gets a history entry of its own at once, such as switching tabs. */
  jump(change: () => void): void {
    if (this.timer !== undefined) this.write();
    change();
    this.write();
  }

  /** The state as it is now, even before the address bar has caught up. */
  fragment(): string {
    return pack(writeFragment(this.page.pairs()));
  }

  /** Reloads the page. `kept` is state that the address does not hold, and comes back through `start`. */
  reload(kept: LinkPair[][]): void {
    this.write();
    history.replaceState(
      { ...historyState(), kept: kept.map(writeFragment), fields: saveFields() },
      '',
    );
    location.reload();
  }

  private read(opening: string): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const fragment = unpack(location.hash.slice(1) || opening);
    this.page.open(fragment, historyState().draft);
    this.recordedKey = fragment.problems.length > 0 ? '' : this.page.historyKey();
    this.recorded = fragment.problems.length > 0 ? '' : writeFragment(this.page.pairs());
    this.replacesEntry = false;
  }

  private write(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const fragment = writeFragment(this.page.pairs());
    const [key, draft] = [this.page.historyKey(), this.page.draft()];
    const isSameEntry = key === this.recordedKey;
    this.recordedKey = key;
    if (fragment === this.recorded) return;
    history[this.replacesEntry || isSameEntry ? 'replaceState' : 'pushState'](
      { draft },
      '',
      `#${pack(fragment)}`,
    );
    this.recorded = fragment;
    this.replacesEntry = !this.page.isWorthKeeping();
  }
}
