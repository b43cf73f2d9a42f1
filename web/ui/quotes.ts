// A mark straight after a digit is one of inches, as in the label of `d6 # 6" move`.
const QUOTED = /(\d["＂]+)|["＂“][^"＂”]*(["＂”]|$)|「[^」]*(」|$)/g;

/**
 * A roll with `"` in place of every character of its quoted texts, so that none is taken for code.
 * Positions stay the same. `isBeingTyped` counts a last text that has no closing mark yet.
 */
export function maskQuotes(roll: string, isBeingTyped = false): string {
  return roll.replace(QUOTED, (text, inches?: string, mark?: string, corner?: string) =>
    !inches && (isBeingTyped || (mark ?? corner)) ? '"'.repeat(text.length) : text,
  );
}
