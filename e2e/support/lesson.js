import { expect } from '@playwright/test';
import { Tab } from './tab.js';

/** The Learn tab, in its reader's terms. */
export class Lesson extends Tab {
  constructor(page, site) {
    super(page, site);
    this.sentence = page.locator('pipsum-player .sentence');
    this.position = page.locator('pipsum-player .position');
    this.picture = page.locator('pipsum-stage').getByRole('application');
    this.goesOn = page.locator('pipsum-stage .more').filter({ visible: true });
    this.currentLine = page.locator('pipsum-listing .line[aria-current=true]');
    this.verdict = page.locator('pipsum-your-turn .verdict');
    this.dice = page.getByRole('textbox', { name: 'Dice' });
    this.faces = page.getByRole('textbox', { name: 'Faces' });
  }

  async open(fragment) {
    await this.page.goto(this.site + fragment);
    await expect(this.page.locator('pipsum-lesson-view h2')).toBeVisible();
  }

  /** The shapes that are on the canvas. */
  shapes() {
    return this.page
      .locator('pipsum-stage')
      .evaluate((diagramView) => diagramView.displayList?.shapes ?? []);
  }

  /** The texts of the cells with one of these tones, as `row,column=text`. */
  async cells(...tones) {
    return (await this.shapes())
      .filter(({ id, tone }) => id && tones.includes(tone))
      .map(({ id, text }) => `${id}=${text ?? ''}`);
  }

  async row(row) {
    return (await this.shapes())
      .filter(({ id }) => id?.startsWith(`${row},`))
      .map(({ text }) => text)
      .join(' ');
  }

  async answer(text) {
    await this.page.locator('pipsum-your-turn input').fill(text);
    await this.page.keyboard.press('Enter');
  }
}
