import { css } from 'lit';

/** Styles for ordinary HTML elements, shared by every component. */
export const controls = css`
  *,
  *::before,
  *::after {
    box-sizing: border-box;
  }
  :host {
    display: block;
    min-width: 0;
  }
  [hidden] {
    display: none !important;
  }
  h1,
  h2,
  h3,
  p,
  dl,
  dd,
  ul,
  ol,
  figure {
    margin: 0;
    padding: 0;
  }
  h2 {
    font-size: 1em;
    font-weight: 650;
  }
  a {
    color: var(--accent);
  }
  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }

  button,
  input,
  select,
  textarea {
    min-height: 36px;
    margin: 0;
    border: 1px solid var(--outline);
    border-radius: 8px;
    background: var(--surface);
    color: var(--text);
    font: inherit;
  }
  input,
  select,
  textarea {
    min-width: 0;
    padding: 4px 10px;
    font-size: 16px;
  }
  input::placeholder {
    color: var(--muted);
    opacity: 1;
  }
  input:focus-visible,
  select:focus-visible {
    outline-offset: -1px;
  }
  input[aria-invalid='true'] {
    border-color: var(--danger);
    outline-color: var(--danger);
  }
  button {
    display: inline-flex;
    gap: 6px;
    align-items: center;
    justify-content: center;
    padding: 4px 12px;
    border-color: var(--line);
    font-size: 14px;
    font-weight: 550;
    cursor: pointer;
    touch-action: manipulation;
  }
  button:hover {
    background: var(--sunken);
  }
  button:disabled,
  button[aria-disabled='true'] {
    background: none;
    opacity: 0.45;
    cursor: default;
  }
  button[aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-wash);
    color: var(--accent);
  }
  button.primary {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
  button.quiet {
    padding-inline: 8px;
    border-color: transparent;
    background: none;
    color: var(--accent);
  }
  button.quiet:hover {
    background: var(--accent-wash);
  }
  button.unsaved {
    margin-inline-start: -8px;
    font-size: 13px;
    font-weight: 400;
    text-align: start;
  }
  button.icon {
    flex: none;
    width: 36px;
    padding: 0;
  }
  button.icon.quiet {
    color: var(--muted);
  }
  svg.icon {
    flex: none;
    width: 18px;
    height: 18px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  summary {
    padding: 2px 0;
    color: var(--accent);
    font-size: 14px;
    cursor: pointer;
  }
  progress {
    flex: 1;
    min-width: 0;
    accent-color: var(--accent);
  }

  .progress {
    margin-top: 8px;
  }

  .segments {
    display: inline-flex;
    gap: 2px;
    padding: 2px;
    border-radius: 10px;
    background: var(--sunken);
  }
  .segments button {
    min-height: 32px;
    border-color: transparent;
    background: none;
    color: var(--muted);
  }
  .segments button[aria-pressed='true'] {
    border-color: var(--outline);
    background: var(--surface);
    color: var(--text);
  }

  .card {
    min-width: 0;
    padding: 20px;
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--surface);
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    align-items: center;
  }
  .row.apart {
    justify-content: space-between;
  }
  .row.pager {
    gap: 2px;
  }
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    align-content: start;
  }
  .label {
    color: var(--muted);
    font-size: 13px;
    font-weight: 600;
  }
  .small {
    color: var(--muted);
    font-size: 13px;
  }
  .roll {
    overflow: hidden;
    font-family: var(--mono);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .roll.whole {
    min-width: 0;
    overflow-wrap: break-word;
    white-space: normal;
  }
  .badge {
    padding: 2px 10px;
    border-radius: 99px;
    background: var(--notice-wash);
    color: var(--notice);
    font-size: 13px;
    font-weight: 600;
    white-space: nowrap;
  }
  .badge.good {
    background: var(--good-wash);
    color: var(--good);
  }
  @media (hover: none), (max-width: 520px) {
    .for-mouse {
      display: none;
    }
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }

  .problem,
  .notice {
    display: grid;
    gap: 4px;
    justify-items: start;
    margin-top: 8px;
    padding: 10px 12px;
    border-radius: 8px;
    background: var(--notice-wash);
    font-size: 14px;
    overflow-wrap: anywhere;
  }
  .problem {
    background: var(--danger-wash);
  }
  .problem strong {
    color: var(--danger);
    font-weight: 600;
  }
  .problem code {
    font-family: var(--mono);
    font-size: 15px;
    white-space: pre-wrap;
  }
  .problem mark {
    background: none;
    color: var(--danger);
    font-weight: 700;
    text-decoration: underline wavy;
    text-decoration-skip-ink: none;
    text-underline-offset: 4px;
  }

  .table {
    overflow-x: auto;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 14px;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 5px 10px;
    border-bottom: 1px solid var(--line);
    text-align: end;
    white-space: nowrap;
  }
  @media (max-width: 520px) {
    table {
      font-size: 13px;
    }
    th,
    td {
      padding-inline: 5px;
    }
    /* Each row takes two lines. The table says which cells go where. */
    .two-lines tr {
      display: grid;
      border-bottom: 1px solid var(--line);
    }
    .two-lines tr > * {
      border: none;
      overflow-wrap: anywhere;
      white-space: normal;
    }
  }

  dialog {
    width: min(480px, calc(100vw - 32px));
    padding: 20px;
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--surface);
    color: var(--text);
    font-size: 16px;
    font-weight: 400;
    text-align: start;
    white-space: normal;
    /* Or the focus could move to a control that lies under Close. */
    scroll-padding-bottom: 80px;
  }
  /* Close stays in view while a long dialog scrolls. The margins undo the dialog's padding. */
  dialog > .stack > form {
    position: sticky;
    z-index: 1;
    bottom: -20px;
    margin: 0 -20px -20px;
    padding: 10px 20px;
    border-top: 1px solid var(--line);
    background: var(--surface);
  }
  dialog::backdrop {
    background: rgb(0 0 0 / 45%);
  }
  textarea {
    width: 100%;
    font-family: var(--mono);
    font-size: 13px;
    resize: vertical;
  }

  @media (max-width: 520px) {
    .card {
      padding: 14px;
    }
  }
`;
