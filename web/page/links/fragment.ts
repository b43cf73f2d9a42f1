/** One `key=value` of a link, with its place in the fragment. */
export interface FragmentField {
  key: string;
  value: string;
  start: number;
  end: number;
}

export type LinkPair = [key: string, value: string];

export interface LinkProblem {
  is: 'cutShort' | 'badEscape' | 'badValue' | 'tooManyRolls';
  key: string;
  text: string;
  start: number;
  end: number;
}

/** A link's fields, and what has been found wrong with them so far. */
export class Fragment {
  readonly fields: FragmentField[] = [];
  readonly problems: LinkProblem[] = [];

  /** Not URLSearchParams, for which `+` is a space: people write `#roll=3d6+2` by hand. */
  constructor(readonly text: string) {
    for (const { 0: whole, 1: key = '', 2: value = '', index: start } of text.matchAll(
      /([^&=]+)(?:=([^&]*))?/g,
    )) {
      const field = { key: key.toLowerCase(), value, start, end: start + whole.length };
      this.fields.push(field);
    }
  }

  has(key: string): boolean {
    return this.fields.some((field) => field.key === key);
  }

  /** Every field with this key. A value that cannot be decoded is reported, and kept as written. */
  all(key: string): FragmentField[] {
    return this.fields
      .filter((field) => field.key === key)
      .map((field) => ({ ...field, value: this.decode(field) }));
  }

  /** The last value of a key as `parse` reads it; a value that it refuses is reported. */
  read<Value>(key: string, parse: (value: string) => Value | undefined): Value | undefined {
    const field = this.all(key).at(-1);
    const value = field && parse(field.value);
    if (field && value === undefined) this.report('badValue', field);
    return value;
  }

  choice<Choice extends string>(key: string, choices: readonly Choice[]): Choice | undefined {
    return this.read(key, (value) =>
      choices.find((choice) => choice.toLowerCase() === value.trim().toLowerCase()),
    );
  }

  report(is: LinkProblem['is'], { key, start, end }: Omit<FragmentField, 'value'>): void {
    this.problems.push({ is, key, text: this.text, start, end });
  }

  private decode(field: FragmentField): string {
    // In a link written by hand, the `%` of `d%` is not escaped.
    const escaped = field.value.replace(/([dw])%(?![\da-f])/gi, '$1%25');
    return escaped.replace(/(?:%[\da-f]{0,2})+/gi, (run) => {
      try {
        return decodeURIComponent(run);
      } catch {
        const start = field.end - field.value.length + field.value.indexOf(run);
        this.report('badEscape', { key: field.key, start, end: start + run.length });
        return run;
      }
    });
  }
}

function encode(value: string): string {
  const wellFormed = value.replace(/\p{Cs}/gu, '\uFFFD');
  // Brackets, quotes and a final stop would end the link early in Markdown and in chat programs.
  return encodeURIComponent(wellFormed)
    .replace(/[!'()*]|\.$/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`)
    .replace(/%2B/g, '+');
}

/** The pairs that have a value. */
export function definedPairs(
  pairs: [key: string, value: string | false | undefined][],
): LinkPair[] {
  return pairs.filter((pair): pair is LinkPair => typeof pair[1] === 'string');
}

export function writeFragment(pairs: LinkPair[]): string {
  return pairs.map(([key, value]) => `${key}=${encode(value)}`).join('&');
}
