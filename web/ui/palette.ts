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
    return `color-mix(in srgb, ${colour} ${100 * strength}%, ${this.colour('--surface')})`;
  }
}
