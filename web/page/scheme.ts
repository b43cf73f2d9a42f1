import type { Scheme } from '../ui/theme.js';

const STORAGE_KEY = 'pipsum-scheme';

/** Light or dark: the system's, unless the user has chosen the other. */
export class SchemeChoice {
  private readonly systemIsDark = matchMedia('(prefers-color-scheme: dark)');
  private chosen: Scheme | undefined;

  constructor(private readonly onChange: () => void) {
    this.systemIsDark.addEventListener('change', onChange);
    try {
      this.chosen = (['light', 'dark'] as const).find(
        (scheme) => scheme === localStorage.getItem(STORAGE_KEY),
      );
    } catch {
      // Storage is blocked, so there is no earlier choice.
    }
  }

  get current(): Scheme {
    return this.chosen ?? (this.systemIsDark.matches ? 'dark' : 'light');
  }

  toggle(): void {
    // Switching back returns to following the system.
    const wanted = this.current === 'dark' ? 'light' : 'dark';
    this.chosen = this.systemIsDark.matches === (wanted === 'dark') ? undefined : wanted;
    this.onChange();
    try {
      localStorage.setItem(STORAGE_KEY, this.chosen ?? 'system');
    } catch {
      // The choice then lasts for this visit.
    }
  }
}
