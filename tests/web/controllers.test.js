import { describe, expect, test, vi } from 'vitest';
import { DEFAULT_CHOICE } from '../../web/chart/outputs/output-choice.ts';
import { ProgramController } from '../../web/controllers/program-controller.ts';
import { RollsController } from '../../web/controllers/rolls-controller.ts';

// A guard against hangs only.
const until = (holds) => vi.waitUntil(holds, { timeout: 60_000, interval: 5 });

async function rollsOf(texts, selected) {
  const settled = [];
  const rolls = new RollsController('en', {
    onChange() {},
    onSettled: ({ text }) => settled.push(text),
  });
  rolls.setRolls(texts, selected);
  await until(() => settled.length === texts.length);
  return { rolls, settled };
}

const throwCounts = (rolls) => rolls.series().map(({ throws }) => throws?.count);

describe('RollsController', () => {
  test('calculates only the rolls whose text or language has changed', async () => {
    const { rolls, settled } = await rollsOf(['d4', 'd6']);
    const series = rolls.series();
    rolls.setRolls(['d4', 'd6']);
    expect(rolls.series()).toBe(series);

    rolls.setRolls(['d4', 'd8']);
    await until(() => settled.includes('d8'));
    rolls.setLocale('zh-CN');
    await until(() => settled.length === 5);
    expect(settled).toEqual(['d4', 'd6', 'd8', 'd4', 'd8']);
  });

  test('draws the first answer as bars while the selected roll has none', async () => {
    const { rolls } = await rollsOf(['d4', 'd6', 'd0'], 2);
    expect(rolls.series().map(({ selected }) => selected)).toEqual([true, false]);
  });

  test('keeps the throws of a named roll to that roll', async () => {
    const { rolls } = await rollsOf(['d4', 'd6']);
    rolls.setThrows({ count: 10, seed: 'a', roll: 'd4' });
    await until(() => rolls.throws);
    expect(throwCounts(rolls)).toEqual([10, undefined]);
    rolls.select(rolls.entries[1]);
    expect(throwCounts(rolls)).toEqual([undefined, undefined]);
  });

  test('throws whichever roll is drawn as bars when none is named', async () => {
    const { rolls } = await rollsOf(['d4', 'd6']);
    rolls.setThrows({ count: 10, seed: 'a' });
    rolls.select(rolls.entries[1]);
    await until(() => rolls.throws);
    expect(throwCounts(rolls)).toEqual([undefined, 10]);
  });
});

describe('ProgramController', () => {
  test('follows the selected output through an edit, even one that another controller runs', async () => {
    const state = { view: { choice: { ...DEFAULT_CHOICE, selected: 1 } } };
    async function selectedAfter(text) {
      const controller = new ProgramController(() => state, {
        onChange() {},
        onOutputsMoved: (choice) => (state.view = { choice }),
      });
      controller.run(text, 'en');
      await until(() => controller.program.answer);
      return controller.seriesList.selected;
    }
    const program = 'output d4 named "a" output d6 named "b"';
    expect(await selectedAfter(program)).toMatchObject({ name: 'b', index: 1 });
    expect(await selectedAfter(`output d8 ${program}`)).toMatchObject({ name: 'b', index: 2 });
  });
});
