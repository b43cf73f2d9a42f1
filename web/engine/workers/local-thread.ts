import { Core } from '../api/wasm-engine.js';
import { digest } from '../results/precompute.js';
import { type Job, type JobReply, perform } from './jobs.js';
import { failed, failedWith, type Thread } from './thread.js';

/** Runs jobs in the thread that makes it, be that a worker or the page's own. */
export class Runner implements Thread {
  private core: Promise<Core> | undefined;

  constructor(private readonly binary: Uint8Array<ArrayBuffer>) {}

  async run(
    job: Job,
    timeLimit: number,
    onProgress: (fractionDone: number) => void,
  ): Promise<JobReply> {
    try {
      // Compiled at once, so that a page that is about to be printed can still get its answer.
      this.core ??= Core.start(new WebAssembly.Module(this.binary));
      const reply = perform(await this.core, job, { precision: 'auto', timeLimit, onProgress });
      // An engine's memory never shrinks, so one that has used it all is let go.
      if (failedWith(reply, 'out-of-memory')) this.close();
      if ('records' in reply) reply.records.forEach(digest);
      return reply;
    } catch (error) {
      this.close();
      // The binary has been validated, so only a Content-Security-Policy refuses to compile it.
      const isRefused = error instanceof WebAssembly.CompileError || error instanceof EvalError;
      if (isRefused) return failed('webassembly-forbidden');
      return failed(error instanceof RangeError ? 'out-of-memory' : 'engine-stopped');
    }
  }

  close(): void {
    this.core = undefined;
  }
}
