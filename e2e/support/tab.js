import { readFile } from 'node:fs/promises';

/** What a user can do on any tab. */
export class Tab {
  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.alert = page.getByRole('alert');
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), button.click()]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }
}
