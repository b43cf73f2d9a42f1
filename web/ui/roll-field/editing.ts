/** Replaces part of a field's text as typing would, so that Undo takes it back. */
export function typeInto(
  field: HTMLTextAreaElement,
  start: number,
  end: number,
  text: string,
): void {
  field.setSelectionRange(start, end);
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else keeps the undo history
  if (document.execCommand('insertText', false, text)) return;
  field.setRangeText(text, start, end, 'end');
  field.dispatchEvent(new Event('input'));
}

/**
 * Whether Enter alone starts a new line. People press it after `3d6` out of habit, and phones have
 * no Shift+Enter, so it does where the roll plainly goes on.
 */
export function entersNewLine(text: string, caret: number): boolean {
  return text.includes('\n') || /[,，]$/.test(text.slice(0, caret).trimEnd());
}

/** One line without the line ends that a spreadsheet or a chat copies with it; nothing for other text. */
export function pastedLine(pasted: string): string | undefined {
  const line = pasted.trim();
  return line !== '' && /[\r\n]/.test(pasted) && !/[\r\n]/.test(line) ? line : undefined;
}
