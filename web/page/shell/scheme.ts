import { type Scheme, SCHEMES } from '../../ui/theme.js';
import { oneOf, Preference } from './preference.js';

/** Light or dark: the system's, unless the user has chosen the other. */
export class SchemeChoice {
  private readonly systemIsDark = matchMedia('(prefers-color-scheme: dark)');
  private readonly chosen = new Preference('pipsum-scheme', oneOf(SCHEMES));

  constructor(private readonly onChange: () => void) {
    this.systemIsDark.addEventListener('change', onChange);
  }

  get current(): Scheme {
    return this.chosen.value ?? (this.systemIsDark.matches ? 'dark' : 'light');
  }

  toggle(): void {
    // Switching back returns to following the system.
    const wanted = this.current === 'dark' ? 'light' : 'dark';
    this.chosen.value = this.systemIsDark.matches === (wanted === 'dark') ? undefined : wanted;
    this.onChange();
  }
}
