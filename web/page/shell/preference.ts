export const oneOf =
  <Value extends string>(values: readonly Value[]) =>
  (stored: string) =>
    values.find((value) => value === stored);

/** A setting that is kept between visits where the browser allows it, and for this visit anyway. */
export class Preference<Value extends string> {
  private chosen: Value | undefined;

  constructor(
    private readonly key: string,
    parse: (stored: string) => Value | undefined,
  ) {
    try {
      this.chosen = parse(localStorage.getItem(key) ?? '');
    } catch {
      // Storage is blocked, so there is no earlier choice.
    }
  }

  get value(): Value | undefined {
    return this.chosen;
  }

  set value(value: Value | undefined) {
    this.chosen = value;
    try {
      if (value === undefined) localStorage.removeItem(this.key);
      else localStorage.setItem(this.key, value);
    } catch {
      // Storage is blocked or full.
    }
  }
}
