import { type Fragment, type Pair, writeFragment } from './fragment.js';
import { pack, unpack } from './packing.js';

// Safari throws after 100 changes of address in 30 seconds, and Back should not undo one key.
const PAUSE_MS = 500;

// Back leaves a chapter, however many of its steps have been watched.
const withoutStep = (fragment: string): string => fragment.replace(/&step=\d+/, '');

export interface Addressed {
  /** The state as it is now. */
  pairs(): Pair[];
  /** Whether Back should return to it, which a half-typed roll does not deserve. */
  isWorthKeeping(): boolean;
  open(fragment: Fragment): void;
}

/** Keeps the page's state and the address bar in step, both ways. */
export class Address {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private recorded = '';
  private replacesEntry = false;
  // Packing takes a moment, in which the user may have gone elsewhere.
  private visits = 0;

  constructor(private readonly page: Addressed) {}

  /** `opening` stands in for an empty address. */
  async start(opening: string): Promise<void> {
    addEventListener('hashchange', () => void this.read(opening));
    const kept = (history.state as { kept?: string } | null)?.kept;
    if (kept !== undefined) {
      history.replaceState(null, '');
      this.page.open(await unpack(kept));
    }
    await this.read(opening);
  }

  changed(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.write(), PAUSE_MS);
  }

  /** For a change that Back should undo by itself, such as turning to another tab. */
  async jump(change: () => void): Promise<void> {
    if (this.timer !== undefined) await this.write();
    change();
    await this.write();
  }

  /** The state as it is now, even before the address bar has caught up. */
  fragment(): Promise<string> {
    return pack(writeFragment(this.page.pairs()));
  }

  /** Reloads the page. `kept` is state that the address does not hold, and comes back through `start`. */
  async reload(kept: Pair[]): Promise<void> {
    await this.write();
    history.replaceState({ kept: writeFragment(kept) }, '');
    location.reload();
  }

  private async read(opening: string): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    const visit = ++this.visits;
    const fragment = await unpack(location.hash.slice(1) || opening);
    if (visit !== this.visits) return;
    this.page.open(fragment);
    this.recorded = fragment.problems.length > 0 ? '' : writeFragment(this.page.pairs());
    this.replacesEntry = false;
  }

  private async write(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    const { visits } = this;
    const fragment = writeFragment(this.page.pairs());
    const link = `#${await this.fragment()}`;
    if (fragment === this.recorded || visits !== this.visits) return;
    const isSamePlace = withoutStep(fragment) === withoutStep(this.recorded);
    history[this.replacesEntry || isSamePlace ? 'replaceState' : 'pushState'](null, '', link);
    this.recorded = fragment;
    this.replacesEntry = !this.page.isWorthKeeping();
  }
}
