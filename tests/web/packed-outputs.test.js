import { describe, expect, test, vi } from 'vitest';
import { load } from '../../dist/lib/index.js';
import { DEFAULT_CHOICE } from '../../web/chart/outputs/output-choice.ts';
import { followOutputs } from '../../web/chart/outputs/output-matching.ts';
import { SeriesList } from '../../web/chart/outputs/series-list.ts';
import { engineBinary } from '../../web/engine/binary/binary.ts';
import { LazyProgram } from '../../web/engine/results/lazy-program.ts';
import { PackReader } from '../../web/engine/results/packed-records.ts';
import { transferables } from '../../web/engine/workers/jobs.ts';
import { LocalThread } from '../../web/engine/workers/local-thread.ts';

const dice = await load();
const thread = new LocalThread(engineBinary());

/** The reply as the page gets it from a worker. */
async function replyTo(input) {
  const reply = await thread.run({ kind: 'runPacked', input }, 60_000, () => {});
  return structuredClone(reply, { transfer: transferables(reply) });
}

const factsOf = ({ name, distribution: one }) => ({
  ...one,
  name,
  modes: one.modes,
  moments: [one.exactMean, one.exactVariance],
  probabilities: one.probabilities.join(),
  rows: Array.from(one.outcomes, (total) => `${total}: ${one.exactly(total).ways}`).join(),
  upperHalf: one.size > 0 && one.atLeast(one.median),
});

test.each([
  ['no outputs', 'X: 1'],
  ['each kind of small result', 'output 3 output {} output d{1, 1, 5} - 9 output 3d6 * 2'],
  ['long counts', 'output 60d6 output [highest 2 of 90d4]'],
  ['a cut-off explosion', 'output [explode d6]'],
  ['approximate chances', 'X: d2 loop N over {1..20} { X: [highest of X and X] } output X'],
  ['rows in several batches', 'output d2500 output d1300 * 2'],
  ['large results among small', 'output 300d6 output d4 output d9000 output {} output 200d8'],
  [
    'many packs',
    'loop N over {1..4000} { output 2d4 + N named "[N]" if N = 2000 { output d9000 } }',
  ],
  [
    'odd names',
    `output 1 named "" output 2 named "火🎲\ud83c" output 3 named "${'ab'.repeat(99_999)}"`,
  ],
])('packed outputs are those of `run`: %s', async (_, program) => {
  const lazy = new LazyProgram(await replyTo(program), 'en');
  const plain = dice.run(program);
  expect(lazy.outputs.map(factsOf)).toEqual(plain.outputs.map(factsOf));
  expect(lazy.notes).toEqual(plain.notes);
  for (const { outline, distribution } of lazy.outputs)
    for (const figure of ['size', 'min', 'mean', 'variance'])
      expect(outline[figure]).toBe(distribution[figure]);
});

test('an error after many outputs is the whole reply, and the next run has none of them', async () => {
  const program = 'loop N over {1..5000} { output N } output X';
  expect(await replyTo(program)).toEqual({
    failure: expect.objectContaining({ code: 'invalid', start: program.length - 1 }),
  });
  expect(new LazyProgram(await replyTo('output 7'), 'en').outputs).toHaveLength(1);
});

describe('of many outputs', async () => {
  const reply = await replyTo('loop N over {1..5000} { output d6 + N named "[N]" }');

  test('few arrays pass between threads', () => {
    expect(reply.records).toEqual([]);
    expect(reply.packs.length).toBeLessThan(10);
  });

  test('only those in the chart are unpacked, each once', ({ onTestFinished }) => {
    const unpack = vi.spyOn(PackReader.prototype, 'recordOf');
    onTestFinished(() => unpack.mockRestore());
    const program = new LazyProgram(reply, 'en');
    const { outputs } = program;
    program.toProgram();
    const choice = followOutputs({ ...DEFAULT_CHOICE, selected: 2405 }, outputs, outputs);
    const [list, again] = [new SeriesList(outputs, choice), new SeriesList(outputs, choice)];
    expect(list.selected.result.mean).toBe(2409.5);
    expect(again.selected.result).toBe(list.selected.result);
    expect(unpack).toHaveBeenCalledTimes(list.series.length);
  });

  test('an event has the plain data that `run` gives', () => {
    const program = new LazyProgram(reply, 'en').toProgram();
    expect(Object.keys(program)).toEqual(['outputs', 'notes']);
    expect(program.outputs).toBe(program.outputs);
    expect({ ...program.outputs[4999] }).toEqual({
      name: '5000',
      distribution: expect.objectContaining({ min: 5001, max: 5006 }),
    });
  });
});
