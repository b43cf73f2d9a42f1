const PAGE_STEP = 10;

/**
 * Where a key moves a cursor among `count` places, in rows of `across`; nothing for any other key.
 * A key that it uses is kept from scrolling the page.
 */
export function movedCursor(
  event: KeyboardEvent,
  from: number | undefined,
  count: number,
  across?: number,
): number | undefined {
  const last = count - 1;
  const by = (step: number): number => {
    if (from === undefined) return step > 0 ? 0 : last;
    return from + step < 0 || from + step > last ? from : from + step;
  };
  const targets: Record<string, number | undefined> = {
    ArrowRight: by(1),
    ArrowLeft: by(-1),
    ArrowDown: across && by(across),
    ArrowUp: across && by(-across),
    PageDown: Math.min(last, (from ?? 0) + PAGE_STEP * (across ?? 1)),
    PageUp: Math.max(0, (from ?? 0) - PAGE_STEP * (across ?? 1)),
    Home: 0,
    End: last,
  };
  const target = event.altKey || event.metaKey ? undefined : targets[event.key];
  if (target !== undefined) event.preventDefault();
  return target;
}
