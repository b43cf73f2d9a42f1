import type { Chart, TooltipItem } from 'chart.js';
import { Memo } from '../../ui/memo.js';
import type { Palette } from '../../ui/palette.js';
import { wrapText } from '../../ui/wrap.js';
import { distinctLabels, LABEL_WIDTH } from './labels.js';

const FONT_PIXELS = 13;
const LINE_PIXELS = 1.2 * FONT_PIXELS + 2;
const PADDING = 8;

// The padding, the caret and a marker.
const FRAME_PIXELS = 2 * PADDING + 28;

type Item = Pick<TooltipItem<'bar'>, 'chart' | 'datasetIndex' | 'dataIndex'>;

interface TooltipContents {
  /** The names along the axis, if it has names. The one pointed at is the tooltip's title. */
  named?: { name: string; index?: number }[];
  titleWidth?: number;
  /** The title of an index, for an axis without names. */
  titleAt?: (index: number) => string;
  /** What to say of one dataset at one index. `isBrief` when the canvas has no room for all of it. */
  label: (dataset: number, index: number, isBrief: boolean) => string[];
  hasMarkers: boolean;
}

/** Options for a tooltip that stays inside its canvas, which cuts off whatever does not. */
export function tooltipOf(
  { named, titleWidth = LABEL_WIDTH, titleAt, label, hasMarkers }: TooltipContents,
  palette: Palette,
) {
  const font = { family: palette.font, size: FONT_PIXELS };
  const fitted = ({ ctx, width }: Chart, lines: string[], weight = 'normal'): string[] => {
    ctx.save();
    ctx.font = `${weight} ${FONT_PIXELS}px ${palette.font}`;
    const all = lines.flatMap((line) => wrapText(ctx, line, width - FRAME_PIXELS));
    ctx.restore();
    return all;
  };
  // Chart.js asks for one dataset at a time, and whether there is room depends on all of them.
  const column = new Memo((chart: Chart, index: number): string[][] => {
    const all = (isBrief: boolean): string[][] =>
      chart.data.datasets.map((_, dataset) => fitted(chart, label(dataset, index, isBrief)));
    const inFull = all(false);
    return inFull.flat().length * LINE_PIXELS + 2 * PADDING <= chart.height ? inFull : all(true);
  });
  // Computed on first hover, since most charts are never pointed at.
  const titles = new Memo(distinctLabels);
  const titleOf = ({ chart, dataIndex }: Item): string[] => {
    const title = named ? titles.of(named, titleWidth)[dataIndex] : titleAt?.(dataIndex);
    return title ? fitted(chart, [title], 'bold') : [];
  };
  const linesOf = ({ chart, datasetIndex, dataIndex }: Item): string[] =>
    column.of(chart, dataIndex)[datasetIndex] ?? [];
  return {
    displayColors: hasMarkers,
    usePointStyle: true,
    boxPadding: 4,
    padding: PADDING,
    titleFont: font,
    bodyFont: font,
    filter: (item: Item) => linesOf(item).length > 0,
    callbacks: {
      title: ([first]: Item[]) => (first ? titleOf(first) : []),
      label: linesOf,
    },
  };
}
