import { html, type TemplateResult } from 'lit';

const PATHS = {
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  close: 'M6 6l12 12M18 6L6 18',
  left: 'M15 6l-6 6 6 6',
  right: 'M9 6l6 6-6 6',
  first: 'M17 6l-6 6 6 6M7 6v12',
  last: 'M7 6l6 6-6 6M17 6v12',
  play: 'M8 5l11 7-11 7z',
  pause: 'M8 5v14M16 5v14',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  check: 'M5 13l4 4 10-10',
  link: 'M9 15l6-6M11 6l1-1a4.5 4.5 0 0 1 7 7l-1 1M13 18l-1 1a4.5 4.5 0 0 1-7-7l1-1',
  moon: 'M20 14A8 8 0 1 1 10 4a7 7 0 0 0 10 10z',
  sun: 'M8 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1 1M18 18l1 1M5 19l1-1M18 6l1-1',
};

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${PATHS[name]} />
  </svg>`;
}

interface ButtonOptions {
  enabled?: boolean;
  quiet?: boolean;
}

/** A disabled one uses `aria-disabled`, so that it keeps the keyboard's focus. */
export function iconButton(
  name: IconName,
  label: string,
  onClick: () => void,
  { enabled = true, quiet = false }: ButtonOptions = {},
): TemplateResult {
  return html`<button
    class=${quiet ? 'icon quiet' : 'icon'}
    aria-label=${label}
    title=${label}
    aria-disabled=${!enabled}
    @click=${() => {
      if (enabled) onClick();
    }}
  >
    ${icon(name)}
  </button>`;
}
