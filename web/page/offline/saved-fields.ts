/** A text field's id and contents, or the id of a button to press to reopen a dialog or form. */
export type SavedField = [id: string, text?: string];

// Long enough for the other tabs' code, and the first results, to have arrived.
const TRIES = 50;
const BETWEEN_TRIES_MS = 100;

const isTextField = (
  element: Element | undefined,
): element is HTMLInputElement | HTMLTextAreaElement =>
  element?.matches('input[type=text], pipsum-roll-field textarea') ?? false;

function elementsIn(root: ParentNode): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>('*')].flatMap((element) =>
    element.shadowRoot ? elementsIn(element.shadowRoot) : element,
  );
}

/**
 * Collects every field's text before a reload. The link omits invalid text, searches and quiz
 * answers.
 */
export function saveFields(): SavedField[] {
  const all = elementsIn(document).flatMap((element): SavedField[] => {
    if (element.dataset.openedBy) return [[element.dataset.openedBy]];
    return isTextField(element) ? [[element.id, element.value]] : [];
  });
  // A snippet's preview has the same fields as the page behind it.
  return all.filter(([id], place) => all.findIndex(([other]) => other === id) === place);
}

/** Presses the saved buttons and refills the saved fields, retrying until each has rendered. */
export function restoreFields(wanted: SavedField[], tries = TRIES): void {
  const elements = elementsIn(document);
  const waiting = wanted.filter(([id, text]) => {
    const element = elements.find((one) => one.id === id && one.matches('input, textarea, button'));
    if (text === undefined) element?.click();
    else if (isTextField(element) && element.value !== text)
      Object.assign(element, { value: text }).dispatchEvent(new Event('input'));
    return !element;
  });
  if (waiting.length > 0 && tries > 0)
    setTimeout(() => restoreFields(waiting, tries - 1), BETWEEN_TRIES_MS);
}
