import { css } from 'lit';

export const SCHEMES = ['light', 'dark'] as const;
export type Scheme = (typeof SCHEMES)[number];

/** What a host page may set, each after `--pipsum-`. */
export const THEME_PROPERTIES = [
  'background',
  'text',
  'muted',
  'line',
  'accent',
  'on-accent',
  'font',
];

/**
 * The colours that every component inherits. The outermost element puts the classes `theme` and
 * `light` or `dark` around its content.
 */
export const theme = css`
  .theme {
    /* Keeps the host page's inherited styles out. */
    all: initial;
    display: block;
    box-sizing: border-box;
    direction: ltr;
    visibility: inherit;
    -webkit-text-size-adjust: 100%;
    color-scheme: light;
    --page: #f5f3ee;
    --surface: var(--pipsum-background, #ffffff);
    --sunken: #f3f1ec;
    --text: var(--pipsum-text, #1f2328);
    --muted: var(--pipsum-muted, #5a616b);
    --line: var(--pipsum-line, #e2dfd7);
    --outline: #8a8f98;
    --accent: var(--pipsum-accent, #2f56c9);
    --on-accent: var(--pipsum-on-accent, #ffffff);
    --accent-wash: #eaeefa;
    --code-keyword: #a22c7c;
    --code-number: #9e4512;
    --danger: #b3261e;
    --danger-wash: #fdeeec;
    --notice: #7a4b00;
    --notice-wash: #fdf3dc;
    --good: #17663a;
    --good-wash: #e3f4e9;
    --series-0: var(--accent);
    --series-1: #c8500a;
    --series-2: #0b7f62;
    --series-3: #b02d86;
    --series-4: #6b4bc4;
    --series-5: #8a6d00;
    --mono:
      ui-monospace, 'SF Mono', 'Cascadia Mono', Menlo, Consolas, 'DejaVu Sans Mono', monospace;
    color: var(--text);
    font: 400 16px/1.45
      var(
        --pipsum-font,
        system-ui,
        -apple-system,
        'Segoe UI',
        Roboto,
        'PingFang SC',
        'Microsoft YaHei',
        'Noto Sans CJK SC',
        sans-serif
      );
  }
  .theme.dark {
    color-scheme: dark;
    --page: #121419;
    --surface: var(--pipsum-background, #1b1e25);
    --sunken: #252932;
    --text: var(--pipsum-text, #e9ebef);
    --muted: var(--pipsum-muted, #a4abb7);
    --line: var(--pipsum-line, #313641);
    --outline: #767e8c;
    --accent: var(--pipsum-accent, #8fabff);
    --on-accent: var(--pipsum-on-accent, #10162b);
    --accent-wash: #272c3b;
    --code-keyword: #f498d3;
    --code-number: #fab681;
    --danger: #ffa49b;
    --danger-wash: #3b2223;
    --notice: #f2c977;
    --notice-wash: #362d19;
    --good: #86dba6;
    --good-wash: #1b3327;
    --series-1: #ffa45c;
    --series-2: #4fd1ac;
    --series-3: #f58fd0;
    --series-4: #c2a8ff;
    --series-5: #e3cf57;
  }
  /* Where the browser can, it follows the colours that a host sets. */
  @supports (color: color-mix(in srgb, red, red)) {
    .theme,
    .theme.dark {
      --accent-wash: color-mix(in srgb, var(--accent) 10%, var(--surface));
    }
  }
`;
