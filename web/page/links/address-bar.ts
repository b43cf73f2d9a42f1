import { retype, type Typed, typedText } from '../offline/saved-fields.js';
import { type Fragment, type Pair, writeFragment } from './fragment.js';
import { pack, unpack } from './packing.js';

// Safari throws after 100 changes of address in 30 seconds, and Back should not undo one key.
const PAUSE_MS = 500;

/** What an entry of the browser's history holds beside its address. Older releases write it too. */
interface Remembered {
  /** The other tabs, across a reload. */
  kept?: string | string[];
  fields?: Typed[];
  draft?: string;
}

const remembered = (): Remembered => (history.state as Remembered | null) ?? {};

export interface Addressed {
  /** The state as it is now. */
  pairs(): Pair[];
  /** Whether Back should return to it, which a half-typed roll does not deserve. */
  isWorthKeeping(): boolean;
  /** Back passes over changes that leave this as it was. */
  place(): string;
  /** The stored draft that is showing, which is saved at each key and so runs ahead of the address. */
  draft(): string | undefined;
  open(fragment: Fragment, draft?: string): void;
}

/** Keeps the page's state and the address bar in step, both ways. */
export class Address {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private recorded = '';
  private recordedPlace = '';
  private replacesEntry = false;

  constructor(private readonly page: Addressed) {}

  /** `opening` stands in for an empty address. */
  start(opening: string): void {
    addEventListener('hashchange', () => this.read(opening));
    const { kept, fields, draft } = remembered();
    if (kept !== undefined) {
      history.replaceState({ draft }, '');
      for (const fragment of [kept].flat()) this.page.open(unpack(fragment));
    }
    this.read(opening);
    if (fields) setTimeout(() => retype(fields));
  }

  changed(): void {
    const draft = this.page.draft();
    if (draft !== remembered().draft && this.page.place() === this.recordedPlace)
      history.replaceState({ draft }, '');
    clearTimeout(this.timer);
    const { hash } = location;
    this.timer = setTimeout(() => {
      // A link may have been followed whose `hashchange` has yet to come.
      if (location.hash === hash) this.write();
    }, PAUSE_MS);
  }

  /** For a change that Back should undo by itself, such as turning to another tab. */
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
  reload(kept: Pair[][]): void {
    this.write();
    history.replaceState(
      { ...remembered(), kept: kept.map(writeFragment), fields: typedText() },
      '',
    );
    location.reload();
  }

  private read(opening: string): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const fragment = unpack(location.hash.slice(1) || opening);
    this.page.open(fragment, remembered().draft);
    this.recordedPlace = fragment.problems.length > 0 ? '' : this.page.place();
    this.recorded = fragment.problems.length > 0 ? '' : writeFragment(this.page.pairs());
    this.replacesEntry = false;
  }

  private write(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const fragment = writeFragment(this.page.pairs());
    const [place, draft] = [this.page.place(), this.page.draft()];
    const isSamePlace = place === this.recordedPlace;
    this.recordedPlace = place;
    if (fragment === this.recorded) return;
    history[this.replacesEntry || isSamePlace ? 'replaceState' : 'pushState'](
      { draft },
      '',
      `#${pack(fragment)}`,
    );
    this.recorded = fragment;
    this.replacesEntry = !this.page.isWorthKeeping();
  }
}
