const PREFIX = 'pipsum-draft-';

/** A program that the user has typed. Stored as JSON under `PREFIX` and its id, without the id. */
export interface Draft {
  id: string;
  text: string;
  /** Milliseconds since 1970. */
  editedAt: number;
}

function storedIds(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
    );
  } catch {
    return [];
  }
}

function stored(id: string): Draft | undefined {
  try {
    const { text, editedAt } = JSON.parse(
      localStorage.getItem(PREFIX + id) ?? '',
    ) as Partial<Draft>;
    return typeof text === 'string' ? { id, text, editedAt: Number(editedAt) || 0 } : undefined;
  } catch {
    return undefined;
  }
}

/** Each draft has a key of its own, so that two tabs never write over each other's. */
export class DraftStore {
  // Drafts that local storage refused. They last until the page closes.
  private readonly unstored = new Map<string, Draft>();
  private hasAskedToPersist = false;
  private lastEdit = 0;

  /** The latest first. */
  get all(): Draft[] {
    return [...new Set([...storedIds(), ...this.unstored.keys()])]
      .flatMap((id) => this.get(id) ?? [])
      .sort((a, b) => b.editedAt - a.editedAt);
  }

  get(id: string): Draft | undefined {
    return this.unstored.get(id) ?? stored(id);
  }

  isStored(id: string): boolean {
    return !this.unstored.has(id);
  }

  get hasUnstored(): boolean {
    return this.unstored.size > 0;
  }

  save(id: string, text: string): void {
    // Two saves in one millisecond still have an order.
    const editedAt = (this.lastEdit = Math.max(Date.now(), this.lastEdit + 1));
    this.askToPersist();
    try {
      localStorage.setItem(PREFIX + id, JSON.stringify({ text, editedAt }));
      this.unstored.delete(id);
    } catch {
      this.unstored.set(id, { id, text, editedAt });
    }
  }

  remove(id: string): void {
    this.unstored.delete(id);
    if (stored(id)) localStorage.removeItem(PREFIX + id);
  }

  // Not before the first save, since Firefox asks the user for permission.
  private askToPersist(): void {
    if (this.hasAskedToPersist) return;
    this.hasAskedToPersist = true;
    // `navigator.storage` is missing on pages served without HTTPS.
    const { storage } = navigator as { storage?: Partial<StorageManager> };
    storage?.persist?.().catch(() => false);
  }
}
