import type { ChartConfiguration } from 'chart.js';
import { lineStyleOf } from '../../chart/drawing/markers.js';
import type { LessonWords } from '../../i18n/lesson-words.js';
import { formatNumber, scientific } from '../../i18n/numbers.js';
import type { Palette } from '../../ui/palette.js';
import { formatDuration } from './duration.js';
import { RUNNERS, type Standing } from './laps.js';
import { type RaceResults, sizesUpTo } from './race.js';

export type Measure = 'steps' | 'time';

const log10Of = (lap: Standing['laps'][number], measure: Measure): number =>
  Math.log10(measure === 'steps' ? lap.steps : lap.milliseconds);

/** Steps or time against dice. Heights are logarithms; so is the width, once there are many dice. */
export function raceChart(
  race: RaceResults,
  measure: Measure,
  palette: Palette,
  words: LessonWords,
): ChartConfiguration<'line'> {
  const sizes = sizesUpTo(race.size.dice);
  const isWide = race.size.dice > 20;
  const xOf = (dice: number): number => (isWide ? Math.log10(dice) : dice);
  const diceAt = (x: number): number => Math.round(isWide ? 10 ** x : x);
  const ticked = isWide ? sizes.filter((dice) => /^[125]0*$/.test(String(dice))) : sizes;
  const heightText = (log10: number): string => {
    if (measure === 'time') return formatDuration(log10, words);
    return log10 > 6 ? scientific(log10, 3) : formatNumber(Math.round(10 ** log10));
  };
  const text = { color: palette.colour('--muted'), font: { family: palette.font } };
  return {
    type: 'line',
    data: {
      datasets: RUNNERS.map((runner, slot) => ({
        ...lineStyleOf(slot, palette),
        label: words.race.runners[runner],
        pointRadius: 4,
        data: (race.standings.get(runner)?.laps ?? []).map((lap) => ({
          x: xOf(lap.dice),
          y: log10Of(lap, measure),
        })),
      })),
    },
    options: {
      animation: false,
      responsive: false,
      layout: { padding: 8 },
      scales: {
        x: {
          type: 'linear',
          min: xOf(sizes[0] ?? 0),
          max: xOf(race.size.dice),
          grid: { display: false },
          title: { ...text, display: true, text: words.choices.dice.label },
          ticks: { ...text, maxRotation: 0, callback: (x) => diceAt(Number(x)) },
          afterBuildTicks: (axis) => (axis.ticks = ticked.map((dice) => ({ value: xOf(dice) }))),
        },
        y: {
          type: 'linear',
          grid: { color: palette.colour('--line') },
          ticks: { ...text, precision: 0, callback: (y) => heightText(Number(y)) },
        },
      },
      plugins: {
        legend: { display: false },
        tooltip: {
          usePointStyle: true,
          callbacks: {
            title: ([first]) => words.labels.dice(diceAt(first?.parsed.x ?? 0)),
            label: ({ dataset, datasetIndex, dataIndex, parsed }) => {
              const lap = [...race.standings.values()][datasetIndex]?.laps[dataIndex];
              // In full, as in the table.
              const steps = measure === 'steps' && lap && formatNumber(lap.steps);
              return `${dataset.label ?? ''}: ${steps || heightText(parsed.y ?? 0)}`;
            },
          },
        },
      },
    },
  };
}
