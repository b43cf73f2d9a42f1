import { isLocale, type Locale, LOCALES } from '../../i18n/locale.js';
import { argumentError } from './dice-error.js';
import type { Options } from './types.js';
import { type EngineSettings, PRECISIONS } from './wasm-engine.js';

const DEFAULT_TIME_LIMIT_MS = 10_000;

// Not part of the API: the benchmark and the tests use it to turn the fast methods off.
const PLAIN_METHODS = Symbol.for('pipsum.plainMethods');

// Callers in plain JavaScript can pass anything, and Embind would coerce it in silence.

export function checkOptions(options: Options | undefined): EngineSettings & { locale: Locale } {
  const {
    precision = 'auto',
    timeLimit = DEFAULT_TIME_LIMIT_MS,
    explodeDepth,
    locale = 'en',
  } = options ?? {};
  if (!isLocale(locale)) throw argumentError('bad-option', ['locale', LOCALES.join(' | ')], 'en');
  const check = (isValid: boolean, name: string, wanted: string): void => {
    if (!isValid) throw argumentError('bad-option', [name, wanted], locale);
  };
  check(typeof (options ?? {}) === 'object', 'options', '{ … }');
  check(PRECISIONS.includes(precision), 'precision', PRECISIONS.join(' | '));
  check(typeof timeLimit === 'number' && timeLimit > 0, 'timeLimit', '> 0');
  check(
    explodeDepth === undefined || (Number.isSafeInteger(explodeDepth) && explodeDepth >= 0),
    'explodeDepth',
    '0, 1, 2, …',
  );
  const plainMethods = PLAIN_METHODS in (options ?? {});
  return { precision, timeLimit, explodeDepth, plainMethods, locale, onProgress: () => undefined };
}

/**
 * Checks that `value` is whole. Any negative one becomes -1, which fits the engine's integer type
 * and which the engine then refuses.
 */
export function checkWhole(
  value: number,
  ifFractional: 'fractional-count' | 'fractional-faces',
  locale: Locale,
): number {
  if (!Number.isInteger(value)) throw argumentError(ifFractional, [], locale);
  if (value > Number.MAX_SAFE_INTEGER) {
    throw argumentError('number-too-large', [Number.MAX_SAFE_INTEGER], locale, 'limit');
  }
  return Math.max(value, -1);
}

export function checkText(text: string, locale: Locale): void {
  if (typeof text !== 'string') throw argumentError('not-text', [], locale);
}
