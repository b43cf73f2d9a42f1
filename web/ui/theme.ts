import { css } from 'lit';

export type Scheme = 'light' | 'dark';

/** The colours that every part inherits. The outermost element has these, and `data-scheme`. */
export const theme = css`
  :host {
    color-scheme: light;
    --page: #f5f3ee;
    --surface: #ffffff;
    --sunken: #f3f1ec;
    --text: #1f2328;
    --muted: #5a616b;
    --line: #e2dfd7;
    --outline: #8a8f98;
    --accent: #2f56c9;
    --on-accent: #ffffff;
    --accent-wash: #e9eefc;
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
    font:
      400 16px/1.45 system-ui,
      -apple-system,
      'Segoe UI',
      Roboto,
      'PingFang SC',
      'Microsoft YaHei',
      'Noto Sans CJK SC',
      sans-serif;
  }
  :host([data-scheme='dark']) {
    color-scheme: dark;
    --page: #121419;
    --surface: #1b1e25;
    --sunken: #252932;
    --text: #e9ebef;
    --muted: #a4abb7;
    --line: #313641;
    --outline: #767e8c;
    --accent: #8fabff;
    --on-accent: #10162b;
    --accent-wash: #252f4d;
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
`;
