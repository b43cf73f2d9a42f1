/** `text` in lines of at most `width` pixels in the context's font, since a canvas does not wrap. */
export function wrapText(context: CanvasRenderingContext2D, text: string, width: number): string[] {
  const lines = [''];
  // Chinese may break after any character, and so may a word that no line would hold.
  for (const piece of text.match(/[^\s\p{sc=Han}]{1,28}\s*|\p{sc=Han}\p{P}*\s*/gu) ?? []) {
    const line = lines.pop() ?? '';
    if (line && context.measureText(line + piece).width > width) lines.push(line, piece);
    else lines.push(line + piece);
  }
  return lines;
}
