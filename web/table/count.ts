import { css, html, type TemplateResult } from 'lit';
import { formatCount } from '../i18n/numbers.js';
import type { Words } from '../i18n/words.js';
import type { Clipboard } from '../ui/clipboard.js';
import { iconButton } from '../ui/icons.js';

export const countStyles = css`
  .count {
    display: inline-flex;
    gap: 0 6px;
    align-items: center;
  }
  .count .small {
    font-weight: 400;
    white-space: nowrap;
  }
  .count button.icon {
    width: 24px;
    min-height: 24px;
    border-radius: 6px;
  }
  .count svg.icon {
    width: 15px;
    height: 15px;
  }
`;

/** A count in full or, when it is long, shortened beside a button that copies all of it. */
export function renderCount(
  name: string,
  count: bigint,
  clipboard: Clipboard,
  { common }: Words,
): TemplateResult | string {
  const { text, digits } = formatCount(count);
  if (!digits) return text;
  const copy = (): void => void clipboard.copy(name, count.toString());
  return html`<span class="count">
    ${text} <span class="small">${common.digits(digits)}</span>
    ${iconButton(clipboard.justCopied === name ? 'check' : 'copy', common.copyDigits(digits), copy, { quiet: true })}
  </span>`;
}
