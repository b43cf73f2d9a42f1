import type { Locale } from '../../i18n/locale.js';
import { engineBinary } from '../binary/binary.js';
import { mendProgram } from '../mend/mend-program.js';
import { ProgramResult } from '../results/program-result.js';
import { lastRecord } from '../results/record.js';
import { Result } from '../results/result.js';
import { RollResult } from '../results/roll-result.js';
import { SweepResult } from '../results/sweep-result.js';
import { mayBeWords } from '../words/may-be-words.js';
import { readWords } from '../words/read-words.js';
import { checkOptions, checkText, checkWhole } from './arguments.js';
import { DiceError } from './dice-error.js';
import type { Dice } from './types.js';
import {
  type EngineSettings,
  isFailure,
  type RollDetails,
  WasmEngine,
  type WithRecords,
} from './wasm-engine.js';

// Compiled once, so that every engine gets the code that the runtime has already optimised.
let compiled: WebAssembly.Module | undefined;

/** Starts an engine. Keep it: one serves any number of calls. */
export async function load(): Promise<Dice> {
  compiled ??= await WebAssembly.compile(engineBinary());
  const engine = await WasmEngine.start(compiled);

  /** The engine's answer for `roll`; or, if that is in words, for its notation. */
  function answer(
    call: 'evaluate' | 'sweep',
    roll: string,
    settings: EngineSettings & { locale: Locale },
  ): WithRecords<RollDetails> {
    checkText(roll, settings.locale);
    const deadline = performance.now() + settings.timeLimit;
    let reply = engine[call](roll, { ...settings, handsBackWords: true });
    if (isFailure(reply) && mayBeWords(roll, reply.failure)) {
      const next = readWords(roll, reply.failure);
      const timeLimit = Math.max(0, deadline - performance.now());
      reply = isFailure(next)
        ? next
        : next.complete(
            engine[call](next.roll, { ...settings, timeLimit, handsBackWords: next.mayHaveWords }),
          );
    }
    if (isFailure(reply)) throw new DiceError(reply.failure, settings.locale, roll);
    return reply;
  }

  return {
    sum(count, faces = 6, options) {
      const settings = checkOptions(options);
      const { locale } = settings;
      const wholeCount = checkWhole(count, 'fractional-count', locale);
      const wholeFaces = checkWhole(faces, 'fractional-faces', locale);
      const reply = engine.sum(wholeCount, wholeFaces, settings);
      if (isFailure(reply)) throw new DiceError(reply.failure, locale);
      return new Result(lastRecord(reply.records), locale);
    },

    evaluate(roll, options) {
      const settings = checkOptions(options);
      return new RollResult(answer('evaluate', roll, settings), settings.locale);
    },

    sweep(roll, options) {
      const settings = checkOptions(options);
      return new SweepResult(answer('sweep', roll, settings), settings.locale, roll);
    },

    run(program, options) {
      const settings = checkOptions(options);
      checkText(program, settings.locale);
      const reply = engine.run(program, settings);
      if (!isFailure(reply)) return new ProgramResult(reply, settings.locale);
      const { failure } = reply;
      const rewrite = mendProgram(program, { ...failure, reason: failure.reason.key });
      throw new DiceError({ ...failure, rewrite }, settings.locale, program);
    },
  };
}
