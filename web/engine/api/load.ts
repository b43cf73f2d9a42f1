import { ProgramResult } from '../results/program-result.js';
import { lastOf } from '../results/record.js';
import { Result } from '../results/result.js';
import { RollResult } from '../results/roll-result.js';
import { checkOptions, checkText, checkWhole } from './arguments.js';
import { engineBinary } from './binary.js';
import { DiceError } from './dice-error.js';
import type { Dice } from './types.js';
import { Core } from './wasm-engine.js';

// Engines share their code, so that each profits from what the others have had optimised.
let compiled: WebAssembly.Module | undefined;

/** Starts an engine. Keep it: one serves any number of calls. */
export async function load(): Promise<Dice> {
  compiled ??= await WebAssembly.compile(engineBinary());
  const core = await Core.start(compiled);
  return {
    sum(count, faces = 6, options) {
      const settings = checkOptions(options);
      const { locale } = settings;
      const wholeCount = checkWhole(count, 'fractional-count', locale);
      const wholeFaces = checkWhole(faces, 'fractional-faces', locale);
      const reply = core.sum(wholeCount, wholeFaces, settings);
      if ('failure' in reply) throw new DiceError(reply.failure, locale);
      return new Result(lastOf(reply.records), locale);
    },

    evaluate(roll, options) {
      const settings = checkOptions(options);
      checkText(roll, settings.locale);
      const reply = core.evaluate(roll, settings);
      if ('failure' in reply) throw new DiceError(reply.failure, settings.locale, roll);
      return new RollResult(reply, settings.locale);
    },

    run(program, options) {
      const settings = checkOptions(options);
      checkText(program, settings.locale);
      const reply = core.run(program, settings);
      if ('failure' in reply) throw new DiceError(reply.failure, settings.locale, program);
      return new ProgramResult(reply, settings.locale);
    },
  };
}
