import { css } from 'lit';

/** For the component that holds a `<pipsum-roll-field>`, which has no shadow root of its own. */
export const rollFieldStyles = css`
  pipsum-roll-field {
    display: block;
    min-width: 0;
  }
  .roll-field {
    position: relative;
  }
  /* The mirror has the same text in the same box, so it gives the field its height. */
  .roll-field textarea,
  .roll-field .mirror {
    max-height: calc(var(--most-lines, 12) * 22px + 14px);
    padding: 6px 10px;
    font: 16px/22px var(--mono);
    font-variant-ligatures: none;
    overflow-wrap: break-word;
    white-space: pre-wrap;
    scrollbar-width: none;
  }
  .roll-field textarea {
    position: absolute;
    inset: 0;
    height: 100%;
    resize: none;
  }
  .roll-field textarea::placeholder {
    overflow: hidden;
    color: var(--muted);
    opacity: 1;
    white-space: nowrap;
  }
  .roll-field textarea:focus-visible {
    outline-offset: -1px;
  }
  .roll-field textarea[aria-invalid='true'] {
    border-color: var(--danger);
    outline-color: var(--danger);
  }
  .roll-field .mirror {
    position: relative;
    overflow: hidden;
    border: 1px solid transparent;
    color: transparent;
    forced-color-adjust: none;
    pointer-events: none;
  }
  /* Drawn by CSS, so that a search of the page does not find the text twice. */
  .roll-field .mirror span::before {
    content: attr(data-text);
  }
  /* So that an empty last line counts. */
  .roll-field .mirror::after {
    content: ' ';
  }
  .roll-field .fault::before {
    text-decoration: underline wavy var(--danger);
    text-decoration-skip-ink: none;
    text-underline-offset: 3px;
  }
  .roll-field [role='listbox'] {
    position: absolute;
    z-index: 2;
    inset: calc(100% + 4px) 0 auto;
    max-height: 260px;
    padding: 4px;
    overflow-y: auto;
    border: 1px solid var(--outline);
    border-radius: 8px;
    background: var(--surface);
    box-shadow: 0 6px 18px rgb(0 0 0 / 18%);
  }
  .roll-field [role='option'] {
    padding: 5px 8px;
    border-radius: 5px;
    cursor: pointer;
  }
  .roll-field [role='option']:hover {
    background: var(--sunken);
  }
  .roll-field [role='option'][aria-selected='true'] {
    outline: 1px solid var(--accent);
    background: var(--accent-wash);
  }
  .function-help code {
    color: var(--accent);
    font: 600 13px var(--mono);
  }
  [role='option'] .function-help code {
    display: block;
  }
  pipsum-roll-field > .function-help {
    margin-top: 4px;
  }
`;
