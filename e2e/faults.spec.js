// Whatever goes wrong around the page, it says so, offers a way on, and keeps what was typed.
import { csvParse } from 'd3-dsv';
import { expect, test } from './support/fixtures.js';

async function expectRecovery(calculator, message, roll = '2d6') {
  await expect(calculator.alert).toContainText(message);
  await expect(calculator.roll()).toHaveValue(roll);
  await calculator.button('Try again').click();
  await expect(calculator.figure('Mean')).toHaveText('7');
}

test('a worker that dies is replaced', async ({ page, calculator }) => {
  await calculator.open();
  await page.workers()[0].evaluate(() => {
    self.postMessage = () =>
      setTimeout(() => {
        throw new Error('dead');
      });
  });
  page.removeAllListeners('pageerror');
  await calculator.roll().fill('2d6');
  await expectRecovery(calculator, 'stopped unexpectedly');
});

test('so is one that falls silent', async ({ page, calculator }) => {
  await page.clock.install();
  await calculator.open();
  await page.workers()[0].evaluate(() => void (self.postMessage = () => undefined));
  await calculator.roll().fill('2d6');
  await page.clock.fastForward(31_000);
  await expectRecovery(calculator, 'stopped unexpectedly');
});

test('memory runs out for a result', async ({ page, calculator }) => {
  await calculator.open();
  await page.workers()[0].evaluate(() => {
    const real = Float64Array;
    self.Float64Array = new Proxy(real, {
      construct(target, values) {
        if (typeof values[0] !== 'number') return new real(...values);
        self.Float64Array = real;
        throw new RangeError('Array buffer allocation failed');
      },
    });
  });
  await calculator.roll().fill('2d6');
  await expectRecovery(calculator, 'not enough memory');
});

test("the engine's own memory runs out", async ({ program }) => {
  const names = [...'ABCDEFGHIJKLMNOP'];
  await program.open('output d4');
  await program.editor.fill(names.map((name, i) => `${name}: {${i}:9999999}`).join(' '));
  await expect(program.alert).toContainText('not enough memory', { timeout: 60_000 });
  await program.editor.fill('output d8');
  await program.expectMeans('4.5');
});

test('the page itself fails to download', async ({ page, site }) => {
  await page.route('**/assets/index-*.js', (route) => route.abort());
  await page.goto(site);
  await expect(page.getByText('Check the connection, and reload the page.')).toBeVisible();
});

test('the Program tab fails to download', async ({ page, calculator, program }) => {
  await calculator.open();
  await calculator.roll().fill('7d8 + (');
  await page.route('**/program-tab-*.js', (route) => route.abort());
  await page.getByRole('link', { name: 'Program' }).click();
  await expect(program.alert).toContainText('could not be loaded');
  await page.unrouteAll();
  await program.button('Reload, keeping what I typed').click();
  await program.expectMeans('10.5', '≈ 12.245');
  await page.getByRole('link', { name: 'Calculate' }).click();
  await expect(calculator.roll()).toHaveValue('7d8 + (');
});

test('storage fills up while a draft is being typed', async ({ page, program }) => {
  await program.open();
  await program.editor.fill('output 1');
  await page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(String(key), 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await program.editor.fill('output 1 + 2 + 3 + 4 + 5 + 6 + 7');
  await expect(page.getByText('storage is full or blocked')).toBeVisible();
  await expect(page).toHaveURL(/7$/);
  const asked = [];
  page.on('dialog', (dialog) => asked.push(dialog.type()) && dialog.accept());
  await program.editor.click();
  await page.reload();
  await program.expectMeans('28');
  expect(asked).toEqual(['beforeunload']);
});

test('storage is blocked', async ({ page, program }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  );
  await program.open();
  await program.button('Switch to dark colours').click();
  await program.editor.fill('output 5');
  await expect(page.getByText('storage is full or blocked')).toBeVisible();
  await page.evaluate(() => (location.hash = '#program=output 6'));
  await program.button('Back to my draft').click();
  await program.expectMeans('5');
});

test('the clipboard is denied for a link', async ({ page, publicSite, program }) => {
  await page.goto(`${publicSite}#program=output 5`);
  await page.evaluate(
    () => (navigator.clipboard.writeText = () => Promise.reject(new Error('Denied'))),
  );
  await program.button('Copy link').click();
  await expect(page.getByRole('textbox', { name: 'Copy this text' })).toHaveValue(
    `${publicSite}#program=output%205`,
  );
});

test("a program's link is cut short", async ({ page, program }) => {
  await program.open();
  await program.editor.fill(`output ${Array(200).fill(1).join(' + ')}`);
  await expect(page).toHaveURL(/#z=/);
  const cut = page.url().slice(0, -5);
  await page.goto('about:blank');
  await page.goto(cut);
  await expect(program.alert).toContainText('cut short');
  await expect(program.editor).toBeVisible();
  await program.expectMeans('200');
});

const HOSTILE = [
  '<img src=x onerror=alert(1)>',
  '=1+1',
  '@SUM(A1)',
  'a;=2+2',
  'a | *b* [c](d)',
  'May 1',
];

test('markup and formulas in names stay text in the page and in every export', async ({
  page,
  program,
}) => {
  await program.open(HOSTILE.map((name) => `output 1 named "${name}"`).join('\n'));
  await expect(program.rows.getByRole('button')).toHaveText(HOSTILE);
  await expect(page.locator('main img')).toHaveCount(0);

  const csv = new TextDecoder().decode((await program.download(program.button('CSV'))).bytes);
  expect(csvParse(csv).map(({ Roll }) => Roll)).toEqual([
    `'${HOSTILE[0]}`,
    "'=1+1",
    "'@SUM(A1)",
    'a;=2+2',
    HOSTILE[4],
    "'May 1",
  ]);
  expect(csv).toContain('\r\n"a;=2+2",');
  const { rolls } = JSON.parse((await program.download(program.button('JSON'))).bytes);
  expect(rolls.map(({ roll }) => roll)).toEqual(HOSTILE);
  expect((await program.download(program.button('PNG'))).name).toMatch(/^[\w+-]+\.png$/);
  await program.button('Markdown').click();
  await expect.poll(() => program.clipboard()).toContain('### a \\| \\*b\\* \\[c\\](d)\n');
  expect(await program.clipboard()).toContain('### \\<img src=x onerror=alert(1)\\>\n');
  await program.button('Text').click();
  await expect.poll(() => program.clipboard()).toContain('# =1+1\n1: 1\n');
});

test("so do those in a roll's label", async ({ page, calculator }) => {
  await calculator.open(`#roll=${encodeURIComponent(`d2 # ${HOSTILE[0]};=1+1`)}`);
  await expect(page.getByText(`Label: ${HOSTILE[0]}`)).toBeVisible();
  await expect(page.locator('main img')).toHaveCount(0);
  expect((await calculator.download(calculator.button('CSV'))).bytes.toString()).toContain(
    `\r\n"d2 # ${HOSTILE[0]};=1+1",1,`,
  );
});
