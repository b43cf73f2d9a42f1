import { css, html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { formatFigure } from '../../i18n/numbers.js';
import { LONGEST_NAME, shortened } from '../../i18n/text.js';
import type { Words } from '../../i18n/words.js';
import { segments } from '../../ui/segments.js';
import { formatName } from '../data/kinds.js';
import { fullRange, isSameRange, shownRange, unitOf } from '../data/range.js';
import type { ChartSettings, Series } from '../data/settings.js';
import { markerIcon } from '../drawing/markers.js';

/** A column of controls, with the chart in `.stage`. */
export const panelStyles = css`
  .panel {
    display: flex;
    flex-direction: column;
    gap: 12px;
    height: 100%;
  }
  .stage {
    position: relative;
    flex: auto;
    min-height: 120px;
    height: var(--plot-height, 340px);
  }
  .dimmed {
    opacity: 0.35;
  }
  .stage .badge {
    position: absolute;
    top: 40%;
    left: 50%;
    padding: 6px 14px;
    transform: translateX(-50%);
  }
  @media (max-width: 520px) {
    .stage {
      /* The chart goes above its buttons, to fit on the first screen. */
      order: -1;
      height: var(--plot-height, 232px);
    }
  }
  .stage.tall {
    height: var(--plot-height, 380px);
  }
`;

// With more series, the legend takes several lines.
const FEW_SERIES = 3;

export const plotAreaClass = (series: number): string =>
  series > FEW_SERIES ? 'stage tall' : 'stage';

/** A chart of one roll has no legend to name it. */
export const renderName = ({ name, slot }: Series): TemplateResult =>
  html`<p class="name">
    ${markerIcon(slot)}<span class="roll">${shortened(name, LONGEST_NAME)}</span>
  </p>`;

export function outcomeSelect(
  names: string[],
  chosen: string | undefined,
  words: Words,
  onChoose: (name: string | undefined) => void,
): TemplateResult {
  return html`<select
    aria-label=${words.outcomes.outcome}
    @change=${({ target }: Event) => onChoose(names[(target as HTMLSelectElement).selectedIndex])}
  >
    ${names.map((name) => html`<option .selected=${live(name === chosen)}>${shortened(formatName(name, words), LONGEST_NAME)}</option>`)}
  </select>`;
}

/** Which chance is shown, and on what scale. `more` stands beside the scale. */
export function renderViews(
  { view, log }: ChartSettings,
  { chart }: Words,
  onChange: (changes: Partial<ChartSettings>) => void,
  more: unknown = nothing,
): TemplateResult {
  return html`<div class="row apart">
    ${segments(chart.view, chart.views, view, (chosen) => onChange({ view: chosen }))}
    <div class="row">
      <button aria-pressed=${log} @click=${() => onChange({ log: !log })}>${chart.log}</button>
      ${more}
    </div>
  </div>`;
}

/** Sentences on what a chart leaves out, when each of its columns is `width` steps wide. */
export function describeColumns(
  series: Series[],
  { zoom, view }: ChartSettings,
  width: number,
  { chart, throwing }: Words,
): string[] {
  const shown = shownRange(series, zoom);
  const isPartial = !isSameRange(shown, fullRange(series), unitOf(series));
  const hasTally = view === 'exactly' && series.some(({ throws }) => throws);
  return [
    ...(isPartial ? [chart.showing(formatFigure(shown.low), formatFigure(shown.high))] : []),
    ...(width > 1 ? [chart.thinned] : []),
    ...(width > 1 && hasTally ? [throwing.thinned] : []),
  ];
}
