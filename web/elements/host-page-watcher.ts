import type { ReactiveController, ReactiveElement } from 'lit';
import { type Locale, localeFor } from '../i18n/locale.js';
import { type Scheme, THEME_PROPERTIES } from '../ui/theme.js';

// A theme switch may animate its colours, so they are read again after this long.
const FADE_MS = 600;

function* ancestorsOf(element: Element): Generator<Element> {
  for (
    let node: Node | null = element;
    node;
    node = node instanceof ShadowRoot ? node.host : node.parentNode
  ) {
    if (node instanceof Element) yield node;
  }
}

// Paints the colour on a canvas, which parses every CSS colour notation.
function isLight(colour: string): boolean {
  const canvas = Object.assign(document.createElement('canvas'), { width: 1, height: 1 });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) return false;
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = context.getImageData(0, 0, 1, 1).data;
  return 0.3 * red + 0.59 * green + 0.11 * blue > 140;
}

/** The language and colours of the page around an element, kept up to date. */
export class HostPageWatcher implements ReactiveController {
  locale: Locale = 'en';
  /** Dark when the inherited text colour is light, which holds however a site switches themes. */
  scheme: Scheme = 'light';
  /** The values of the custom properties that the page sets. */
  properties = '';

  private readonly systemIsDark = matchMedia('(prefers-color-scheme: dark)');
  private timer: ReturnType<typeof setTimeout> | undefined;

  private readonly onChange = (): void => {
    this.read();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.read(), FADE_MS);
  };

  private readonly observer = new MutationObserver(this.onChange);

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  hostConnected(): void {
    for (const element of ancestorsOf(this.host))
      this.observer.observe(element, { attributes: true });
    this.systemIsDark.addEventListener('change', this.onChange);
    this.onChange();
  }

  hostDisconnected(): void {
    this.observer.disconnect();
    this.systemIsDark.removeEventListener('change', this.onChange);
    clearTimeout(this.timer);
  }

  read(): void {
    const style = getComputedStyle(this.host);
    const language = [...ancestorsOf(this.host)]
      .map((element) => element.getAttribute('lang'))
      .find(Boolean);
    const before = [this.locale, this.scheme, this.properties].join();
    this.locale = localeFor(language ?? navigator.language) ?? 'en';
    this.scheme = isLight(style.color) ? 'dark' : 'light';
    this.properties = THEME_PROPERTIES.map((name) =>
      style.getPropertyValue(`--pipsum-${name}`),
    ).join();
    if (before !== [this.locale, this.scheme, this.properties].join()) this.host.requestUpdate();
  }
}
