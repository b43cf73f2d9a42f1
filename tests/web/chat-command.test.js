import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { load } from '../../dist/lib/index.js';
import { knobsIn } from '../../web/ui/knobs/definitions.ts';
import { completionAt } from '../../web/ui/roll-field/completion.ts';

const dice = await load();

const parser = readFileSync('wasm/notation/parse/pasted.cpp', 'utf8');
const commands = Array.from(parser.matchAll(/u"([/!.][a-z]+)"/g), ([, command]) => command);

test("the parser's commands are found", () => {
  expect(commands).toEqual(expect.arrayContaining(['/r', '!roll', '.r', '/publicroll']));
});

test.each(commands)('notation, words, knobs and completion all skip %s', (command) => {
  for (const typed of [command, ` ${command.toUpperCase()}`]) {
    expect(dice.evaluate(`${typed} 3d6`).mean).toBe(10.5);
    expect(dice.evaluate(`${typed} three dice`).notation).toBe('3d6');
    expect(knobsIn(`${typed} n = 3, n + d6`)).toMatchObject([{ name: 'n' }]);
    expect(completionAt(`${typed} di`, typed.length + 3)?.names).toEqual(['distinct']);
    expect(completionAt(typed, typed.length)).toBeUndefined();
  }
});
