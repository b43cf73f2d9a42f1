import { expect, test } from './support/fixtures.js';
import { linkTo, Program } from './support/program.js';

async function draftsIn(program) {
  await program.button('Drafts').click();
  await expect(program.page.getByRole('dialog')).toBeVisible();
  const texts = await program.page.getByRole('dialog').locator('.roll').allTextContents();
  await program.button('Close').click();
  return texts;
}

test('the draft survives a reload before the address has it, and a new visit', async ({
  page,
  program,
}) => {
  await page.clock.install();
  await program.open('output d4');
  await page.clock.pauseAt(Date.now() + 60_000);
  await program.editor.fill('output 3d8');
  await page.reload();
  await page.clock.resume();
  await program.expectMeans('13.5');
  await page.goto('about:blank');
  await program.open();
  await program.expectMeans('13.5');
});

test('a link never overwrites the draft, even once it is edited', async ({ page, program }) => {
  await program.open();
  await program.editor.fill('output 100');
  await page.goto('about:blank');
  await program.open('output 200');
  await expect(page.getByText('Your own draft is kept.')).toBeVisible();
  await program.button('Back to my draft').click();
  await program.expectMeans('100');

  await page.evaluate((link) => (location.hash = link), linkTo('output 300'));
  await program.expectMeans('300');
  await program.editor.fill('output 301');
  expect(await draftsIn(program)).toEqual(['output 301', 'output 100']);
  await page.goBack();
  await program.expectMeans('100');
});

test('a draft is deleted only on request, which can be undone', async ({ program }) => {
  await program.open();
  await program.editor.fill('output 1');
  await program.button('New').click();
  await expect(program.editor).toHaveText('');
  await program.editor.fill('output 2');
  await program.button('Drafts').click();
  await program.button('Delete draft 2').click();
  await expect(program.button('Delete draft 2')).toBeHidden();
  await program.button('Undo').click();
  await program.button('Close').click();
  expect((await draftsIn(program)).sort()).toEqual(['output 1', 'output 2']);
});

test('two tabs on one draft each keep their own edits', async ({ context, site, program }) => {
  await program.open();
  await program.editor.fill('output 1');
  const other = new Program(await context.newPage(), site);
  await other.open();
  await other.editor.press('End');
  await other.editor.pressSequentially('2');
  await expect.poll(() => draftsIn(program)).toEqual(['output 12']);
  await program.editor.pressSequentially('3');
  for (const [tab, mean] of [
    [program, '13'],
    [other, '12'],
  ]) {
    await tab.page.reload();
    await tab.expectMeans(mean);
  }
});

test('a program is saved to a file, and opened from files as editors save them', async ({
  page,
  program,
}) => {
  const text = 'output d6\n  named "火"\n';
  await program.open(text);
  const { name, bytes } = await program.download(program.button('Save file'));
  expect([name, bytes.toString()]).toEqual(['pipsum-program.txt', text]);

  for (const [sides, encoding] of [
    [4, 'utf8'],
    [8, 'utf16le'],
  ]) {
    await program.openFile(Buffer.from(`\uFEFFoutput d${sides}\r\nnamed "火"`, encoding));
    await expect(page.locator('.cm-line')).toHaveText([`output d${sides}`, 'named "火"']);
    await program.expectMeans(String((sides + 1) / 2));
  }
  // The same character in GBK.
  await program.openFile(Buffer.from('output 1 named "\xBB\xF0"', 'latin1'));
  await expect(program.alert).toContainText('not text in UTF-8');
  await program.expectMeans('4.5');
});

const MINE = 'output 2d6 named "mine"';

async function typeMine(program) {
  await program.open();
  await program.editor.fill(MINE.slice(0, -2));
  await program.editor.pressSequentially(MINE.slice(-2));
  await program.expectMeans('7');
}

test('a program that is pasted over stays a draft, and Undo outlasts a change of tab', async ({
  page,
  program,
}) => {
  await typeMine(program);
  await page.evaluate(() => navigator.clipboard.writeText('output 2d8 named "mine"'));
  await program.editor.press('ControlOrMeta+a');
  await program.editor.press('ControlOrMeta+v');
  await program.expectMeans('9');
  await expect(page.getByText('is kept as a draft of its own')).toBeVisible();
  expect(await draftsIn(program)).toEqual(['output 2d8 named "mine"', MINE]);

  await page.getByRole('link', { name: 'Calculate' }).click();
  await expect(program.plot).toBeVisible();
  await page.goBack();
  await page.getByRole('link', { name: 'Learn' }).click();
  await page.getByRole('link', { name: 'Program' }).click();
  await program.editor.press('ControlOrMeta+z');
  await expect(program.editor).toHaveText(MINE);
  expect(await draftsIn(program)).toEqual([MINE, 'output 2d8 named "mine"']);
});

for (const [how, keys] of [
  ['at once', ['ControlOrMeta+a', 'Delete']],
  ['a key at a time', Array(MINE.length).fill('Backspace')],
]) {
  test(`a program that is cleared ${how} stays a draft`, async ({ page, program }) => {
    await typeMine(program);
    for (const key of keys) await program.editor.press(key);
    await expect(program.editor).toHaveText('');
    await program.editor.pressSequentially('output 1');
    await page.reload();
    expect(await draftsIn(program)).toEqual(['output 1', MINE]);
  });
}

test('the browser is asked to keep drafts once there is one, and no more is promised', async ({
  page,
  program,
}) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = () => Promise.resolve(window.asked++ < 0);
  });
  await program.open();
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await program.editor.pressSequentially('  ');
  expect(await page.evaluate(() => window.asked)).toBe(1);
  await program.button('Drafts').click();
  await expect(page.getByRole('dialog')).toContainText('Safari does after seven days');
});
