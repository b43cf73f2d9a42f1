import { WasmEngine } from '../api/wasm-engine.js';
import { precompute } from '../results/precompute.js';
import { type Job, type JobReply, runJob } from './jobs.js';
import { failedWith, failureReply, type Thread } from './thread.js';

/** Runs jobs in the thread that makes it, be that a worker or the page's own. */
export class LocalThread implements Thread {
  private engine: Promise<WasmEngine> | undefined;

  constructor(private readonly binary: Uint8Array<ArrayBuffer>) {}

  async run(
    job: Job,
    timeLimit: number,
    onProgress: (fractionDone: number) => void,
  ): Promise<JobReply> {
    try {
      // Compiled synchronously, so that a page about to be printed still gets its answer.
      this.engine ??= WasmEngine.start(new WebAssembly.Module(this.binary));
      const reply = runJob(await this.engine, job, { precision: 'auto', timeLimit, onProgress });
      // WebAssembly memory never shrinks, so an instance that has run out is discarded.
      if (failedWith(reply, 'out-of-memory')) this.close();
      if ('records' in reply) reply.records.forEach(precompute);
      return reply;
    } catch (error) {
      this.close();
      // The binary has been validated, so only a Content-Security-Policy refuses to compile it.
      const isRefused = error instanceof WebAssembly.CompileError || error instanceof EvalError;
      if (isRefused) return failureReply('webassembly-forbidden');
      return failureReply(error instanceof RangeError ? 'out-of-memory' : 'engine-stopped');
    }
  }

  close(): void {
    this.engine = undefined;
  }
}
