import { color } from 'chart.js/helpers';

/** Reads the theme for drawing on a canvas, which CSS does not reach. */
export class Palette {
  private readonly style: CSSStyleDeclaration;

  constructor(element: Element) {
    this.style = getComputedStyle(element);
  }

  get font(): string {
    return this.style.fontFamily;
  }

  colour(property: string): string {
    return this.style.getPropertyValue(property).trim();
  }

  /** `colour` faded into the surface. It is opaque, so grid lines and neighbours do not show through. */
  tint(colour: string, strength: number): string {
    const surface = this.colour('--surface');
    const [front, back] = [color(colour), color(surface)];
    const mixed = back.valid && front.valid ? front.mix(back, strength).rgbString() : undefined;
    // A host's colour may be in a notation, such as oklch, that only the browser reads. Every browser
    // that does has color-mix too.
    return mixed ?? `color-mix(in srgb, ${colour} ${100 * strength}%, ${surface})`;
  }
}
