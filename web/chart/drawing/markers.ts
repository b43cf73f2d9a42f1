import type { PointStyle } from 'chart.js';
import { html, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { Palette } from '../../ui/palette.js';

/** Each of the twelve differs from the others in shape or fill, as well as in colour and dashes. */
export const MOST_SERIES = 12;

const COLOURS = 6;

const SHAPES = [
  { style: 'circle', rotation: 0, path: 'M2 8a6 6 0 1 0 12 0A6 6 0 1 0 2 8' },
  { style: 'rect', rotation: 0, path: 'M3 3h10v10H3z' },
  { style: 'triangle', rotation: 0, path: 'M8 2l6 11H2z' },
  { style: 'rectRot', rotation: 0, path: 'M8 1.5L14.5 8 8 14.5 1.5 8z' },
  { style: 'triangle', rotation: 180, path: 'M8 14L2 3h12z' },
  { style: 'triangle', rotation: 90, path: 'M14 8L3 14V2z' },
] as const;

const DASHES = [[], [7, 4], [2, 3], [10, 3, 2, 3]];

export interface Marker {
  style: PointStyle;
  rotation: number;
  path: string;
  filled: boolean;
  dashes: number[];
  /** The name of a CSS custom property. */
  colour: string;
}

export function markerFor(slot: number): Marker {
  const filled = slot < SHAPES.length;
  return {
    ...(SHAPES[(slot + (filled ? 0 : 1)) % SHAPES.length] ?? SHAPES[0]),
    filled,
    dashes: DASHES[slot % DASHES.length] ?? [],
    colour: `--series-${slot % COLOURS}`,
  };
}

export function lineStyleOf(slot: number, palette: Palette) {
  const { colour, dashes, filled, style, rotation } = markerFor(slot);
  return {
    borderColor: palette.colour(colour),
    borderWidth: 1.75,
    borderDash: dashes,
    backgroundColor: palette.colour(filled ? colour : '--surface'),
    pointStyle: style,
    pointRotation: rotation,
    pointHoverRadius: 6,
    pointBorderWidth: 1.5,
    clip: 8,
  };
}

/** The chart's marker, to stand beside a roll's text. */
export function markerIcon(slot: number): TemplateResult {
  const { path, filled, colour } = markerFor(slot);
  const style = styleMap({ flex: 'none', color: `var(${colour})` });
  return html`<svg width="16" height="16" aria-hidden="true" style=${style}>
    <path
      d=${path}
      stroke="currentColor"
      stroke-width="2"
      stroke-linejoin="round"
      fill=${filled ? 'currentColor' : 'none'}
    />
  </svg>`;
}
