import type { Chart } from 'chart.js';
import { max, min } from 'd3-array';
import type { Result } from '../../engine/results/result.js';
import type { SweepMember, SweepResult } from '../../engine/results/sweep-result.js';
import { formatFigure } from '../../i18n/numbers.js';
import { PICTURE_WORDS } from '../../i18n/picture-words.js';
import type { Words } from '../../i18n/words.js';
import { Paging, placeIn } from '../../table/grids/places.js';
import { rangeGrid, rangeNamesOf } from '../../table/grids/sweep-grids.js';
import type { Palette } from '../../ui/palette.js';
import { remarksOnPair } from '../data/joint-sides.js';
import type { Series } from '../data/settings.js';
import { figureOf, type SweepFigure } from '../data/sweep-figure.js';
import { heightAxis, linearHeights, totalsAxis } from '../drawing/axes.js';
import { distinctLabels } from '../drawing/labels.js';
import { legendLabelWidth, legendOf } from '../drawing/legend.js';
import { lineStyleOf, markerFor } from '../drawing/markers.js';
import { heatMap } from './heat-map.js';
import { type Drawing, type Picture, pixelAt } from './picture.js';
import { Stacks } from './stacks.js';

const PIXELS_PER_MARKER = 18;
const HEIGHT = 300;

type Line = Series & { members: Result[] };

/** The parts of a drawing against one range. */
type Parts = Pick<Drawing, 'datasets' | 'linesAt' | 'paint'> & {
  y: object;
  legend: ReturnType<typeof legendOf>;
};

const spreadOf = ({ mean, standardDeviation }: Result): [number, number] => [
  mean - standardDeviation,
  mean + standardDeviation,
];

function paintSpread(chart: Chart, { members, slot }: Line, palette: Palette): void {
  const { ctx } = chart;
  const edge = (side: 0 | 1) =>
    members.map((member, x) => pixelAt(chart, x, spreadOf(member)[side]));
  ctx.beginPath();
  for (const [x, y] of [...edge(0), ...edge(1).reverse()]) ctx.lineTo(x, y);
  ctx.globalAlpha = 0.16;
  ctx.fillStyle = ctx.strokeStyle = palette.colour(markerFor(slot).colour);
  ctx.fill();
  // A single member has no area.
  ctx.lineWidth = 24;
  if (members.length === 1) ctx.stroke();
}

function linesOf(
  lines: Line[],
  figure: SweepFigure,
  pixels: number,
  palette: Palette,
  words: Words,
): Parts {
  const values = lines.map(({ members }) => members.map(figure.valueOf));
  const heights =
    figure.kind === 'chance'
      ? linearHeights(
          values.flat().flatMap((log10) => log10 ?? []),
          palette,
        )
      : undefined;
  const hasSpread = figure.kind === 'mean';
  const reach = hasSpread ? lines.flatMap(({ members }) => members.flatMap(spreadOf)) : [];
  const labels = distinctLabels(lines, legendLabelWidth(lines.length, pixels));
  const isComparison = lines.length > 1;
  const band = palette.tint(
    palette.colour(isComparison ? '--outline' : markerFor(lines[0]?.slot ?? 0).colour),
    0.25,
  );
  const key = {
    text: words.outputs.spread,
    pointStyle: 'rect',
    fillStyle: band,
    strokeStyle: band,
  } as const;
  return {
    datasets: lines.map(({ slot, members }, line) => ({
      type: 'line',
      label: labels[line],
      data: (values[line] ?? []).map((value, x) => ({
        x,
        y: value === undefined ? null : (heights?.of(value) ?? value),
      })),
      ...lineStyleOf(slot, palette),
      pointRadius: members.map((_, x) =>
        (x + slot) % Math.ceil((members.length * PIXELS_PER_MARKER) / pixels) === 0 ? 4.5 : 0,
      ),
    })),
    y: heights?.axis ?? {
      ...heightAxis(palette, formatFigure),
      beginAtZero: false,
      suggestedMin: min(reach),
      suggestedMax: max(reach),
    },
    legend: legendOf(isComparison ? lines.length : 0, palette, hasSpread ? [key] : []),
    linesAt(line, x) {
      const member = lines[line]?.members[x];
      if (!member) return [];
      const texts = [
        `${figure.title}: ${figure.textOf(member)}`,
        ...(hasSpread
          ? [`${words.figures.standardDeviation}: ${formatFigure(member.standardDeviation)}`]
          : []),
      ];
      return isComparison ? [[labels[line], ...texts].join(' · ')] : texts;
    },
    paint(chart) {
      if (hasSpread) for (const line of lines) paintSpread(chart, line, palette);
    },
  };
}

function stacksOf(
  members: SweepMember[],
  names: string[],
  pixels: number,
  palette: Palette,
  words: Words,
): Parts {
  const stacks = new Stacks(
    members.map(({ distribution }) => distribution),
    names,
    false,
    palette,
    words,
  );
  const { axis, legend, linesAt, paint } = stacks;
  return { datasets: stacks.datasets(pixels), y: axis, legend, linesAt, paint };
}

/**
 * A line, stacked bars or a grid. Requires: `series` starts with `first`, and any others have its one
 * range and its figure.
 */
export function sweepPicture(
  series: Series[],
  first: Series,
  sweep: SweepResult,
  words: Words,
): Picture {
  const { outcomes, withSpread } = PICTURE_WORDS[words.locale];
  const { outputs, names, ranges } = sweep;
  const place = placeIn('picture', sweep);
  const remarks = series.flatMap((one) => remarksOnPair(one, words));
  const grid = rangeGrid(first, sweep, words);
  if (grid) {
    const [down, across] = [
      new Paging(place, 'rows', grid.rows.size),
      new Paging(place, 'columns', grid.columns.size),
    ];
    return {
      series,
      title: grid.title,
      remarks,
      height: 0,
      pagings: [down, across],
      grid,
      draw(pixels, palette) {
        const cellAt = (y: number, x: number) => grid.cellAt(down.first + y, across.first + x);
        const map = heatMap(
          { ...grid, down: down.indices, across: across.indices, cellAt, isTable: true },
          pixels,
          palette,
        );
        return { ...map, titleAt: () => '', linesAt: () => [] };
      },
    };
  }

  const { name: title = '', step = 1 } = ranges[0] ?? {};
  const figure = figureOf(first, words);
  const paging = new Paging(place, 'values', outputs.length);
  const shown = (all: SweepMember[] = []) => all.slice(paging.first, paging.first + paging.perPage);
  return {
    series,
    title: words.sweep.by(
      names ? outcomes : figure.kind === 'mean' ? withSpread : figure.title,
      rangeNamesOf(sweep),
    ),
    remarks,
    height: HEIGHT + 12 * (series.length - 1),
    leastHeight: 170 + 12 * (series.length - 1),
    pagings: [paging],
    draw(pixels, palette) {
      const members = shown(outputs);
      const lines = series.map((one) => ({
        ...one,
        members: shown(one.sweep?.outputs).map(({ distribution }) => distribution),
      }));
      const { y, legend, ...parts } = names
        ? stacksOf(members, names, pixels, palette, words)
        : linesOf(lines, figure, pixels, palette, words);
      const [low = 0, high = 0] = [members[0], members.at(-1)].map(
        (member) => member?.values[title],
      );
      const x = totalsAxis(
        { low, high, unit: step, width: 1, count: members.length },
        title,
        palette,
      );
      return {
        ...parts,
        options: { scales: { x: { ...x, stacked: Boolean(names) }, y }, plugins: { legend } },
        titleAt: (index) => members[index]?.name ?? '',
        memberAt: (index) => members[index],
      };
    },
  };
}
