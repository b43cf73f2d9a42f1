import type { Method, MethodRequest, MethodRun } from '../../engine/api/lesson-requests.js';
import type { Failure, Reply } from '../../engine/api/wasm-engine.js';
import { lastRecord } from '../../engine/results/record.js';
import { Result } from '../../engine/results/result.js';
import type { JobClient } from '../../engine/workers/job-client.js';
import type { LessonWords } from '../../i18n/lesson-words.js';
import type { Locale } from '../../i18n/locale.js';
import { type Differences, differencesOf } from '../comparison/differences.js';
import { chancesWalkthrough } from '../walkthroughs/chances.js';
import { forwardWalkthrough } from '../walkthroughs/forward.js';
import { mistakesWalkthrough, type WrongCell } from '../walkthroughs/mistakes.js';
import { moduloWalkthrough } from '../walkthroughs/modulo.js';
import { questionWalkthrough } from '../walkthroughs/question.js';
import { recursionWalkthrough } from '../walkthroughs/recursion.js';
import { memoWalkthrough, tableWalkthrough } from '../walkthroughs/table.js';
import { Trace } from '../walkthroughs/trace.js';
import { copyBackWalkthrough, swapRolesWalkthrough } from '../walkthroughs/two-rows.js';
import type { TracedRun, Walkthrough } from '../walkthroughs/walkthrough.js';
import { windowWalkthrough } from '../walkthroughs/window.js';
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
export interface ChapterContent {
  walkthrough?: Walkthrough;
  /** Why there is no walkthrough. */
  failure?: Failure;
  /** The engine's answer, shown when a correct method's run is too large to step through. */
  result?: Result;
  comparison?: Comparison;
  remainders?: Remainders;
}

/** Whether there is an answer to show, with or without steps. */
export const hasAnswer = ({
  walkthrough,
  result,
  comparison,
  remainders,
}: ChapterContent): boolean => Boolean(walkthrough ?? result ?? comparison ?? remainders);

const WALKTHROUGHS: Record<Exclude<Method, 'mistaken'>, (tracedRun: TracedRun) => Walkthrough> = {
  recursion: recursionWalkthrough,
  memo: memoWalkthrough,
  table: tableWalkthrough,
  'copy-back': copyBackWalkthrough,
  'swap-roles': swapRolesWalkthrough,
  window: windowWalkthrough,
  forward: forwardWalkthrough,
  chances: chancesWalkthrough,
  modulo: moduloWalkthrough,
  mixed: tableWalkthrough,
};

const cannotBePlayed = ({ reason }: Failure): boolean =>
  ['trace-too-long', 'beyond-64-bits'].includes(reason.key);

export const rollOf = ({ dice, faces, sides }: Setup): string =>
  sides?.map((one) => `d${one}`).join('+') ?? `${dice}d${faces}`;

/** The engine's exact answer, calculated independently of the taught methods. */
export async function exactResult(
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

  async load(state: LessonState, setup: Setup): Promise<ChapterContent> {
    const method = methodOf(state);
    if (!method) {
      const { result, failure } = await this.calculate({ ...setup, dice: 2 });
      return {
        failure,
        walkthrough: result && questionWalkthrough(result, setup.faces, this.words),
      };
    }
    const request = { ...setup, method, mistakes: mistakesOf(state), traced: true };
    if (method === 'mistaken') return this.compare(request);
    if (method === 'modulo') return this.findRemainders(request);
    const run = await this.run(request);
    if (!('failure' in run))
      return { walkthrough: this.walkthroughOf(request, run, WALKTHROUGHS[method]) };
    return cannotBePlayed(run.failure) ? { ...run, ...(await this.calculate(setup)) } : run;
  }

  private calculate(setup: Setup): Promise<ChapterContent> {
    return exactResult(this.client, setup, this.locale);
  }

  private run(request: MethodRequest): Promise<Reply<MethodRun>> {
    return this.client.ask({ kind: 'method', input: request });
  }

  /**
   * Runs a method that may be wrong. The engine's answer cannot replace it, so a run too long to
   * trace is repeated without the trace.
   */
  private async runAnyway(request: MethodRequest): Promise<{ run?: MethodRun; failure?: Failure }> {
    const reply = await this.run(request);
    if (!('failure' in reply)) return { run: reply };
    if (!request.traced || !cannotBePlayed(reply.failure)) return reply;
    return { ...reply, ...(await this.runAnyway({ ...request, traced: false })) };
  }

  private walkthroughOf<Built extends Walkthrough>(
    request: MethodRequest,
    run: MethodRun | undefined,
    build: (tracedRun: TracedRun) => Built,
  ): Built | undefined {
    return run?.trace && build({ ...request, trace: new Trace(run.trace), words: this.words });
  }

  private async findRemainders(request: MethodRequest): Promise<ChapterContent> {
    const { run, failure } = await this.runAnyway(request);
    const right = await this.calculate(request);
    if (!right.result) return right;
    const { target = 0, modulus = 0 } = request;
    const { ways = 0n } = right.result.exactly(target);
    return {
      failure,
      walkthrough: this.walkthroughOf(request, run, WALKTHROUGHS.modulo),
      remainders: { target, ways, modulus: BigInt(modulus), got: run?.ways[0] },
    };
  }

  private async compare(request: MethodRequest): Promise<ChapterContent> {
    const got = await this.runAnyway(request);
    if (!got.run) return got;
    const right = await this.calculate(request);
    if (!right.result) return right;
    const differences = differencesOf(got.run, right.result);
    const mended = got.failure ? got : await this.runAnyway({ ...request, mistakes: [] });
    const rightTrace = mended.run?.trace;
    const walkthrough =
      rightTrace &&
      this.walkthroughOf(request, got.run, (tracedRun) =>
        mistakesWalkthrough(tracedRun, new Trace(rightTrace), differences),
      );
    return {
      walkthrough,
      failure: mended.failure,
      comparison: {
        ...differences,
        firstWrong: walkthrough?.firstWrong,
        isPast64Bits: !fits64Bits(request),
      },
    };
  }
}
