import type { Chart, TooltipItem } from 'chart.js';
import type { Palette } from '../ui/palette.js';
import { wrapped } from '../ui/wrap.js';

const FONT_PIXELS = 13;
const LINE_PIXELS = 1.2 * FONT_PIXELS + 2;
const PADDING = 8;

// The padding, the caret and a marker.
const FRAME_PIXELS = 2 * PADDING + 28;

type Item = Pick<TooltipItem<'bar'>, 'chart' | 'datasetIndex' | 'dataIndex'>;

interface Contents {
  title?: (index: number) => string;
  /** What to say of one dataset at one index. `isBrief` when the canvas has no room for all of it. */
  label: (dataset: number, index: number, isBrief: boolean) => string[];
  hasMarkers: boolean;
}

/** Options for a tooltip that stays inside its canvas, which cuts off whatever does not. */
export function tooltipOf({ title, label, hasMarkers }: Contents, palette: Palette) {
  const font = { family: palette.font, size: FONT_PIXELS };
  const fitted = ({ ctx, width }: Chart, lines: string[], weight = 'normal'): string[] => {
    ctx.save();
    ctx.font = `${weight} ${FONT_PIXELS}px ${palette.font}`;
    const all = lines.flatMap((line) => wrapped(ctx, line, width - FRAME_PIXELS));
    ctx.restore();
    return all;
  };
  const linesOf = ({ chart, datasetIndex, dataIndex }: Item): string[] => {
    const inFull = chart.data.datasets.map((_, dataset) =>
      fitted(chart, label(dataset, dataIndex, false)),
    );
    return inFull.flat().length * LINE_PIXELS + 2 * PADDING <= chart.height
      ? (inFull[datasetIndex] ?? [])
      : fitted(chart, label(datasetIndex, dataIndex, true));
  };
  return {
    displayColors: hasMarkers,
    usePointStyle: true,
    boxPadding: 4,
    padding: PADDING,
    titleFont: font,
    bodyFont: font,
    filter: ({ datasetIndex, dataIndex }: Item) => label(datasetIndex, dataIndex, true).length > 0,
    callbacks: {
      title: ([first]: Item[]) =>
        title && first ? fitted(first.chart, [title(first.dataIndex)], 'bold') : [],
      label: linesOf,
    },
  };
}
