import { expect } from '@playwright/test';
import { Tab } from './tab.js';

export const linkTo = (...rolls) =>
  `#${rolls.map((roll) => `roll=${encodeURIComponent(roll)}`).join('&')}`;

/** What Chart.js holds for a canvas, and where its columns are on the screen. */
export function chartIn(plot) {
  return plot.evaluate((element) => {
    const { chart } = element.chartCanvas;
    if (!chart) return undefined;
    const { left, top } = chart.canvas.getBoundingClientRect();
    const labels = (axis) => chart.scales[axis].ticks.map((tick) => tick.label);
    return {
      width: chart.width,
      height: chart.height,
      plotWidth: chart.chartArea.width,
      legend: chart.legend.options.display ? chart.legend.legendItems.map(({ text }) => text) : [],
      isLegendWhole: chart.legend.legendHitBoxes.every(
        ({ left, top, width, height }) =>
          left >= 0 && left + width <= chart.width && top + height <= chart.legend.bottom,
      ),
      tooltipBox: (({ x, y, width, height }) => ({ x, y, width, height }))(chart.tooltip),
      xLabels: labels('x'),
      yLabels: labels('y'),
      tooltip: chart.tooltip.opacity > 0 ? chart.tooltip.body.flatMap((part) => part.lines) : [],
      screenX: chart.data.datasets[0].data.map(
        ({ x }) => left + chart.scales.x.getPixelForValue(x),
      ),
      screenY: top + chart.height / 2,
      datasets: chart.data.datasets.map((dataset) => ({
        ...dataset,
        data: undefined,
        heights: dataset.data.map(({ y }) => y),
      })),
    };
  });
}

/** The Calculate tab, in its user's terms. */
export class Calculator extends Tab {
  constructor(page, site) {
    super(page, site);
    this.count = page.getByLabel('Number of dice');
    this.plot = page.locator('pipsum-plot');
    this.answer = page.locator('pipsum-question .answer');
    this.total = page.getByRole('textbox', { name: 'Total', exact: true });
    this.outOfDate = page.locator('pipsum-chart-panel').getByText('Out of date');
  }

  async open(fragment = '') {
    await this.page.goto(this.site + fragment);
    await expect.poll(() => this.chart()).toBeDefined();
  }

  roll(position = 1) {
    return this.page.getByRole('textbox', { name: `Roll ${position}`, exact: true });
  }

  figure(name) {
    return this.page.locator(`pipsum-figures dt:text-is("${name}") + dd`);
  }

  cells(total) {
    return this.page.locator(`pipsum-table tbody tr:has(th:text-is("${total}")) td:not(.bar)`);
  }

  chart() {
    return chartIn(this.plot);
  }
}
