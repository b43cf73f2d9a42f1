import { shortened } from '../../i18n/text.js';
import type { Words } from '../../i18n/words.js';
import type { Note } from '../api/types.js';
import type { LiveRoll } from '../workers/live-answer.js';

// Caps the search, so that a huge text with many labels stays quick.
const MOST_LABELS = 100;

/**
 * Warns when trailing words were taken as a label without a `[` or `#`, since they may have been
 * meant as a rule.
 */
export function warnOfBareLabel(answer: LiveRoll['answer'], { rolls }: Words): string | undefined {
  if (!answer?.result.label) return undefined;
  const {
    text,
    result: { label },
  } = answer;
  const isMarked = (part: string): boolean =>
    /[[［【#＃]$/.test(text.slice(0, Math.max(0, text.lastIndexOf(part))).trimEnd());
  return label.split(', ', MOST_LABELS).every(isMarked)
    ? undefined
    : rolls.bareLabel(shortened(label));
}

/** A roll's notes, with the bare-label warning first unless the engine has given its own. */
export function shownNotes(answer: LiveRoll['answer'], words: Words): Note[] {
  const notes = answer?.result.notes ?? [];
  const message = warnOfBareLabel(answer, words);
  return message === undefined || notes.some(({ code }) => code === 'unapplied-words')
    ? notes
    : [{ code: 'bare-label', message }, ...notes];
}
