import type { ChartConfiguration } from 'chart.js';
import { ratio, toNumber } from '../../engine/results/scaled.js';
import type { LessonWords } from '../../i18n/lesson-words.js';
import { formatNumber, scientific } from '../../i18n/numbers.js';
import type { Palette } from '../../ui/palette.js';
import type { Verdict } from './checker.js';
import { valueIn } from './grading.js';
import { columnToShow, comparedOf } from './report.js';

const MOST_POINTS = 300;
const MOST_WITH_LARGE_MARKS = 60;

function heightText(height: number): string {
  const log10 = Math.log10(Math.abs(height));
  if (height === 0 || (log10 > -4 && log10 < 6)) return formatNumber(Number(height.toPrecision(6)));
  return (height < 0 ? '−' : '') + scientific(log10, 3);
}

/** The right answer as bars, and the reader's as marks on them: dots where right, crosses where not. */
export function checkChart(
  verdict: Verdict,
  palette: Palette,
  { labels, check }: LessonWords,
): ChartConfiguration {
  const { totals, right } = verdict;
  const column = columnToShow(verdict);
  const { rowAt } = comparedOf(verdict);
  const wrong = new Set(column.wrongTotals);
  const stride = Math.ceil(totals.length / MOST_POINTS);
  const firstWrong = new Set(column.wrongTotals.slice(0, MOST_POINTS));
  const shown = totals.flatMap((total, index) =>
    index % stride === 0 || firstWrong.has(total) ? { total, index } : [],
  );
  const pointsOf = (heightAt: (total: number) => number) =>
    shown
      .map(({ total, index }) => ({ x: total, y: heightAt(total), index }))
      .filter(({ y }) => Number.isFinite(y));
  const rightPoints = pointsOf((total) => {
    const { mantissa, exponent } = ratio(...valueIn(column.unit, right, total));
    return toNumber(mantissa, exponent);
  });
  const printed = pointsOf((total) => {
    const number = verdict.numberAt(column, total);
    return number ? number.rough / (number.isPercent ? 100 : 1) : NaN;
  });
  const radius = shown.length > MOST_WITH_LARGE_MARKS ? 2 : 4;
  const marks = (label: string, isWrong: boolean) => ({
    type: 'line' as const,
    label,
    data: printed.filter(({ x }) => wrong.has(x) === isWrong),
    showLine: false,
    clip: 8,
    pointStyle: isWrong ? ('crossRot' as const) : ('circle' as const),
    pointRadius: isWrong ? radius + 2 : radius,
    pointBorderWidth: 2,
    borderWidth: 2,
    borderColor: palette.colour(isWrong ? '--danger' : '--good'),
    backgroundColor: palette.colour(isWrong ? '--danger' : '--good'),
  });
  const bars = {
    label: labels.right,
    data: rightPoints,
    pointStyle: 'rect' as const,
    order: 1,
    borderWidth: 1,
    borderColor: palette.colour('--outline'),
    backgroundColor: palette.colour('--sunken'),
  };
  const text = { color: palette.colour('--muted'), font: { family: palette.font } };
  return {
    type: 'bar',
    data: {
      datasets: [bars, marks(check.yoursRight, false), marks(check.yoursWrong, true)].filter(
        ({ data }) => data.length > 0,
      ),
    },
    options: {
      animation: false,
      responsive: false,
      layout: { padding: 4 },
      interaction: { mode: 'nearest', axis: 'x', intersect: false },
      scales: {
        x: {
          type: 'linear',
          grid: { display: false },
          title: { ...text, display: true, text: labels.total },
          ticks: { ...text, maxRotation: 0, precision: 0 },
        },
        y: {
          type: 'linear',
          grid: { color: palette.colour('--line') },
          ticks: { ...text, maxTicksLimit: 6, callback: (y) => heightText(Number(y)) },
        },
      },
      plugins: {
        legend: {
          labels: { ...text, usePointStyle: true, boxHeight: 8 },
          onClick: () => undefined,
        },
        tooltip: {
          usePointStyle: true,
          callbacks: {
            title: ([first]) => `${labels.total} ${first?.parsed.x ?? ''}`,
            label({ dataset, raw }) {
              const row = rowAt((raw as { index: number }).index);
              return `${dataset.label ?? ''}: ${(dataset.label === labels.right ? row.right : row.got) ?? ''}`;
            },
          },
        },
      },
    },
  };
}
