import type { Method, MethodRequest, MethodRun } from '../../engine/api/lesson-requests.js';
import type { Failure, Reply } from '../../engine/api/wasm-engine.js';
import { lastRecord } from '../../engine/results/record.js';
import { Result } from '../../engine/results/result.js';
import type { JobClient } from '../../engine/workers/job-client.js';
import type { LessonWords } from '../../i18n/lesson-words.js';
import type { Locale } from '../../i18n/locale.js';
import { type Differences, differencesOf } from '../comparison/differences.js';
import { chancesStory } from '../walkthroughs/chances.js';
import { forwardStory } from '../walkthroughs/forward.js';
import { mistakesStory, type WrongCell } from '../walkthroughs/mistakes.js';
import { moduloStory } from '../walkthroughs/modulo.js';
import { questionStory } from '../walkthroughs/question.js';
import { recursionStory } from '../walkthroughs/recursion.js';
import { memoStory, tableStory } from '../walkthroughs/table.js';
import { Trace } from '../walkthroughs/trace.js';
import { copyBackStory, swapRolesStory } from '../walkthroughs/two-rows.js';
import type { Story, Telling } from '../walkthroughs/walkthrough.js';
import { windowStory } from '../walkthroughs/window.js';
import { fits64Bits, type LessonState, methodOf, mistakesOf, type Setup } from './state.js';

export interface Comparison extends Differences {
  firstWrong?: WrongCell;
  isPast64Bits: boolean;
}

/** The ways to one total. `got` is what the taught program gave, unless it was too long to run. */
export interface Remainders {
  target: number;
  ways: bigint;
  modulus: bigint;
  got?: bigint;
}

/** What there is to show for a chapter at one size. */
export interface Content {
  story?: Story;
  /** Why there is no story. */
  failure?: Failure;
  /** The calculator's answer, in place of a correct program that cannot be played. */
  result?: Result;
  comparison?: Comparison;
  remainders?: Remainders;
}

/** Whether there is an answer to show, with or without steps. */
export const hasAnswer = ({ story, result, comparison, remainders }: Content): boolean =>
  Boolean(story ?? result ?? comparison ?? remainders);

const STORIES: Record<Exclude<Method, 'mistaken'>, (telling: Telling) => Story> = {
  recursion: recursionStory,
  memo: memoStory,
  table: tableStory,
  'copy-back': copyBackStory,
  'swap-roles': swapRolesStory,
  window: windowStory,
  forward: forwardStory,
  chances: chancesStory,
  modulo: moduloStory,
  mixed: tableStory,
};

const cannotBePlayed = ({ reason }: Failure): boolean =>
  ['trace-too-long', 'beyond-64-bits'].includes(reason.key);

export const rollOf = ({ dice, faces, sides }: Setup): string =>
  sides?.map((one) => `d${one}`).join('+') ?? `${dice}d${faces}`;

/** The engine's exact answer, which owes nothing to the taught programs. */
export async function calculate(
  client: Pick<JobClient, 'ask'>,
  setup: Setup,
  locale: Locale,
): Promise<Reply<{ result: Result }>> {
  const reply = await client.ask({ kind: 'evaluate', input: rollOf(setup) });
  return 'failure' in reply ? reply : { result: new Result(lastRecord(reply.records), locale) };
}

/** Asks the engine for what a chapter needs. A newer load leaves the older one unsettled. */
export class ContentLoader {
  constructor(
    private readonly client: Pick<JobClient, 'ask'>,
    private readonly words: LessonWords,
    private readonly locale: Locale,
  ) {}

  async load(state: LessonState, setup: Setup): Promise<Content> {
    const method = methodOf(state);
    if (!method) {
      const { result, failure } = await this.calculate({ ...setup, dice: 2 });
      return { failure, story: result && questionStory(result, setup.faces, this.words) };
    }
    const request = { ...setup, method, mistakes: mistakesOf(state), traced: true };
    if (method === 'mistaken') return this.compare(request);
    if (method === 'modulo') return this.findRemainders(request);
    const run = await this.run(request);
    if (!('failure' in run)) return { story: this.tell(request, run, STORIES[method]) };
    return cannotBePlayed(run.failure) ? { ...run, ...(await this.calculate(setup)) } : run;
  }

  private calculate(setup: Setup): Promise<Content> {
    return calculate(this.client, setup, this.locale);
  }

  private run(request: MethodRequest): Promise<Reply<MethodRun>> {
    return this.client.ask({ kind: 'method', input: request });
  }

  /** For a program that may be wrong, whose result no other can stand in for. */
  private async runAnyway(request: MethodRequest): Promise<{ run?: MethodRun; failure?: Failure }> {
    const reply = await this.run(request);
    if (!('failure' in reply)) return { run: reply };
    if (!request.traced || !cannotBePlayed(reply.failure)) return reply;
    return { ...reply, ...(await this.runAnyway({ ...request, traced: false })) };
  }

  private tell<Told extends Story>(
    request: MethodRequest,
    run: MethodRun | undefined,
    storyOf: (telling: Telling) => Told,
  ): Told | undefined {
    return run?.trace && storyOf({ ...request, trace: new Trace(run.trace), words: this.words });
  }

  private async findRemainders(request: MethodRequest): Promise<Content> {
    const { run, failure } = await this.runAnyway(request);
    const right = await this.calculate(request);
    if (!right.result) return right;
    const { target = 0, modulus = 0 } = request;
    const { ways = 0n } = right.result.exactly(target);
    return {
      failure,
      story: this.tell(request, run, STORIES.modulo),
      remainders: { target, ways, modulus: BigInt(modulus), got: run?.ways[0] },
    };
  }

  private async compare(request: MethodRequest): Promise<Content> {
    const got = await this.runAnyway(request);
    if (!got.run) return got;
    const right = await this.calculate(request);
    if (!right.result) return right;
    const differences = differencesOf(got.run, right.result);
    const mended = got.failure ? got : await this.runAnyway({ ...request, mistakes: [] });
    const rightTrace = mended.run?.trace;
    const story =
      rightTrace &&
      this.tell(request, got.run, (telling) =>
        mistakesStory(telling, new Trace(rightTrace), differences),
      );
    return {
      story,
      failure: mended.failure,
      comparison: {
        ...differences,
        firstWrong: story?.firstWrong,
        isPast64Bits: !fits64Bits(request),
      },
    };
  }
}
