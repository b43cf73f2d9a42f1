import { toHalfWidth } from '../../i18n/typed-number.js';
import { isOutputTooLong, MOST_DICE, MOST_FACES } from '../chapter/state.js';

/** A place in the pasted text. */
export interface Span {
  start: number;
  end: number;
}

/** `digits` × 10^`exponent`. The last digit given is worth 10^`exponent`. */
export interface Decimal {
  digits: bigint;
  exponent: number;
}

export interface PrintedNumber extends Span {
  /** As it was printed. */
  text: string;
  /** The text between the number before and this one. */
  gap: string;
  line: number;
  /** Where the outermost bracket around it opens, or -1. */
  list: number;
  /** The nearest double; it alone stands for NaN and the infinities. */
  rough: number;
  /** Before any percent sign or denominator is applied. */
  value?: Decimal;
  denominator?: Decimal;
  form: 'whole' | 'decimal' | 'exponent' | 'fraction' | 'word';
  isPercent: boolean;
}

export type Commas = 'separate' | 'thousands' | 'decimals';

/** Text that cannot be read without guessing. */
export interface Unreadable extends Partial<Span> {
  problem:
    | 'tooLong'
    | 'noNumbers'
    | 'oneNumber'
    | 'badNumber'
    | 'elided'
    | 'severalLists'
    | 'repeatedTotal'
    | 'unevenLine'
    | 'tooManyDice';
}

// The counts of the lesson's largest dice have 2,000 digits.
const MOST_DIGITS = 5000;

// A total and a value for each total of the lesson's largest dice.
const MOST_NUMBERS = 2 * (MOST_DICE * MOST_FACES + 1);

const DIGITS: Record<Commas, string> = {
  separate: String.raw`(?<=")[1-9]\d{0,2}(?:,\d{3})+(?=")|\d+\.?\d*|\.\d+`,
  thousands: String.raw`\d+(?:,\d{3})*\.?\d*|\.\d+`,
  decimals: String.raw`\d+(?:\.\d{3})*(?:,\d+)?`,
};

// Names such as `float64` and `2d6`, and a log's dates, are matched only to pass over their digits.
const PASSED_OVER = String.raw`\d+d\d+|[a-z_]\w*|\d{4}-\d\d-\d\d(?:[ t]\d\d:\d\d[\d:.]*)?`;

const patternFor = (commas: Commas): RegExp =>
  new RegExp(
    String.raw`(?<sign>(?<![\d%)\]-])-)?(?:` +
      String.raw`(?<word>∞|(?:nan|inf|infinity|none|null|undefined)\b)|${PASSED_OVER}|` +
      String.raw`(?<digits>${DIGITS[commas]})` +
      String.raw`(?:(?:e| ?[×x*] ?10(?:\^|\*\*))(?<exponent>[+-]?\d+)| ?× ?10(?<raised>⁻?[⁰¹²³⁴-⁹]+))?` +
      String.raw`(?<percent> ?%)?)`,
    'gi',
  );

/** Whether these could be a table's totals: whole, all different, and mostly one apart. */
export function looksLikeTotals(values: number[]): boolean {
  if (values.length < 2 || !values.every((value) => Number.isSafeInteger(value) && value >= 0))
    return false;
  const all = new Set(values);
  const followed = values.filter((value) => all.has(value + 1)).length;
  return all.size === values.length && 3 * followed >= 2 * (values.length - 1);
}

/**
 * What a comma between two digits means: it separates numbers in "1,3,6" and "7,6", but not in
 * "4,332" or "0,0278".
 */
function commasIn(text: string): Commas {
  const runs = (text.match(/[\d.,]+%?/g) ?? []).filter((run) => /\d,\d/.test(run));
  if (runs.length === 0) return 'separate';
  if (runs.every((run) => /^[1-9]\d{0,2}(,\d{3})+(\.\d*)?,?$/.test(run))) return 'thousands';
  const areDecimals =
    runs.every((run) => /^\d+,\d+[%,]?$/.test(run)) &&
    !/\d\.\d/.test(text.replace(/\b[1-9]\d{0,2}(\.\d{3})+\b/g, '')) &&
    !looksLikeTotals(runs.map((run) => parseInt(run)));
  return areDecimals ? 'decimals' : 'separate';
}

type Groups = Partial<Record<string, string>>;

function valueOf(
  { sign = '', word, digits = '', exponent, raised }: Groups,
  commas: Commas,
): Pick<PrintedNumber, 'rough' | 'value' | 'form'> | undefined {
  if (word) return { form: 'word', rough: /^[i∞]/i.test(word) ? Number(`${sign}Infinity`) : NaN };
  const [thousands, point] = commas === 'decimals' ? [/\./g, ','] : [/,/g, '.'];
  const [whole = '', decimals = ''] = digits.replace(thousands, '').split(point);
  const power = Number(exponent ?? (raised ? toHalfWidth(raised.normalize('NFKC')) : 0));
  if (digits.length > MOST_DIGITS || Math.abs(power) > MOST_DIGITS) return undefined;
  return {
    form: (exponent ?? raised) ? 'exponent' : decimals ? 'decimal' : 'whole',
    rough: Number(`${sign}${whole}.${decimals}0e${power}`),
    value: { digits: BigInt(sign + whole + decimals), exponent: power - decimals.length },
  };
}

const isSlash = (number: PrintedNumber | undefined): boolean => number?.gap.trim() === '/';

/** Joins "1/36", "1 out of 36" and Python's "Fraction(1, 36)". In "1/3/6" the slashes only separate. */
function withFractions(numbers: PrintedNumber[], text: string): PrintedNumber[] {
  const joined: PrintedNumber[] = [];
  numbers.forEach((number, index) => {
    const top = joined.at(-1);
    const isDenominator =
      top?.value &&
      !top.denominator &&
      top.line === number.line &&
      (number.value?.digits ?? 0n) > 0n &&
      ((isSlash(number) && !isSlash(top) && !isSlash(numbers[index + 1])) ||
        /^ +(out )?of +$/i.test(number.gap) ||
        (top.gap.endsWith('Fraction(') && number.gap.trim() === ','));
    if (!isDenominator) {
      joined.push(number);
      return;
    }
    joined[joined.length - 1] = {
      ...top,
      end: number.end,
      text: `${text.slice(top.start, top.end)}/${number.text}`,
      form: 'fraction',
      denominator: number.value,
      rough: top.rough / number.rough,
    };
  });
  return joined;
}

export interface PrintedNumbers {
  numbers: PrintedNumber[];
  commas: Commas;
}

/** Every number in some text, in order. Nothing else in it is ever interpreted. */
export function readNumbers(pasted: string): PrintedNumbers | Unreadable {
  if (isOutputTooLong(pasted)) return { problem: 'tooLong' };
  const text = toHalfWidth(pasted);
  const commas = commasIn(text);
  const numbers: PrintedNumber[] = [];
  let [end, line, depth, list] = [0, 0, 0, -1];
  for (const { 0: whole, index: start, groups = {} } of text.matchAll(patternFor(commas))) {
    if (!groups.digits && !groups.word) continue;
    const gap = text.slice(end, start);
    for (let at = end; at < start; at++) {
      if ('[{('.includes(text.charAt(at)) && depth++ === 0) list = at;
      if (']})'.includes(text.charAt(at)) && depth > 0) depth--;
    }
    line += Number(/[\n\r\u0085\u2028]/.test(pasted.slice(end, start)));
    end = start + whole.length;
    const read = valueOf(groups, commas);
    if (!read || /^\.\d/.test(text.slice(end, end + 2)))
      return { problem: 'badNumber', start, end };
    if (numbers.length === MOST_NUMBERS) return { problem: 'tooManyDice' };
    const isPercent = groups.percent !== undefined;
    numbers.push({
      form: read.form,
      rough: read.rough,
      value: read.value,
      text: whole,
      gap,
      start,
      end,
      line,
      list: depth > 0 ? list : -1,
      isPercent,
    });
  }
  return { numbers: withFractions(numbers, text), commas };
}
