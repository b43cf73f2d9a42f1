import { expect } from '@playwright/test';
import { Calculator, chartIn } from './calculator.js';

export const linkTo = (program) => `#program=${encodeURIComponent(program)}`;

export const LOOP =
  'loop N over {1..20} { output d20 + N named "a swordswoman attacking at level [N] of twenty" }';

/** The Program tab, whose results are read as the calculator's are. */
export class Program extends Calculator {
  constructor(page, site) {
    super(page, site);
    this.editor = page.locator('pipsum-editor').getByRole('textbox');
    this.rows = page.locator('pipsum-outputs-table tbody tr');
  }

  /** Without `program`, as the tab opens by itself. */
  async open(program, keys = '') {
    await this.page.goto(this.site + (program === undefined ? '#program' : linkTo(program)) + keys);
    await expect(this.rows.first()).toBeVisible();
  }

  expectMeans(...means) {
    return expect(this.rows.locator('td:first-of-type')).toHaveText(means);
  }

  /** The chart that has outputs along its axis. */
  byOutput() {
    return chartIn(this.page.locator('pipsum-outputs-panel'));
  }

  openFile(buffer) {
    return this.page
      .locator('input[type=file]')
      .setInputFiles({ name: 'dice.txt', mimeType: 'text/plain', buffer });
  }
}
